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
car-tow = { $turns ->
    [0] Tow on its way
    [one] Tow in 1 turn
   *[other] Tow in { $turns } turns
}
car-number = Car { $number }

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
told-tow = { $who ->
    [you] The tow truck is here! You are back on the road.
    [ours] The tow truck is here! Your team is back on the road.
    [one] The tow truck is here! { $name } is back on the road.
   *[team] The tow truck is here! { $name } are back on the road.
}
told-reshuffle = The played cards are shuffled into a new pile of { $count }.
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
why-whose-turn = Not yet: it is { $name }’s turn.
why-not-held = You don’t have { $card }.
why-coup-pending = First choose whether to play your coup fourré.
why-extension-pending = First choose whether to finish or go on.
why-no-coup = There is no coup fourré to play now.
    .fix = You need the right safety in your hand just as a hazard hits you.
why-no-extension = The trip can’t be finished or extended now.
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
        [accident] Your car doesn’t need repairs.
        [out_of_gas] You still have gas.
        [flat_tire] Your tires are fine.
       *[speed_limit] You have no Speed Limit.
    }
    .fix = Keep it in case someone gives you { $card }.
why-useless = You won’t need it again in this hand, so you can discard it.
why-tow = { $turns ->
    [0] Or wait: the tow truck comes as your next turn begins.
    [one] Or wait one more turn for the tow truck.
   *[other] Or wait { $turns } more turns for the tow truck.
}
why-needs-target = A hazard goes on another car.
    .fix = Choose who gets it.
why-no-such-side = There is no such car.
why-own-side = You can’t play a hazard on your own car.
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
why-other = The rules don’t allow that now.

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
spoken-reshuffles = { $count ->
    [0] No reshuffle is left.
    [one] One reshuffle is left.
   *[other] { $count } reshuffles are left.
}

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
    .when = { $overshoot ->
        [on] for reaching the finish
       *[off] for reaching the finish exactly
    }
line-delayed_action = Delayed action
    .when = { $reshuffles ->
        [0] for finishing when the draw pile is empty
       *[other] for finishing when the last draw pile is empty
    }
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
    .about = The Parker Brothers box: 700 { unit }, then bet on reaching 1000. Two teams race straight to 1000.
preset-bsd = Unix mille
    .about = The old computer game: 700 { unit } or on to 1000, fewer hazards, and a safety restarts your car.
preset-family = Family
    .about = One quick race with no points to count, and no Go needed after a repair.
preset-road_trip = Road trip
    .about = One race in which everyone gets to drive: a tow truck rescues stuck cars, and the cards come round again.
preset-custom = House rules

option-players = Players
    .about = From 2 to 6 can play.
option-teams = Play in teams
    .about = With 4 or 6 players, partners sit opposite and share one car.
option-trip = Length of the trip
    .about = How far you must drive: 100 to 2000 { unit }, in steps of 25.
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
option-rolling_start = Rolling start
    .about = Every car starts on the move, with no need for a first Go.
option-overshoot = Drive past the finish
    .about = Your last card may be bigger than you need.
option-head_start = Head start
    .about = A car can begin part of the way there, so that a child can race a parent. In steps of 25 { unit }, short of the finish.
option-tow = Turns before a tow
    .about = A car that has been stuck this many turns is towed back on the road: 1 to 9, or 0 for no tow truck.
option-reshuffles = Reshuffles
    .about = How many times in a hand the played cards make a new draw pile: 0 to 9.
option-yes = Yes
option-no = No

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
summary-head-starts = with head starts

## The rules card

rules-title = How to play
rules-aim = The aim
rules-aim-trip = { $overshoot ->
    [on] Be the first to drive { distance }.
   *[off] Be the first to drive exactly { distance }.
}
rules-aim-points = Each race is called a hand, and earns points. The game goes to { $goal } points.
rules-aim-race = There is one race. If nobody arrives, the car that went furthest wins.
rules-aim-teams = Partners sit opposite and share one car. Each keeps their own cards secret.
rules-turn = Your turn
rules-turn-play = You hold six cards. On your turn you draw one, then play one or discard one.
rules-turn-end = { $reshuffles ->
    [0] When the draw pile is empty, play goes on until nobody can play a card.
   *[other] When the last draw pile is empty, play goes on until nobody can play a card.
}
rules-driving = Driving
rules-driving-go = { $rolling_start ->
    [on] Play distance cards to drive. After a Stop, play a Go to start again.
   *[off] Play a Go to start your car. Then play distance cards to drive.
}
rules-driving-limits = { $overshoot ->
    [on] You may play only two 200s in a hand.
   *[off] You may play only two 200s in a hand, and you may never go past the finish.
}
rules-hazards = Hazards and remedies
rules-hazards-stop = Play a hazard on another car that is rolling. It can’t drive until it plays the remedy.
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
rules-house = House rules
rules-house-rolling_start = Every car is rolling from the start.
rules-house-overshoot = Your last card may take you past the finish.
rules-house-head_start = Some cars begin each hand with a head start, which counts as distance driven ({ $head_start }).
rules-house-tow = A car that has been stuck for { $tow ->
        [one] one turn
       *[other] { $tow } turns
    } is towed back on the road as its next turn begins. A Speed Limit stays.
rules-house-reshuffles = When the draw pile runs out, the played cards are shuffled into a new one, { $reshuffles ->
        [one] once
       *[other] up to { $reshuffles } times
    } in a hand. Cars keep their distance, their safeties and their hazards.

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
impossible-coups = { $name }: each coup fourré is a safety, so there can’t be more coups than safeties.
impossible-200 = { $name }: that is not far enough to have played a 200.
impossible-distance = The deck doesn’t have enough distance cards for that.
impossible-extension = These rules have no extension.
impossible-too-soon = { $name }: you must reach { distance } to extend the trip.
impossible-behind = { $name }: this car starts at { distance }.

## Broken options and records. These are parts of a sentence.

bad-players = players must be 2 to 6, not { $value }
bad-teams = teams need 4 or 6 players, not { $value }
bad-trip = trip must be a multiple of 25 from 100 to 2000, not { $value }
bad-head-start-count = head_start needs a distance for each of the { $sides } sides, not { $value }; 0 is for a side with none
bad-head-start = head_start must be multiples of 25 under the trip of { $trip }, not { $value }
bad-tow = tow must be 0, or 1 to 9, not { $value }
bad-reshuffles = reshuffles must be 0, or 1 to 9, not { $value }
bad-goal = goal must be 0, or 500 to 20000, not { $value }

read-empty = there is no record in it
read-not-a-record = line { $line }: this is not a record, which is a JSON object and starts with { "{" }
read-too-large = it is larger than the limit of 4 MiB (16 MiB with reshuffles)
read-record = record { $record } (line { $line }): { $error }

record-cut-off = the record is cut off before its end
record-json = the record is not valid JSON: { $detail }
record-field = "{ $field }" is missing or wrong: { $detail }
record-newer = the record is in format { $format }, which needs a newer Bornes; this one reads format { $known }
record-unknown-option = the rules have an option that this Bornes does not know: "{ $name }"
record-needs-format = the house rule "{ $name }" needs "format": 2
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
illegal-not-your-turn = it is the turn of another seat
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
illegal-own-side = a side cannot play a hazard on itself
illegal-guarded = that side is guarded by { $card }
illegal-already-limited = that side is already under a speed limit
illegal-target-not-rolling = the car of that side is not rolling

## A record, told

replay-standard-input = standard input
replay-game = Game { $number }
replay-unfinished = The game is not finished: the next hand has not been dealt.
replay-unfinished-turn = The game is not finished: { $name } is to play.

## The coach

coach-advice = { $best }. { $reason }
coach-cost = { $chances ->
    [0] It costs less than 1 chance in 100 of winning the game.
    [one] It costs { $chances } chance in 100 of winning the game.
   *[other] It costs { $chances } chances in 100 of winning the game.
}
coach-mistake = { $chosen }? { $cost } Better: { $better }
coach-won = { $cause ->
    [choices] Skill: better choices won this game for { $name }.
    [both] A bit of both: good cards and better choices won this game for { $name }.
    [despite] Luck: the cards won this game for { $name }, in spite of costlier choices.
   *[luck] Luck: the cards won this game for { $name }.
}
coach-lost = { $cause ->
    [choices] Skill: choices, more than cards, lost this game for { $name }.
    [both] A bit of both: poor cards and costlier choices lost this game for { $name }.
    [despite] Luck: the cards lost this game for { $name }, in spite of better choices.
   *[luck] Luck: the cards lost this game for { $name }.
}
coach-luck = { $luck ->
    [good] Luck was with { $name }.
    [bad] Luck was against { $name }.
   *[even] Luck was neither with nor against { $name }.
}
coach-grade = { $name } { $grade ->
        [superb] played superbly
        [good] played well
        [fair] made a few slips
        [poor] missed many chances
       *[none] had no choice to make
    }.
coach-stand-in = { $count ->
    [one] One move by a stand-in is left out.
   *[other] { $count } moves by a stand-in are left out.
}
coach-figures = Chances in 100: { $start } at the start, { $luck } from the cards, { $loss } from own choices, { $gain } from the others’, { $end } at the end.
coach-rough = The coach has not practised these rules much, so its chances are rough.
coach-no-mistake = No mistakes worth the name.
coach-place = Hand { $hand }, move { $number }

## Why a move is good. "Still out" is in the draw pile, or in someone else's hand.

reason-wins-game = It wins the game!
reason-reaches-target = It takes you exactly to the finish.
reason-passes-target = It takes you past the finish.
reason-coup = A coup fourré cancels the hazard, and gives you the turn.
reason-extend = Only { distance } more, and a longer trip scores more.
reason-take-the-trip = Finishing now is sure, and going on is a gamble.
reason-safety-before-finish = Score { $card } first: you play again, and can still finish.
reason-safety-rescues = { $card } gets you out of trouble, and you play again.
reason-no-coup-left = Don’t wait with { $card }: no hazard is left for a coup fourré.
reason-safety-before-end = The hand may end soon, and { $card } scores nothing in your hand.
reason-safety-protects = { $card } protects you for the rest of the hand, and you play again.
reason-get-rolling = You can’t drive until your light is green.
reason-cures = { $id ->
    [speed_limit] It ends your { $card }, which allows only the two shortest distances.
   *[other] You can’t drive until you fix this: { $card }.
}
reason-exact-route = After that, your cards make exactly the last { distance }.
reason-enough-to-finish = After that, you hold enough for the last { distance }.
reason-safe-trip = Hold back the 200: finishing without one earns a bonus.
reason-ends-shut-out = Get moving: if you stay at zero, the winner may earn a big bonus.
reason-furthest = { distance } is the furthest that you can drive this turn.
reason-closer = It leaves you { distance } to go.
reason-scarce-remedy = { $count ->
    [0] This one is hard to fix: no { $card } card is still out.
    [one] This one is hard to fix: only one { $card } card is still out.
   *[other] This one is hard to fix: only { $count } { $card } cards are still out.
}
reason-near-finish = { $who ->
    [one] { $name } is only { distance } from the finish.
   *[other] { $name } are only { distance } from the finish.
}
reason-leader = { $who ->
    [one] { $name } is leading the game.
   *[other] { $name } are leading the game.
}
reason-slows = It holds { $target } to { distance } a turn.
reason-stops = It stops { $target } from driving.
reason-useless = You can never use { $card } again in this hand.
reason-covered = You can spare { $card }, because you hold { $other }.
reason-spare = You hold more than one { $card } card.
reason-shortest = { $card } is your shortest distance.
reason-least-useful = Your other cards should help you more than { $card }.
reason-keep-remedy = { $id ->
        [repairs] Keep the { $card }: { $count ->
            [one] one Accident is
           *[other] { $count } Accidents are
        }
        [gasoline] Keep the { $card }: { $count ->
            [one] one Out of Gas card is
           *[other] { $count } Out of Gas cards are
        }
        [spare_tire] Keep the { $card }: { $count ->
            [one] one Flat Tire is
           *[other] { $count } Flat Tires are
        }
       *[end_of_limit] Keep the { $card }: { $count ->
            [one] one Speed Limit is
           *[other] { $count } Speed Limits are
        }
    } still out.
reason-keep-go = Keep your only Go: you may need it to start again.
reason-keep-for-coup = Keep { $card } for a coup fourré: { $count ->
        [one] one of its hazards is
       *[other] { $count } of its hazards are
    } still out.
reason-keep-for-finish = Keep { $card }: you need it to finish exactly.
reason-tow-is-next = Save your remedy: the tow truck comes on your next turn.
reason-risks-coup = Playing { $other } now risks a coup fourré: { $card } is still out.
reason-leaves-gap = Driving now would leave { distance }, which your cards can’t make exactly. Keeping that distance card leaves more ways to finish.
reason-wait-for-empty-pile = Finishing earns a bonus once the pile is empty, and it has { $count ->
        [one] one card
       *[other] { $count } cards
    } left.
reason-lie-low = Wait before you start: nobody can stop a car that is not rolling.
reason-further = It takes you { distance } further.
reason-nearer-finish = { $who ->
    [one] { $name } is nearer the finish, with { distance } to go.
   *[other] { $name } are nearer the finish, with { distance } to go.
}
reason-harder-to-fix = { $card } is harder to fix than { $other }: fewer of its remedies are still out.
reason-wastes-safety = Never throw { $card } away: playing it protects you, and you play again.
reason-longer = Keep { $card }: it takes you further than { $other }.
reason-keep-under-limit = Keep { $card }: your speed limit allows it, and not { $other }.
reason-too-long = { $card } is more than you have left to drive.
reason-keep-distance = Keep { $card }: you have { distance } to go, and too few distance cards for that.
reason-keep-longest = Keep { $card }: no other card of yours goes as far.
reason-keep-hazard = Keep { $card }: you can still hold a rival up with it.
reason-keep-stopper = Keep { $card }: it stops a car, and a Speed Limit only slows it.
reason-keep-unanswerable = Keep { $card }: no coup fourré can answer it, unlike { $other }.
reason-keep-needed = Keep { $card }: your car needs it, and you have no other.
reason-more-threats = Keep { $card }: more hazards are still out for it than for { $other }.
reason-close = It is close, and no simple rule tells the two apart.
reason-played-out = The coach played both moves out { $count } times, and this one did better.
reason-searched = The coach tried the last cards every way, and this move does better.
reason-unexplained = No simple rule says why: this is the coach’s judgement.

## Starting the server

serve-open = To play, open { $url }
serve-stop = Keep this window open while you play. Ctrl-C stops Bornes, and games are saved.
serve-phones = On a phone that is on the same network, scan this code or open { $url }
serve-no-network = This computer is not on any network, so phones can’t join yet.

## Why a request was refused, by the API’s error code

refusal-unreadable = That request could not be read. Reload the page and try again.
refusal-not_seated = You don’t have a seat at this table.
refusal-foreign_site = Another site asked for this, so it was refused.
refusal-port_dropped = This server’s proxy leaves the port out of the Host header. Whoever runs it can set “proxy_set_header Host $http_host” in nginx, or start Bornes with --public-url.
refusal-not_host = Only the host can do that.
refusal-not_your_seat = That is someone else’s seat.
refusal-not_found = There is nothing at this address.
refusal-unknown_table = There is no such table. Check the link: the game may also have been deleted.
refusal-unknown_code = No table has that code. Check its six letters.
refusal-used_link = This link has already been used. Ask for a new one.
refusal-wrong_method = This address can’t be opened that way.
refusal-too_slow = The connection was too slow. Try again.
refusal-table_full = There is no free seat there.
refusal-stale_version = The game has just moved on. Have another look.
refusal-already_started = The game has already started.
refusal-not_now = That can’t be done right now.
refusal-too_soon = Give the others a little longer.
refusal-too_large = That is too large to send. A game’s file can be 4 MiB at most, or 16 MiB with reshuffles.
refusal-illegal_move = That move isn’t allowed right now.
refusal-unknown_move = That is not a move.
refusal-bad_rules = Those rules don’t make a game.
refusal-bad_name = A name has 1 to 40 characters, on one line.
refusal-bad_value = One of those choices isn’t possible.
refusal-too_few_seats = There are more people at the table than that.
refusal-no_human = At least one seat must be for a person.
refusal-known_deals = Cards that are already known can only be played alone.
refusal-unknown_club = There is no such club. Its link and code may have been changed: ask a member for the new ones.
refusal-not_member = That is for the club’s members. Ask one of them for its link.
refusal-not_founder = Only the club’s founder can do that.
refusal-no_such_member = That person is no longer in the club.
refusal-club_full = The club is full: it can have 20 members.
refusal-too_many_clubs = You are in 10 clubs already. Leave one first.
refusal-too_many_players = Six can play at most.
refusal-too_many = Too much is being asked from this network. Wait a moment and try again.
refusal-fault = Something went wrong on the server. Try again.
refusal-store = The game couldn’t be saved, so nothing has changed. The disk may be full. Try again in a moment.
refusal-busy = The server is busy. Try again in a moment.

## Around every page

site-description = Mille Bornes, the French racing card game. Play alone or with family, with no account.
site-colophon = Bornes is free software, and is not affiliated with the publishers of Mille Bornes.
site-back = Go back
site-skip = Skip to the content
site-nav = Pages
site-nav-daily = Daily
site-nav-learn = Learn
site-nav-rules = Rules
site-nav-score-pad = Score pad
site-nav-games = My games
site-settings = Language and display
site-close = Close
site-home = Back to the start
site-offline = The server isn’t answering. Check your connection and try again.
site-needs-script = Bornes needs JavaScript to play. The rules can be read without it.
site-distance-unit = { $units ->
    [miles] miles
   *[km] km
}
site-decimal-mark = .
site-percent = { $number }%
site-preference-language = Language
site-preference-units = Distances
site-preference-km = Kilometres
site-preference-miles = Miles
site-preference-theme = Colours
site-preference-auto = Automatic
site-preference-light = Day
site-preference-dark = Night
site-error-lost = Wrong turn
site-error-breakdown = We’ve broken down
site-error-refused = Road closed
site-not-found = There is nothing at this address. The link may be cut short, or the game may have been deleted.
site-cancel = Cancel
site-print = Print
site-name = Name
site-team = Team { $number }
site-answers = What fixes what
site-deck = The { $cards } cards

## Choosing rules

options-rules = Rules
options-all = Change the rules one by one
options-head-starts = Head starts
forecast-minutes = About { $minutes ->
    [one] a minute
   *[other] { $minutes } minutes
}
forecast-hours = About { $hours ->
    [one] an hour
   *[other] { $hours } hours
}{ $half ->
    [on] { " " }and a half
   *[off] { "" }
}
forecast-arrives =
    .always = Someone nearly always arrives.
    .usually = Someone usually arrives.
    .half = Someone arrives about half the time.
    .seldom = The cards usually run out before anyone arrives.
    .never = The cards nearly always run out before anyone arrives.
forecast-try-road-trip = With this many cars, few ever arrive: try the Road trip.
forecast-stranded = Often a car never moves at all.
simulate-finished = A side completes the trip in { $percent }% of hands.
simulate-stranded = Some side ends at zero in { $percent }% of hands.
simulate-empty-turns = There is no card to play on { $percent }% of turns.
simulate-moves = A typical game has { $moves } moves.
simulate-source = Games: { $games }, played by { $level }. Repeat with --seed { $seed }.

## The score pad

pad-about = For the boxed game: you play the cards, and Bornes adds up.
pad-setup = Names and rules
pad-safety = Safety
pad-coup = Coup fourré
pad-bonuses = If someone completed the trip
pad-safe_trip = They played no 200.
pad-delayed_action = The draw pile was empty.
pad-extended-by = Who extended the trip?
pad-nobody = Nobody
pad-save = Score this hand
pad-correct = Correct Hand { $number }
pad-remove = Remove this hand
pad-sheet = Score sheet
pad-standings = { $hands ->
    [one] After one hand
   *[other] After { $hands } hands
}
pad-winner = Victory for { $name }!
pad-clear = New game
pad-clear-warning = This rubs out every hand on the pad. The names and rules stay.
pad-clear-confirm = Rub them out
pad-safety-twice = There is only one { $safety } in the deck, so only one side can have played it.
pad-bonus-without-trip = That bonus is for completing the trip, and nobody has reached { distance }.
pad-rules-conflict = Hand { $number } would be impossible under those rules. { $why }
pad-empty = Type how far the cars went first.
pad-unloaded = Your score pad could not be opened. Nothing on it is lost.
    .retry = Try again
    .set-aside = Start a new pad
pad-unreadable = The hands kept in this browser can’t be read.

## Names and links

site-your-name = Your name
site-name-needed = Type a name first, so that the others know who it is.
site-computer = Computer ({ $level })
site-copy = Copy
site-share = Share the link
site-copied = The link is copied.
site-selected = The link is selected: now copy it.
site-only-here = This link works only on this computer. To let phones on your home network in, choose “Play with friends” on the start page, then “Let phones in”.

## The offline app

offline-cannot-start = Bornes could not start. Check your connection and reload. If that doesn’t help, this browser may be too old.
offline-stopped = Bornes has stopped. Reload the page: your game is saved.
offline-storage-refused = This browser doesn’t let Bornes save games, so none can be played. Allow this site to store data, or leave private browsing.
offline-storage-full = This device has no room left, so that was not saved. Free some space, or delete old games under “My games”, and try again.
offline-storage-newer = A newer Bornes is open in another tab. Reload this page.
offline-gone = This game is not in this browser. It was deleted, or played somewhere else, or the browser’s data was cleared.
offline-no-weights = The expert and the coach have yet to be downloaded. Connect to the internet once, and they will work without it.
offline-damaged = What is saved of this game cannot be read. Your other games are not affected.

## The start page

start-title = Play Mille Bornes
start-tagline = The French racing card game. Drive on, and stop the others!
start-play = Play
start-play-so = Deal the cards
start-seating = { $people ->
        [1] You
       *[other] { $people } people on this device
    }{ $computers ->
        [0] { "" }
        [1] { " " }and the computer ({ $levels })
       *[other] { " " }and { $computers } computers ({ $levels })
    }
start-choices = Players and rules
start-partner = Your partner
start-person = A person on this device
start-name-optional = Name, if you like
avatar-title = Car and driver
avatar-choose = Choose your car
avatar-done = Done
avatar-car = Car
    .runabout = Runabout
    .saloon = Sedan
    .van = Van
    .roadster = Roadster
    .estate = Wagon
    .racer = Racing car
avatar-driver = Driver
    .fox = Fox
    .cat = Cat
    .rabbit = Rabbit
    .frog = Frog
    .duck = Duck
    .bear = Bear
    .pigtails = Pigtails
    .cap = Cap
    .curls = Curls
    .helmet = Helmet
start-resume = Your game is waiting
start-more-games = { $games ->
    [one] One more unfinished game
   *[other] { $games } more unfinished games
}
start-friends = Play with friends
    .about = Send a link. Nobody needs an account.
start-friends-next = Next you get a link to send. You can still change the seats and rules, and computers can fill the gaps.
start-friends-open = Open a table
start-no-server = This copy of Bornes lives in your browser. Friends on their own phones need a server to meet at.
    .go = Go to the server
    .run = Any computer at home can be one: start the Bornes program on it, and press “Let phones in”. Whoever gave you this site can make you that program.
    .one-screen = Up to six people can play on this screen, passing it round. Give each a seat as “A person on this device”.
    .seats = Choose who plays
start-friends-here = Play with friends
    .about = On this screen, or each on a phone.
start-join = Join a game
    .about = Type the code that a friend gave you.
start-code = The code of the table, or of the club
start-code-go = Go to the table
start-learn = Learn to play
    .about = A guided hand, in two minutes.

## The lobby

lobby-title = { $name }’s table
lobby-here = At the table: { $names }.
lobby-free-seats = { $free ->
    [0] Every seat is taken.
    [one] One seat is free.
   *[other] { $free } seats are free.
}
lobby-reconnecting = The connection is lost. Trying again…
lobby-invite = Invite the others
lobby-qr = QR code of the link
lobby-phones = Let phones in
    .about = For now, this link works only on this computer. This button opens it to whoever is on the same Wi-Fi.
    .help = Phones must be on the same Wi-Fi, and this computer’s firewall must let Bornes in.
    .others = If they still can’t connect, try another address:
    .out = Shut phones out
lobby-scan = Point a phone’s camera here.
lobby-code = Or read out this code, for “Join a game” at { $address }
lobby-link = Or send this link
lobby-sit = Sit down
lobby-sit-here = Sit here
lobby-full = Every seat is taken. Stay here to watch the game.
lobby-seat = Seat { $number }
lobby-free = Free seat
lobby-for-a-friend = Kept for a friend
lobby-host = Host
lobby-away = Not connected
lobby-this-device = On this device
lobby-change = Change the seat of { $name }
lobby-rename = Rename
lobby-swap = Change places with
lobby-leave = Leave this seat
lobby-remove = Remove from the table
lobby-add = Add a person on this device
    .about = You pass the device around. A cover hides the cards between turns.
    .confirm = Add this person
lobby-start = Start the game
lobby-start-fills = { $free ->
    [one] A computer will take the free seat.
   *[other] Computers will take the { $free } free seats.
}
lobby-waiting = You are in! The game begins when { $name } starts it.
lobby-read-rules = Read the rules
lobby-settings = Clock and hints
lobby-clock = Turn clock
    .about = When someone’s time runs out, a computer plays that turn for them.
lobby-hints = Allow hints
    .about = Anyone may ask the coach for the best move, and use the card counter.
    .allowed = Hints allowed
    .forbidden = No hints

## A club

club-link = Our club
club-yours = Your club: standings and the next game
club-name = The club’s name
    .needed = Give the club a name first.
    .suggested = { $name }’s club
club-found = Make it a club
    .link = One link for every game night, with no accounts.
    .next = The next game starts with one tap, with your rules and head starts.
    .standings = It remembers who won, and there are titles for everyone to win.
    .members = The first members: { $names }. This game counts.
    .confirm = Make the club
    .back = Back to the table
club-here = Here now: { $names }.
club-members = A Bornes club: { $names }.
club-invite = Invite someone to the club
club-settings = The club’s name and link
club-new-link = Change the link and the code
    .about = The old ones will let nobody new in. Members stay, and find the club on their start page.
    .done = The link and the code have been changed. Here are the new ones.
club-waits = { $club }: the next game is starting, and your seat is waiting.
club-you = you
club-join = New here?
    .confirm = Join the club
club-return = Already a member?
    .about = On a new device, or after leaving, tap your name. Another member then lets you in.
    .as = I am { $name }
club-asked = Ask another member to open Bornes and let { $name } in. Your number is { $number }.
    .refused = You were not let in as { $name }. You can ask again, or join under a new name.
club-request = Someone says they are { $name }, on another device. Their screen shows the number { $number }.
    .allow = Let { $name } in
    .refuse = No
club-add = Add to the club
club-change = Change { $name }
club-leave = Leave the club
    .about = The club keeps { $name }’s wins. To come back, open its link and have a member let you in.
    .last = You are the last member, so the club and its standings will be deleted.
    .confirm = Yes, leave
club-remove = Remove from the club
    .about = { $name }’s wins and titles will be deleted. They can join again unless you change the link.
    .confirm = Yes, remove { $name }
club-open = A game is under way
    .waiting = A table is open
    .go = Go to the table
club-who-plays = Who is playing?
    .here = here
    .away = not here
    .nobody = Tick who is playing.
club-head-start = starts at { $distance }
club-as-usual = { $computers ->
    [0] The rules of your last game.
    [one] The rules of your last game, with one computer.
   *[other] The rules of your last game, with { $computers } computers.
}
club-start = Start the next game
    .another = Start another game
    .lobby = Change rules or seats first
club-standings = Standings
club-played = { $games ->
    [one] One game
   *[other] { $games } games
}
club-place = Place { $place }
club-founder = founder
club-left = has left
club-titles = Titles
    .open = Nobody yet. It could be you!
club-coups = Most coups fourrés
    .feat = { $coups ->
        [one] One coup fourré
       *[other] { $coups } coups fourrés
    }
club-comeback = Best comeback
    .feat = { $chances ->
        [one] Won with one chance in 100
       *[other] Won with { $chances } chances in 100
    }
club-unlucky = Unluckiest
    .feat = The cards owe them one
club-distance = Furthest driven
club-latest = Latest games
    .earlier = Earlier games

## My games

games-about = This browser remembers them for you, with no account.
games-none = No games yet. Those that you play will be here, to resume or to review.
games-unfinished = Games to resume
games-finished = Finished games
games-waiting = Waiting for players
games-winner = winner
games-resume = Resume
games-review = Review
games-download = Download the record
    .unfinished = A download leaves out any hand in play, whose cards are secret. If you upload it, a new hand is dealt.
games-upload = Upload games
    .too-many = it holds more than { $limit } games, which is the most that can be uploaded at once
    .damaged = the notes saved with game { $record } are damaged
games-export = Download all my games
games-which = Which player were you?
    .number = Game { $number } of { $games }
    .first = played first
    .none = None of them
games-imported = { $count ->
        [0] No game was added.
        [one] One game was added.
       *[other] { $count } games were added.
    }
    .known = { $count ->
        [one] One was here already.
       *[other] { $count } were here already.
    }
    .practice = Your daily results and puzzles came too.
games-delete = Delete this game
    .own = It will be gone for good, and links to it will stop working.
    .shared = It will leave your list. The other players keep it until they delete it too.
    .challenge = Its name and score stay on its Same cards page.
    .confirm = Delete
games-delete-all = Delete everything
    .about = Your games, daily results, streak, puzzles and rating will be gone for good. People who played with you keep those games, and you stay in your clubs.
games-newer = Newer games
games-older = Older games
games-origin-upload = Uploaded
games-origin-retry = Second try
games-origin-same-cards = Same cards
games-ago-minutes = { $count ->
    [0] just now
    [one] a minute ago
   *[other] { $count } minutes ago
}
games-ago-hours = { $count ->
    [one] an hour ago
   *[other] { $count } hours ago
}
games-ago-days = { $count ->
    [one] a day ago
   *[other] { $count } days ago
}
games-results = Results
games-people = Against people
games-won = { $games ->
    [0] not played yet
   *[other] won { $wins } of { $games }
}
games-trend = Am I improving?
    .pending = The coach is going over your latest games…
    .too-soon = { $games ->
        [one] Finish one more game, and the coach will tell you.
       *[other] Finish { $games } more games, and the coach will tell you.
    }
    .better = Yes, you are!
    .steady = No clear change yet.
    .worse = You have slipped a little.
    .caption = What your choices cost in each game, oldest first. Lower is better.

## Dates. $month is from 1, and a weekday from 0 for Monday.

date = { $day } { $month }
date-month = { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }
date-weekday = { $day ->
    [0] Monday
    [1] Tuesday
    [2] Wednesday
    [3] Thursday
    [4] Friday
    [5] Saturday
   *[6] Sunday
}

## The daily deal

daily = Daily deal
    .about = One short race, the same for everyone.
daily-invitation = Everyone gets the same cards and the same opponent. Afterwards, see what the expert made of them.
daily-first-try = Your first try is the one that counts.
daily-late = This day is past: it goes in your calendar, but not in your streak.
daily-future = That day has not come yet.
daily-bad-date = That is not a date. Write it like this: 2027-01-31.
daily-given-up = Your first try was deleted before its end, so this day has no result.
daily-start = Start the race
daily-go-on = Go on with your race
daily-see-result = See your result
daily-you = You
daily-expert = The expert, with your cards
daily-race =
    .won = Won, { $own } to { $other }
    .lost = Lost, { $own } to { $other }
daily-verdict =
    .both-won = You won, and so did the expert!
    .better = You won with cards that the expert lost with!
    .both-lost = A hard deal: the expert lost with it too.
    .worse = The expert found a way to win with these cards.
daily-choices = { $sound ->
        [one] { $sound } good choice
       *[other] { $sound } good choices
    } out of { $choices }{ $hints ->
        [0] { "" }
        [one] , plus one with the coach’s help
       *[other] , plus { $hints } with the coach’s help
    }
daily-share = Tell your friends
    .title = Bornes, { $date }
    .about = It gives no card away. Each mark is a fifth of your race: { $sound } no mistake, { $slip } a slip, { $costly } a costly one.
daily-streak = { $days ->
        [0] No streak yet
        [one] Streak: 1 day
       *[other] Streak: { $days } days
    }
    .best = { $days ->
        [one] Your best is 1 day.
       *[other] Your best is { $days } days.
    }
daily-status =
    .future = To come
    .open = Not played
    .begun = Begun
    .given-up = Given up
    .played = Played
    .late = Played late
daily-calendar = Any past day can be played. Today’s and yesterday’s count for your streak.
daily-club-alone = Nobody else in your club has played this day yet.

## Puzzles

puzzles = Puzzles
    .about = One position. What do you play?
puzzle-question = What do you play?
puzzle-play = Play
puzzle-choose = Choose your puzzles
puzzle-any = Chosen for you
puzzle-own = From your own games
puzzle-theme = Theme
    .coup = Safeties: hold for the coup, or play
    .finish = The exact finish
    .dead = Dead cards, and what to keep
    .attack = Whom to attack, and when
    .extend = Extend or finish
    .timing = Drive or wait
puzzle-difficulty = Difficulty
    .easy = Easy
    .medium = Tricky
    .hard = Hard
puzzle-solved = { $solved } solved out of { $all }
puzzle-right = Well played!
puzzle-wrong = There was a better move.
puzzle-yours = You chose: { $played }.
    .as-good = You chose: { $played }. That is about as good as the best.
puzzle-best = The best move: { $best }.
puzzle-why = Why is it better than “{ $other }”? { $reason }
puzzle-context =
    .extension = Going on takes { $needed } more, and the distances in your hand come to { $held }.
    .near-goal = { $name }: already { $score } points out of { $goal }.
    .unseen = { $card } cards still out: { $count }.
    .no-coup = No coup fourré can answer it.
    .safety = It also draws you another card at once.
    .guarded = You have already played { $card }.
puzzle-gain = { $chances ->
    [one] one more game in 100
   *[other] { $chances } more games in 100
}
puzzle-proof =
    .solved = The coach tried every way to the last card: it wins at least { puzzle-gain } than any other move.
    .played-out = The coach played on from here again and again: it wins at least { puzzle-gain } than any other move.
    .own = In your game, you chose “{ $played }”. That cost about { $chances } chances in 100 of winning.
puzzle-cards =
    .held = What matters in your hand
    .unseen = Still out
    .gone = Already played or discarded
    .rival = Your rival must hold
puzzle-next = Next puzzle
puzzle-none = There is no puzzle of this kind for now. When you finish a game, its costliest mistake becomes one.
puzzle-unknown = There is no such puzzle.

## The rating, and habits

rating = Your rating
    .doubt = Give or take { $margin }, from { $games ->
        [one] one game
       *[other] your last { $games } games
    }.
    .nearest = The nearest level: { $level }.
    .too-soon = Finish a game or two, and the coach will give you one.
    .about = It comes from your choices, not from who won. Hinted moves, second tries and games uploaded for review don’t count.
habits = Your habits
    .too-soon = { $games ->
        [one] Finish one more game, and the coach will look for them.
       *[other] Finish { $games } more games, and the coach will look for them.
    }
    .none = No costly habit stands out.
    .example = You chose: { $played }. Better: { $best }.
habits-cost = It has cost you about one game in { $games }.
habit-early-safety = You play safeties too early.
    .mended = Mended: you no longer play safeties too early.
habit-late-safety = You hold on to safeties too long.
    .mended = Mended: you no longer hold on to safeties too long.
habit-missed-finish = You miss the best way to the finish.
    .mended = Mended: you now plan your finish.
habit-kept-dead-card = You keep cards that can never be played.
    .mended = Mended: you now throw away dead cards first.
habit-wrong-discard = You throw away cards that you will need.
    .mended = Mended: you now keep the cards that you will need.
habit-missed-attack = You pass up good attacks.
    .mended = Mended: you now attack when it pays.
habit-wrong-target = You attack the wrong car.
    .mended = Mended: you now attack the right car.
habit-wrong-extension = You misjudge when to extend the trip.
    .mended = Mended: you now know when to extend the trip.
habit-held-back = You discard when you should get on with the race.
    .mended = Mended: you now get on with the race.
habit-hasty = You play cards that would be better kept for later.
    .mended = Mended: you now wait for the right moment.

## Same cards, your turn

same-title = Same cards, your turn
same-offer = Let a friend play these very deals against the same opponents, then compare.
same-signature = Your name, as they will see it
same-link = The link for your friend
same-invitation = { $name } played this game against the computer ({ $levels }). You get the same deals. Can you do better?
same-play = Take the wheel
same-trust = Only your first try counts. No peeking at their game first!
same-again = Play again, for fun
same-resume = Go on with your try
same-counted = Your first try is the one that counts.
same-sent = These are your deals. Everyone’s first try shows here.
same-nobody = Nobody else has played them yet.
same-standings = Everyone’s first try
same-page = The challenge’s page
same-send-back = This link carries the results. Send it back, or on to others.
same-you = { $name } (you)
same-unfinished = Not finished
same-won = { $hands ->
    [one] Won in one hand
   *[other] Won in { $hands } hands
}
same-lost = { $hands ->
    [one] Lost in one hand
   *[other] Lost in { $hands } hands
}
same-damaged = This link is not whole. Ask your friend to send it again.
same-better = The better drive: { $name }!
same-tie = A dead heat!

## Reviewing a game

review-title = Game review
review-nothing-yet = There is nothing to review until a hand is finished.
review-so-far = { $hands ->
    [one] One hand is finished so far.
   *[other] { $hands } hands are finished so far.
}
review-back = Back to the table
review-share = Share or keep
review-link = The link to this review
review-moves = The game, move by move
review-previous-hand = Back a hand
review-previous = Previous move
review-next = Next move
review-next-hand = Next hand
review-face-up = All cards face up
review-seen-by = Seen by
review-place = Hand { $hand }, move { $number } of { $moves }
review-place-end = End of hand { $hand }
review-retry = Try again from here
review-pending = The coach is going over the game…
review-too-long = Here the coach goes over games of up to { $hands } hands. For this one, download the record and run:
review-luck = Luck or skill?
review-mistakes = The costliest mistakes
review-playing-out = The coach is checking these by playing them out…
review-played-out = The coach checked these by playing them out.
review-stand-in = A stand-in made this move.
review-turning-points = Turning points
    .about = The biggest swings, from the cards and the choices together.
review-chances = { $who ->
    [you] Your chance of winning
    [ours] Your team’s chance of winning
   *[other] Chance of winning for { $name }
}
review-change = From { $before } to { $after }.
review-new-deal = The next hand is dealt.
review-draws = { $who ->
    [you] You draw { $cards }.
   *[other] { $name } draws { $cards }.
}
review-best = The coach would have done the same.
review-fine = About as good as the best move.
review-options = The chance of winning after each move
    .chosen = (played)

## The table in the browser

table-title = At the table
table-menu = Table menu
table-road = The race
table-your-cards = Your cards
table-draw = Draw
table-discards = Discards
table-no-moves = The cards are dealt.
table-play-one = Pick a card to play.
table-discard-one = Nothing to play: discard a card.
table-drawn = You draw { $card }.
table-blocked = { $card }, can’t be played now
table-discard-playable = You could play { $card }. Throw it away?
table-take-back = Take back
    .done = Move taken back.
table-question = { $question } Your choices: { $answers }.
table-choose-target = Pick the car that gets it.
table-target = Play it on { $name }
table-play = Play
table-tap-again = Tap it again to play it.
table-discard = Discard
table-choose-discard = Pick the card to throw away.
table-how-to-discard = To get rid of it, press Discard.
table-now-discard = Now press Discard.
table-discard-safety = { $card } is a safety: you can always play it, and then you play again. Throw it away?
table-discard-finisher = { $card } is exactly what you need to finish the trip. Throw it away?
table-discard-enough = { $card } is enough to finish the trip. Throw it away?
table-think-again = Think again
table-do-it = Do it anyway
table-next-move = Next move
table-hint = Hint
    .wait = Ask for a hint when it is your turn.
    .forbidden = The host has not allowed hints at this table.
table-read = Read out the table
table-rules = Rules and scoring
table-sound = Sound
table-settings = Settings
table-scores = Scores
table-history = Moves of this hand
table-all-moves = All moves
table-newest-first = The latest comes first.
table-counter = Card counter
table-counter-about = How many of each card you have not seen yet. A cross marks a card that can’t help you again in this hand.
table-counter-forbidden = The card counter is off, as the host has not allowed hints at this table.
table-counter-reshuffled = Played cards that were shuffled back count as not seen.
table-counter-card = { $card }: { $count } of { $copies } not seen.
table-useless = No more use to you.
table-about-tow = Nobody stays stuck for long! If your car is stuck for { $tow ->
        [one] one turn
       *[other] { $tow } turns
    }, the tow truck puts it back on the road.
table-single-race = Race
table-finish = Finish!
table-reconnecting = Connection lost. Reconnecting…
table-reconnected = Connected again.

## After a hand

table-race = The race to { $goal }
table-next-hand = Next hand
table-waiting-for = Waiting for { $names }.
table-deal-anyway = Deal anyway
table-play-again = Play again
table-join-rematch = Join the rematch
table-review = Review
table-same-cards = Dare a friend
table-compare = Compare
table-deal = The whole deal
table-deal-left = Left in hand
table-deal-dealt = As dealt
table-deal-drawn = Drawn, in order
table-deal-redrawn = Drawn after reshuffle { $number }
table-deal-undrawn = Never drawn

## The people at a table

table-players = Players
table-computer = Computer: { $level }
# Odile
remark-0 =
    .hit = Well, really! At my age!
    .attacks = Mind how you go, dear.
    .coup = I was driving before you were born.
    .speeds = Hold on to your hats!
# Gaston
remark-1 =
    .hit = By my moustache!
    .attacks = A thousand pardons!
    .coup = En garde!
    .speeds = Make way for Gaston!
# Colette
remark-2 =
    .hit = And the beach is waiting!
    .attacks = Enjoy the view, darling.
    .coup = Not today, darling.
    .speeds = I can smell the sea!
# Marcel
remark-3 =
    .hit = Where did I put my spanner?
    .attacks = Time for your picnic.
    .coup = I built this car myself.
    .speeds = Listen to that engine!
# Simone
remark-4 =
    .hit = Just a little turbulence.
    .attacks = You are grounded!
    .coup = Loop the loop!
    .speeds = Ready for take-off!
# Lucien
remark-5 =
    .hit = How very tiresome.
    .attacks = Terribly sorry, old friend.
    .coup = Touché, I believe.
    .speeds = Oh, my hat!
table-code = Table code:
table-watching = You are watching.
table-here = Here
    .news = { $name } is here.
table-away = Away
    .news = { $name } is away.
table-stood-in = A computer is standing in
    .news = A computer is standing in for { $name }.
    .you = A computer is playing for you.
table-return = Take my seat back
    .named = { $name } is back
table-waiting-long = The table has been waiting for { $name }.
table-stand-in = Let a computer stand in
table-break = Take a break
table-paused = The game is paused until a player comes back.
table-seconds-left = Seconds left:
table-hurry = Time is nearly up.
table-chosen-for-you = Then the choice is made for you.
table-pass-device = Pass the device to { $name }.
table-uncover = Show my cards
table-move-seat = Play on another device
table-link-about = Scan this with your other device, or open the link there. It works once. Keep it to yourself: whoever opens it sees your cards.
table-link = Private link
table-react = React
table-emote-hello = Hello!
table-emote-well_played = Well played!
table-emote-ouch = Ouch!
table-emote-laugh = Ha ha!
table-emote-sorry = Sorry!
table-emote-thanks = Thanks!

table-invite = Invite someone
    .about = Whoever opens the link can watch, or ask for their own seat or a computer’s.
table-preview = Come and play Mille Bornes
    .about = A table is open. Nothing to install, and no account.
table-secret = Keep a safety secret
    .about = If you are attacked while you hold the right safety, you get a coup fourré. Tick a safety to take the hit instead: nobody will know that you have it. This lasts until the end of the hand.
    .kept = { $card } stays secret: no coup fourré in this hand.
    .called = { $card } is ready for a coup fourré.

## Asking for a seat

seat-ask = Ask for a seat
    .about = One of the players lets you in.
    .own = Were you playing on another device?
    .person = I am { $name }
    .new = New here? Take a computer’s place.
    .computer = Play instead of { $name }
    .full = New here? Every seat is taken, but you can stay and watch.
seat-request =
    .away = Someone asks for { $name }’s seat. Let them in only if it is { $name }: they will see those cards.
    .present = Someone asks for { $name }’s seat, but { $name } is still connected. Ask { $name } first: they would see those cards.
    .yours = Someone asks for your seat. Let them in only if it is you: they will see your cards.
    .computer = { $name } asks to play instead of the computer { $computer }.
    .waiting = You have asked for a seat. Waiting for a player to let you in…
    .refused = The players did not let you in. You can stay and watch.
    .joined = { $name } joins the game, let in by { $by }.
    .moved = { $name } is on a new device, let in by { $by }.
seat-let-in = Let them in
seat-turn-away = Refuse
seat-removed = You have been removed from this table.
seat-link = { $count ->
    [one] This link gives this device the seat of { $names }, and its cards.
   *[other] This link gives this device the seats of { $names }, and their cards.
}
    .seated = You already play here as { $names }. This device would show both hands, by turns: go on only if you are to share it.
    .take = Play as { $names }
    .share = Share this device

## A rematch

rematch-wanted = { $name } wants a rematch.
rematch-decline = No thanks
rematch-declined = { $name } is not playing again.
    .you = You have said no to the rematch.
rematch-expected = Not here yet
rematch-start = Start without waiting
    .about = A computer plays for anyone who is not here yet, until they come.
rematch-waiting = The cards are dealt as soon as everyone is here.
## Settings at the table

table-pace = The computer’s pace
    .slow = Slow
    .steady = Steady
    .brisk = Brisk
    .fast = Fast
table-wait-for-me = Wait for me after each move
table-turn-clock = Time for a turn
    .seconds = { $seconds ->
        [0] No limit
       *[other] { $seconds } s
    }
table-allow-hints = Allow hints
table-this-device = On this device
table-setting-second-tap = Tap twice to play
    .about = The first tap only lifts the card.
table-setting-take-back = Time to take a move back
    .about = Alone against computers, each move waits a moment.
table-setting-counter = Card counter
    .about = Shows what has not been seen, and marks useless cards.
table-setting-tutor = Tutor
    .about = Speaks up before a costly mistake, where hints are allowed.
table-setting-remarks = Remarks
    .about = The computers say what they think of a move.
table-setting-sound = Sound
    .about = Quiet sounds for cards and cars.
table-setting-shortcuts = Keyboard shortcuts
    .about = Single keys, such as D to discard.
table-keys = List of shortcuts
table-key-card = Pick that card; for a hazard, then that car
table-key-arrows = Go from card to card
table-key-discard = Discard the card that you are on
table-key-next = Next move, next hand, or show my cards
table-keys-about = Enter or Space presses a button, and Escape puts a card back. These work with shortcuts off too.

## The lesson

learn-title = Learn to play
learn-short = Lesson
learn-teacher = Colette
learn-not-that = Not this time. Try this: { $wanted }.
learn-go = Let’s race! The first to drive exactly 400 { unit } wins. A car needs a green light to start: pick your Go.
learn-distance = You’re rolling! Each turn you draw one card and play one. Blue cards drive your car: play a 100.
learn-remedy = A Flat Tire! Red cards are hazards, and they stop you. Each has a green remedy: play your Spare Tire.
learn-restart = Fixed! After a repair, you need a green light again. Play your Go.
learn-limit = A Speed Limit! You can still drive, but only with 25 or 50. Play your 50.
learn-discard = Nothing can be played, so throw a card away. You have two Gasolines: pick one, then press Discard.
learn-end-of-limit = You drew an End of Limit. Play it, and you can drive fast again.
learn-hazard = I’m ahead! But you have a hazard too. Play your Stop on my car.
learn-safety = Gold cards are safeties. With Extra Tank you can never run out of gas, and you play again. Play it!
learn-keep = Another safety! Keep this one as a surprise. Play your 200.
learn-coup = The hazard vanishes, you score 300 extra points, and it’s your turn.
learn-finish = Bravo! Only 50 { unit } to go. You must arrive exactly, so 75 and 100 are too far. Play your 50.
learn-done = That’s the whole game! A real trip is 1000 { unit }, and you play hands until someone has 5000 points.
learn-again = Once more
learn-play = Play a game

## The terminal

terminal-saved = Your game is saved. To go on with it: bornes play
terminal-seat-kept = Your seat is kept. To come back: bornes join { $url }
terminal-table-kept = The table is saved, and closed until you open it again: bornes host
terminal-link = Link: { $url }
terminal-code = Code, for “Join a game”: { $code }
terminal-guest = Guest
terminal-full = Every seat at that table is taken. To ask for your own or a computer’s, add --ask. To look on, add --watch.
terminal-nothing-to-ask = No seat at that table bears your name, and no computer’s can be taken. Give the name with --name.
terminal-no-safety = You hold no safety to keep secret. Alone, you are asked when the time comes.
terminal-only-the-call = With friends, the wait has shown your safety already. Next time, type secret and its name beforehand.
terminal-secret-about = Press a safety’s number to change that. If you are attacked while it is secret, you take the hit, and nobody knows that you have it.
terminal-secret-how = To change that, type secret and the card’s name.
terminal-secrets = Secret
terminal-unreachable = { $server } can’t be reached: { $cause }
terminal-password = This server needs a name and a password in its link: https://NAME:PASSWORD@…
terminal-foreign = That address doesn’t answer as a Bornes server does. Check the link, and whether it starts with http or https.
terminal-fault = Bornes has broken down. Every move so far is saved.
terminal-not-started = The game has not started yet.
terminal-dealing = The next hand is about to be dealt.
terminal-tally = Games against the computer
terminal-so-far = Hand { $number } so far
terminal-new = New game
terminal-move-number = Move { $number }
terminal-pace-instant = Instant

## The terminal, in plain lines

terminal-resume-it = Resume it? Type yes or no.
terminal-type-help = Type help to hear what you can type.
terminal-daily-saved = Your race is saved. Run the same command to go on with it.
terminal-daily-more = For another day, add its date: bornes daily 2026-12-25
terminal-puzzle = Puzzle { $id }: { $caption }
terminal-puzzle-help = Type a move or its number. Or type count, last, table, rules or quit.
terminal-puzzle-next = Press Enter for the next puzzle, or type quit.
terminal-your-move = Your move?
terminal-ready = Ready for the next hand
terminal-offer = { $offer }: type { $word }.
terminal-no-such-number = { $count ->
    [one] The only choice is number 1.
   *[other] Type a number from 1 to { $count }. For a distance card, put play before it, as in play 100.
}
terminal-not-understood = That is not a move or a command. Type a number from the list, a card’s name, or help.
terminal-did-you-mean = That is not a card. Did you mean { $card }?
terminal-on-whom = Who gets it? Type { $card } and a name: { $targets }.
terminal-why-what = Put a card after why, as in why 100.
terminal-playable = You can play it.
terminal-react-how = After { $word }, type one of these: { $emotes }
terminal-use-host = This game is against the computer. To play with friends: bornes host
terminal-still-serving = The others can read the scores for as long as this stays open. Press Enter to close the table.
terminal-seat-how = Type seat, its number, and free or a level, as in seat 2 hard. Or swap and two numbers, as in swap 1 3.
terminal-set-how = Type set alone for the list. Then set, a number or a name from it, and a value, as in set rules road trip.
terminal-lobby-help =
    invite: the link and the code for the others.
    seats: who sits where.
    swap 1 3: those two seats change places.
    seat 2 hard: a computer takes that seat. With free, it is for a person, and whoever sat there is removed.
    set: the rules, the clock and hints, and how to change them.
    rules: the rules and the scoring.
    start: the host starts the game. Computers take the free seats.
    quit: leave.
terminal-help =
    To move, type its number in the list, or say it: go, play 100, discard 25, stop on Colette.
    A number alone always means the list, and never a card.
    table: every car, the piles and your cards.
    hand: your cards.
    score: the points so far.
    last: the latest moves.
    moves: the list again.
    why, then a card: what it does, or why it can’t be played.
    count: the cards that you have not seen.
    secret, then a safety: with friends, keep it hidden instead of calling a coup fourré.
    hint: the coach’s advice.
    review: what the coach thinks of your last hand.
    rules: the rules and the scoring.
    invite: the link to a table with friends.
    say, then hello or thanks: a word to the other players.
    quit: leave. Every move is already saved.

# What can be typed, separated by commas. Every language's words are understood at all times, so
# no word may mean something else in another language.
terminal-word =
    .play = play, use, u
    .discard = discard, d, drop, throw, throw away
    .on = on, to, at
    .coup = coup, coup fourré
    .pass = pass, keep
    .extend = extend, extension
    .finish = finish
    .ready = ready, next hand
    .yes = yes, y
    .no = no, n
    .new = new, new game
    .resume = resume
    .table = table, t
    .hand = hand, cards
    .score = score, scores, s
    .last = last, l
    .moves = moves, list, m
    .why = why, why not
    .count = count, counter
    .hint = hint, h
    .review = review
    .rules = rules
    .help = help
    .quit = quit, exit, q
    .react = say, react
    .invite = invite, link
    .seat = seat, seats
    .free = free
    .swap = swap
    .set = set, settings
    .start = start
    .deal = deal
    .admit = admit, let in
    .refuse = refuse
    .again = again, rematch
    .decline = decline
    .secret = secret
    .replace = replace
    .return = return
    .next = next

# Other names that people call the cards by.
terminal-nicknames =
    .accident = crash
    .out_of_gas = out of fuel
    .flat_tire = flat, flat tyre
    .speed_limit = limit
    .stop = red light, red
    .repairs = repair
    .gasoline = gas, fuel, petrol
    .spare_tire = spare, spare tyre
    .end_of_limit = end limit, end of speed limit
    .go = roll, green light, green
    .driving_ace = ace
    .extra_tank = tank, fuel tank
    .puncture_proof = punctureproof
    .right_of_way = priority

## The terminal, on a full screen

terminal-too-small = The window is too small: it is { $now }, and the table needs { $least }. Enlarge it, or press q and start again with --plain.
terminal-your-turn = Your turn
terminal-play-one = Press a card’s number to play it, or d to discard.
terminal-discard-one = Nothing to play. Press d, then a card’s number, to discard it.
terminal-new-card = new
terminal-tow = { $turns ->
    [0] Tow now
   *[other] Tow in { $turns }
}
terminal-points = Points
terminal-sorted = Your cards are sorted by kind.
terminal-unsorted = Your cards are in the order that they came.
terminal-level = Level of the computer
terminal-saved-games = Saved games
terminal-settings = Settings
terminal-apply = Use these
terminal-move = Move
terminal-swap = Change places
terminal-remove = Remove
terminal-pick-seat = Go to the other seat with the arrows.
terminal-follow = Do that
terminal-quit = Quit
terminal-counter = Counter
terminal-moves = Moves
terminal-keys = Keys
terminal-keys-about = A click on a card, a car or a key in the bottom row does the same. Beside a car, (50) is a Speed Limit, and a star marks a coup fourré. From BSD mille, u and d with a number or p work as they always have.
terminal-key =
    .enter = Enter
    .escape = Esc
    .space = Space
terminal-key-card = Play that card, or see why it can’t be played
terminal-key-arrows = Go from card to card, and play the one that is lifted
terminal-key-discard = Discard: then press the card’s number, or Enter
terminal-key-table = The table in words, and who is playing
terminal-key-order = Sort your cards, or keep them in the order that they came
terminal-key-new = New game: level, players, teams and rules
terminal-key-redraw = Draw the screen again
terminal-key-quit = Quit. Every move is already saved

# The safeties, where there is little room. Their first letters must differ.
terminal-safety =
    .driving_ace = Ace
    .extra_tank = Tank
    .puncture_proof = Proof
    .right_of_way = Way
