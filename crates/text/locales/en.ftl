language-name = English

## Measures and lists

unit = { $units ->
    [miles] miles
   *[km] km
}
distance = { $km } { unit }
points = { $points ->
    [one] { $points } point
   *[other] { $points } points
}
list-and = { $first } and { $last }
list-or = { $first } or { $last }
labelled = { $label }: { $value }
hand-number = Hand { $number }
battle-pile = Battle pile
speed-pile = Speed pile
draw-pile = Draw pile
discard-pile = Discard pile

## Cards. `.a` is one such card in a sentence, and `.the` is the card itself.

card-distance = { distance }
    .a = a { $km } { $units ->
        [miles] mile
       *[km] km
    } card
    .the = { distance }
card-accident = Accident
    .a = an Accident
    .the = Accident
card-out_of_gas = Out of Gas
    .a = an Out of Gas card
    .the = Out of Gas
card-flat_tire = Flat Tire
    .a = a Flat Tire
    .the = Flat Tire
card-speed_limit = Speed Limit
    .a = a Speed Limit
    .the = Speed Limit
card-stop = Stop
    .a = a Stop
    .the = Stop
card-repairs = Repairs
    .a = Repairs
    .the = Repairs
card-gasoline = Gasoline
    .a = Gasoline
    .the = Gasoline
card-spare_tire = Spare Tire
    .a = a Spare Tire
    .the = Spare Tire
card-end_of_limit = End of Limit
    .a = an End of Limit
    .the = End of Limit
card-go = Go
    .a = a Go
    .the = Go
card-driving_ace = Driving Ace
    .a = Driving Ace
    .the = Driving Ace
card-extra_tank = Extra Tank
    .a = Extra Tank
    .the = Extra Tank
card-puncture_proof = Puncture-Proof
    .a = Puncture-Proof
    .the = Puncture-Proof
card-right_of_way = Right of Way
    .a = Right of Way
    .the = Right of Way

animal-25 = Snail
animal-50 = Duck
animal-75 = Butterfly
animal-100 = Hare
animal-200 = Swallow

kind-distance = Distance
    .plural = Distances
kind-hazard = Hazard
    .plural = Hazards
kind-remedy = Remedy
    .plural = Remedies
kind-safety = Safety
    .plural = Safeties

effect-slow = Drive { distance }, even under a Speed Limit.
effect-distance = Drive { distance }.
effect-200 = Drive { distance }. Only two of these in a hand.
effect-hazard = Stops another car until it plays { $remedy }.
effect-speed_limit = Slows another car to 25 or 50 { unit } a card.
effect-remedy = Fixes { $hazard }, and you are rolling again.
effect-remedy-then-go = Fixes { $hazard }. Then you need a Go.
effect-end_of_limit = Ends your Speed Limit.
effect-go = Starts your car, so that you can drive.
effect-safety = Protects you from { $hazard } for the whole hand. Then play again.
effect-right_of_way = Protects you from Stop and Speed Limit, and you never need a Go. Then play again.

## Cars

car-rolling = Rolling
car-stopped = Stopped
car-stop = Red light
car-accident = Accident
car-out_of_gas = Out of gas
car-flat_tire = Flat tire
car-needs = Needs { $card }
car-limited = Speed limit

## Who is who. In a sentence, $who and $whom are `you`, `ours` (your team), `one` or `team`.

name-you = You
    .object = you
name-ours = You and { $partner }
    .object = your team
name-unknown = Player { $number }

## What happens

told-distance = { $who ->
    [you] You drive { distance }.
   *[one] { $name } drives { distance }.
}
told-remedy = { $who ->
    [you] You play { $card }.
   *[one] { $name } plays { $card }.
}
told-safety = { $who ->
    [you] You play a safety: { $card }.
   *[one] { $name } plays a safety: { $card }.
}
told-attack = { $hazard ->
    [out_of_gas] { $who ->
        [you] You make { $target } run Out of Gas.
       *[one] { $name } makes { $target } run Out of Gas.
    }
   *[other] { $who ->
        [you] You give { $target } { $card }.
       *[one] { $name } gives { $target } { $card }.
    }
}
told-discard = { $who ->
    [you] You discard { $card }.
   *[one] { $name } discards { $card }.
}
told-coup = { $who ->
    [you] Coup fourré! You answer with { $card }.
   *[one] Coup fourré! { $name } answers with { $card }.
}
told-pass = { $who ->
    [you] You keep your safety for later.
   *[one] { $name } keeps a safety for later.
}
told-extend = { $who ->
    [you] You extend the trip to { distance }!
   *[one] { $name } extends the trip to { distance }!
}
told-finish = { $who ->
    [you] You end the trip here.
   *[one] { $name } ends the trip here.
}
told-trip = { $who ->
    [one] { $name } completes the trip of { distance }!
   *[other] { $name } complete the trip of { distance }!
}
told-no-trip = The cards have run out, and nobody completes the trip.
told-winner = { $who ->
    [one] { $name } wins the game!
   *[other] { $name } win the game!
}
told-draw = The game is a draw.
told-turn = { $who ->
    [you] Your turn.
   *[one] { $name } is playing.
}
ask-coup = You hold { $safety }! Play it now as a coup fourré?
ask-extension = You have reached { distance }! Finish here, or go on to { $further }?

## Moves, as commands

move-play = Play { $card }
move-attack = Play { $card } on { $target }
move-discard = Discard { $card }
move-coup = Coup fourré!
move-pass = Keep it for later
move-extend = Go on to { distance }
move-finish = Finish here

## Why a card can't be played. `.fix` is what would help.

why-hand-over = This hand is over.
why-not-your-turn = It is not your turn yet.
why-not-held = You don't have { $card }.
why-coup-pending = First choose whether to play your coup fourré.
why-extension-pending = First choose whether to finish or go on.
why-no-coup = There is no coup fourré to play now.
    .fix = You need the right safety in your hand just as a hazard hits you.
why-no-extension = The trip can't be finished or extended now.
why-needs-go = Your car is stopped.
    .fix = Play a Go first.
why-needs-remedy = { $hazard ->
        [accident] You have had an Accident.
        [out_of_gas] You are Out of Gas.
       *[flat_tire] You have a Flat Tire.
    }
    .fix = Play { $remedy } or { $safety } first.
why-over-limit = Under a Speed Limit, you can only play 25 or 50.
    .fix = Play an End of Limit or Right of Way first.
why-overshoot = That is too far: you have only { distance } to go.
    .fix = You must arrive exactly, so play a smaller card.
why-third-200 = You have already played two 200s in this hand.
    .fix = You can discard this one.
why-already-rolling = Your car is already rolling.
    .fix = Keep it for when you are stopped.
why-nothing-to-cure = { $hazard ->
        [accident] Your car doesn't need repairs.
        [out_of_gas] You still have gas.
        [flat_tire] Your tires are fine.
       *[speed_limit] You have no Speed Limit.
    }
    .fix = Keep it in case someone gives you { $card }.
why-useless = You won't need it again in this hand, so you can discard it.
why-needs-target = A hazard goes on another car.
    .fix = Choose who gets it.
why-no-such-side = There is no such car.
why-own-side = You can't play a hazard on your own car.
why-guarded = { $who ->
    [one] { $name } is protected by { $safety }.
   *[other] { $name } are protected by { $safety }.
}
why-already-limited = { $who ->
        [one] { $name } already has a Speed Limit.
       *[other] { $name } already have a Speed Limit.
    }
    .fix = Wait until that limit ends.
why-target-not-rolling = { $who ->
        [one] { $name } is not rolling.
       *[other] { $name } are not rolling.
    }
    .fix = Wait until that car is rolling.
why-nobody-rolling = No car that it could stop is rolling.
    .fix = Wait until one is rolling.
why-everybody-limited = Every car that it could slow already has a Speed Limit.
    .fix = Wait until a limit ends.
why-other = The rules don't allow that now.

## The table, read aloud

spoken-side = { $name }: { $km } of { $target }.
spoken-car-needs = { $car }, needs { $card }.
spoken-safeties = { $count ->
    [one] Safety: { $cards }.
   *[other] Safeties: { $cards }.
}
spoken-coup = { $card } (coup fourré)
spoken-200s = { $count ->
    [one] One 200 played.
   *[other] Both 200s played.
}
spoken-held = Your cards: { $cards }.
spoken-held-none = You have no cards left.
spoken-copies = { $card } ({ $count } cards)
spoken-draw-pile = { $count ->
    [0] The draw pile is empty.
    [one] 1 card left to draw.
   *[other] { $count } cards left to draw.
}
spoken-discard = Last discard: { $card }.

## The score. `.when` says what earns a line.

line-distance = Distance
    .when = for each { $units ->
        [miles] mile
       *[km] km
    } driven
line-safeties = Safeties
    .when = for each safety played
line-all_safeties = All four safeties
    .when = more, for playing all four
line-coups = Coups fourrés
    .when = more, for each coup fourré
line-trip = Trip completed
    .when = for reaching the finish exactly
line-delayed_action = Delayed action
    .when = for finishing when the draw pile is empty
line-safe_trip = Safe trip
    .when = for finishing without a 200
line-shut_out = Shut-out
    .when = for finishing before anyone else has moved
line-extension = Extension
    .when = { $extension ->
        [wager] for extending and finishing; if you fail, to each other side
       *[finisher] for finishing an extended trip
    }
line-total = Total
line-game-total = Game total

## Computer players

level-random = Random
    .about = Plays any card at all.
level-easy = Easy
    .about = Gentle, for children and first games.
level-medium = Medium
    .about = Plays sensibly, like a friend who knows the game.
level-hard = Hard
    .about = Counts the cards and makes few mistakes.
level-expert = Expert
    .about = Thinks ahead, and plays as well as it can.

## Presets and options

preset-classic = Classic
    .about = Race to 1000 { unit }, hand after hand, until someone has 5000 points.
preset-parker = American
    .about = The Parker Brothers box: 700 { unit }, then bet on reaching 1000. Four players race to 1000.
preset-bsd = Unix mille
    .about = The old computer game: 700 { unit } or on to 1000, fewer hazards, and a safety restarts your car.
preset-family = Family
    .about = One quick race with no points to count, and no Go needed after a repair.
preset-custom = House rules

option-players = Players
    .about = From 2 to 6 can play.
option-teams = Play in teams
    .about = With 4 or 6 players, partners sit opposite and share one car.
option-trip = Length of the trip
    .about = How far you must drive, exactly: 100 to 2000 { unit }, in steps of 25.
option-extension = Extension
    .about = On a trip under 1000 { unit }, whoever arrives may choose to go on to 1000.
option-short_deck = Fewer hazards
    .about = One of each hazard is left out of the deck.
option-go_after_remedy = Go after a repair
    .about = After Repairs, Gasoline or a Spare Tire, you still need a Go.
option-safety_restarts = A safety restarts the car
    .about = When a safety fixes your car, you roll without a Go.
option-goal = Points to win
    .about = From 500 to 20000, or 0 for a single race with no points.

extension-none = No extension
    .about = The hand ends when someone arrives.
extension-wager = A bet
    .about = Go on and finish for 200 more points. If you fail, everyone else gets them.
extension-finisher = For the finisher
    .about = Whoever finishes the longer trip gets 200 more points.

summary-players = { $players } players
summary-teams = { $teams } teams of two
summary-goal = { $goal ->
    [0] one race
   *[other] first to { $goal } points
}

## The rules card

rules-title = How to play
rules-aim = The aim
rules-aim-trip = Be the first to drive exactly { distance }.
rules-aim-points = Each race is called a hand, and earns points. The game goes to { $goal } points.
rules-aim-race = There is one race. If nobody arrives, the car that went furthest wins.
rules-aim-teams = Partners sit opposite and share one car. Each keeps their own cards secret.
rules-turn = Your turn
rules-turn-play = You hold six cards. On your turn you draw one, then play one or discard one.
rules-turn-end = When the draw pile is empty, play goes on until nobody can play a card.
rules-driving = Driving
rules-driving-go = Play a Go to start your car. Then play distance cards to drive.
rules-driving-limits = You may play only two 200s in a hand, and you may never go past the finish.
rules-hazards = Hazards and remedies
rules-hazards-stop = Play a hazard on another car that is rolling. It can't drive until it plays the remedy.
rules-hazards-go = After Repairs, Gasoline or a Spare Tire, the car also needs a Go.
rules-hazards-no-go = After the remedy, the car rolls again at once.
rules-hazards-limit = A Speed Limit can go on a stopped car too. Until its End of Limit, that car can play only 25 or 50.
rules-hazards-short = One of each hazard is left out of the deck.
rules-safeties = Safeties
rules-safeties-play = Play a safety on any of your turns, then play again. It fixes its hazard and protects you for the rest of the hand.
rules-safeties-go = A car fixed by a safety still needs a Go.
rules-safeties-no-go = A car fixed by a safety rolls again at once.
rules-safeties-right_of_way = With Right of Way, you never need a Go.
rules-coup = Coup fourré
rules-coup-call = If a hazard hits you while you hold its safety, play the safety at once. That is a coup fourré (say “coo foo-ray”).
rules-coup-reward = The hazard is gone, you draw a new card, and it is your turn.
rules-extension = The extension
rules-extension-choice = When you reach { distance }, you may finish, or make everyone race on to { $further }.

scoring-title = Scoring
scoring-goal = After a hand, the highest total wins the game if it is at least { $goal } points.
scoring-race = No points are counted: the car that went furthest wins.
scoring-tie = If there is a tie at the top, play another hand.

## A score that no hand could have

impossible-sides = These rules have { $sides } sides.
impossible-step = { $name }: a distance goes up in steps of 25.
impossible-past = { $name }: nobody can go past { distance }.
impossible-finishers = Only one side can complete the trip.
impossible-safeties = There are only four safeties in the deck.
impossible-coups = { $name }: each coup fourré is a safety, so there can't be more coups than safeties.
impossible-200 = { $name }: that is not far enough to have played a 200.
impossible-distance = The deck doesn't have enough distance cards for that.
impossible-extension = These rules have no extension.
impossible-too-soon = { $name }: you must reach { distance } to extend the trip.

## Broken options and records. These are parts of a sentence.

bad-players = players must be 2 to 6, not { $value }
bad-teams = teams need 4 or 6 players, not { $value }
bad-trip = trip must be a multiple of 25 from 100 to 2000, not { $value }
bad-goal = goal must be 0, or 500 to 20000, not { $value }

read-empty = there is no record in it
read-not-a-record = line { $line }: this is not a record, which is a JSON object and starts with { "{" }
read-too-large = it is larger than the limit of 4 MiB
read-record = record { $record } (line { $line }): { $error }

record-cut-off = the record is cut off before its end
record-json = the record is not valid JSON: { $detail }
record-field = "{ $field }" is missing or wrong: { $detail }
record-newer = the record is in format { $format }, which needs a newer Bornes; this one reads format { $known }
record-rules = the rules are impossible: { $error }
record-dealer = the dealer is seat { $dealer }, but seats go from 0 to { $last }
record-too-many-hands = the record has { $hands } hands, and the limit is { $limit }
record-hand-shape = hand { $hand } needs a "deck" and "moves", each a list
record-at-card = hand { $hand }, card { $position } of the deck: { $error }
record-at-hand = hand { $hand }: { $error }
record-at-move = hand { $hand }, move { $number }: { $error }
record-illegal = "{ $move }" is illegal: { $error }
record-hand-in-play = the hand before it is not finished
record-game-over = the game is already over
record-deck-size = the deck has { $found } cards, and these rules need { $expected }
record-deck-copies = the deck has { $found } of the card { $card }, and these rules need { $expected }
record-not-a-card = "{ $text }" is not a card
record-not-a-move = "{ $text }" is not a move: write play CARD, play HAZARD SIDE, discard CARD, coup, pass, extend or finish

illegal-hand-over = no hand is in play
illegal-not-your-turn = it is another seat's turn
illegal-not-held = the seat does not hold { $card }
illegal-coup-pending = the coup fourré comes first: coup or pass
illegal-extension-pending = the extension comes first: extend or finish
illegal-no-coup = there is no coup fourré to call
illegal-no-extension = no extension is open
illegal-needs-go = the car needs a Go first
illegal-needs-remedy = the car is under { $card } and needs { $remedy } first
illegal-over-limit = only 25 and 50 may be played under a speed limit
illegal-overshoot = it would overshoot the target, which is { distance } away
illegal-third-200 = a side may play only two 200s in a hand
illegal-already-rolling = the car is already rolling
illegal-nothing-to-cure = the side is not under { $card }, so there is nothing to cure
illegal-needs-target = a hazard needs a side to be played on
illegal-no-such-side = there is no side { $side }
illegal-own-side = a hazard cannot be played on one's own side
illegal-guarded = that side is guarded by { $card }
illegal-already-limited = that side is already under a speed limit
illegal-target-not-rolling = that side's car is not rolling

## A record, told

replay-standard-input = standard input
replay-game = Game { $number }
replay-unfinished = The game is not finished: the next hand has not been dealt.
replay-unfinished-turn = The game is not finished: { $name } is to play.
