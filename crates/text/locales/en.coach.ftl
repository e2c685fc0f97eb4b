
## The coach

coach-advice = { $best }. { $reason }
coach-cost = { $chances ->
    [0] It costs less than 1 chance in 100 of winning the game.
    [one] It costs { $chances } chance in 100 of winning the game.
   *[other] It costs { $chances } chances in 100 of winning the game.
}
coach-mistake = { $chosen }? { $cost } Better: { $better }
coach-summary = { $luck ->
        [good] Luck was with { $name }
        [bad] Luck was against { $name }
       *[even] Luck was neither with nor against { $name }
    }, { $who ->
        [you] and you
        [ours] and you
       *[other] who
    } { $play ->
        [superb] played superbly
        [good] played well
        [fair] made a few slips
       *[loose] gave a good deal away
    }.
coach-figures = Chances in 100 of winning: { $luck } from luck, { $loss } from choices.
coach-rough = The coach has not practised these rules much, so its chances are rough.
coach-no-mistake = No mistakes worth the name.
coach-place = Hand { $hand }, move { $number }

## Why a move is good. "Still out" is in the draw pile, or in someone else's hand.

reason-wins-game = It wins the game!
reason-reaches-target = It takes you exactly to the finish.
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
    [speed_limit] It ends your { $card }, so big cards can be played again.
   *[other] You can’t drive until you fix this: { $card }.
}
reason-exact-route = After that, your cards make exactly the last { distance }.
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
reason-risks-coup = Attacking now risks a coup fourré: { $card } is still out.
reason-leaves-gap = Driving now would leave { distance }, which your cards can’t make exactly.
reason-wait-for-empty-pile = Finishing earns a bonus once the pile is empty, and it has { $count ->
        [one] one card
       *[other] { $count } cards
    } left.
