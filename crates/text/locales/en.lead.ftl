
## Starting the server

serve-open = To play, open { $url }
serve-stop = Keep this window open while you play. Ctrl-C stops Bornes, and games are saved.
serve-phones = On a phone that is on the same network, scan this code or open { $url }
serve-no-network = This computer is not on any network, so phones can’t join yet.

## Why a request was refused, by the API’s error code

refusal-unreadable = That request could not be read. Reload the page and try again.
refusal-not_seated = You don’t have a seat at this table.
refusal-foreign_site = Another site asked for this, so it was refused.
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
refusal-too_large = That is too large to send. A game’s file can be 4 MiB at most.
refusal-illegal_move = That move isn’t allowed right now.
refusal-unknown_move = That is not a move.
refusal-bad_rules = Those rules don’t make a game.
refusal-bad_name = A name has 1 to 40 characters, on one line.
refusal-bad_value = One of those choices isn’t possible.
refusal-too_few_seats = There are more people at the table than that.
refusal-no_human = At least one seat must be for a person.
refusal-known_deals = Cards that are already known can only be played alone.
refusal-too_many = Too much is being asked from this network. Wait a moment and try again.
refusal-fault = Something went wrong on the server. Try again.
refusal-store = The game couldn’t be saved, so nothing has changed. The disk may be full. Try again in a moment.
refusal-busy = The server is busy. Try again in a moment.
