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
table-choose-target = Pick the car that gets it.
table-target = Play it on { $name }
table-play = Play
table-tap-again = Tap it again to play it.
table-discard = Discard
table-choose-discard = Pick the card to throw away.
table-now-discard = Now press Discard.
table-discard-safety = { $card } is a safety: you can always play it, and then you play again. Throw it away?
table-discard-finisher = { $card } is exactly what you need to finish the trip. Throw it away?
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
table-counter-card = { $card }: { $count } of { $copies } not seen.
table-useless = No more use to you.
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
table-deal-undrawn = Never drawn

## The people at a table

table-players = Players
table-computer = Computer: { $level }
table-watching = You are watching.
table-here = Here
    .news = { $name } is here.
table-away = Away
    .news = { $name } is away.
table-stood-in = A computer is standing in
    .news = A computer is standing in for { $name }.
    .you = A computer is playing for you.
table-return = Take my seat back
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
table-setting-counter = Card counter
    .about = Shows what has not been seen, and marks useless cards.
table-setting-tutor = Tutor
    .about = Speaks up before a costly mistake, where hints are allowed.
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
