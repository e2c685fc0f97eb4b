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
