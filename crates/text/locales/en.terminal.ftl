
## The terminal

terminal-saved = Your game is saved. To go on with it: bornes play
terminal-seat-kept = Your seat is kept. To come back: bornes join { $url }
terminal-guest = Guest
terminal-full = Every seat at that table is taken. To look on, add --watch.
terminal-unreachable = { $server } can't be reached: { $cause }
terminal-foreign = That address doesn't answer as a Bornes server does. Check the link, and whether it starts with http or https.
terminal-fault = Bornes has broken down. Every move so far is saved.
terminal-not-started = The game has not started yet.
terminal-dealing = The next hand is about to be dealt.
terminal-tally = Games against the computer
terminal-so-far = Hand { $number } so far
terminal-new = New game
terminal-no-hints = The host has not allowed hints at this table.
terminal-move-number = Move { $number }
terminal-pace-instant = Instant

## The terminal, in plain lines

terminal-resume-it = Resume it? Type yes or no.
terminal-type-help = Type help to hear what you can type.
terminal-your-move = Your move?
terminal-ready = Ready for the next hand
terminal-offer = { $offer }: type { $word }.
terminal-no-such-number = { $count ->
    [one] The only choice is number 1.
   *[other] Type a number from 1 to { $count }. For a distance card, put play before it, as in play 100.
}
terminal-not-understood = That is not a move or a command. Type a number from the list, a card's name, or help.
terminal-did-you-mean = That is not a card. Did you mean { $card }?
terminal-on-whom = Who gets it? Type { $card } and a name: { $targets }.
terminal-why-what = Put a card after why, as in why 100.
terminal-playable = You can play it.
terminal-react-how = After { $word }, type one of these: { $emotes }
terminal-help =
    To move, type its number in the list, or say it: go, play 100, discard 25, stop on Colette.
    A number alone always means the list, and never a card.
    table: every car, the piles and your cards.
    hand: your cards.
    score: the points so far.
    last: the latest moves.
    moves: the list again.
    why, then a card: what it does, or why it can't be played.
    count: the cards that you have not seen.
    hint: the coach's advice.
    review: what the coach thinks of your last hand.
    rules: the rules and the scoring.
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
    .start = start
    .deal = deal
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
terminal-play-one = Press a card's number to play it, or d to discard.
terminal-discard-one = Nothing to play. Press d, then a card's number, to discard it.
terminal-new-card = new
terminal-points = Points
terminal-sorted = Your cards are sorted by kind.
terminal-unsorted = Your cards are in the order that they came.
terminal-level = Level of the computer
terminal-yes = Yes
terminal-no = No
terminal-saved-games = Saved games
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
terminal-key-card = Play that card, or see why it can't be played
terminal-key-arrows = Go from card to card, and play the one that is lifted
terminal-key-discard = Discard: then press the card's number, or Enter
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
