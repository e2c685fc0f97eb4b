## Around every page

site-description = Mille Bornes, the French racing card game. Play alone or with family, with no account.
site-colophon = Bornes is free software, and is not affiliated with the publishers of Mille Bornes.
site-skip = Skip to the content
site-nav = Pages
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
options-long-trip = With this many cars, the cards will almost always run out before anyone drives { distance }.
options-shorten = Race to { distance } instead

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
pad-unreadable = The hands kept in this browser can’t be read.

## Names and links

site-your-name = Your name
site-name-needed = Type a name first, so that the others know who it is.
site-computer = Computer ({ $level })
site-copy = Copy
site-share = Share the link
site-copied = The link is copied.
site-selected = The link is selected: now copy it.
site-only-here = This link works only on this computer. To let phones on your home network in, stop Bornes and start it again with:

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
start-resume = Your game is waiting
start-more-games = { $games ->
    [one] One more unfinished game
   *[other] { $games } more unfinished games
}
start-friends = Play with friends
    .about = Send a link. Nobody needs an account.
start-friends-next = Next you get a link to send. You can still change the seats and rules, and computers can fill the gaps.
start-friends-open = Open a table
start-join = Join a game
    .about = Type the code that a friend gave you.
start-code = The table’s code: six letters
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
lobby-qr = QR code of the link to this table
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
    .seconds = { $seconds ->
        [0] None
       *[other] { $seconds } seconds
    }
lobby-hints = Allow hints
    .about = Anyone may ask the coach for the best move.
    .allowed = Hints allowed
    .forbidden = No hints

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
games-upload = Upload a record
    .too-many = it holds more than { $limit } games, which is the most that can be uploaded at once
games-delete = Delete this game
    .own = It will be gone for good, and links to it will stop working.
    .shared = It will leave your list. The other players keep it until they delete it too.
    .confirm = Delete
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
    .figures = Lately each choice has cost you { $now } of winning chance, against { $before } before.
    .caption = What your choices cost in each game, oldest first. Lower is better.

## Same cards, your turn

same-title = Same cards, your turn
same-offer = Let a friend play these very deals against the same opponents, then compare.
same-signature = Your name, as they will see it
same-link = The link for your friend
same-invitation = { $name } played this game against the computer ({ $levels }). You get the same deals. Can you do better?
same-play = Take the wheel
same-trust = No peeking at their game first! If yours runs longer, fresh deals follow.
same-won = { $hands ->
    [one] Won in one hand
   *[other] Won in { $hands } hands
}
same-lost = { $hands ->
    [one] Lost in one hand
   *[other] Lost in { $hands } hands
}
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
review-turning-points = Turning points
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
