## Tournament

tournament-title = AI tournament
tournament-pitch = The strategies play each other thousands of times. Which is the best?
tournament-rules = The rules and the bots are those of your settings.
tournament-entrants = Entrants
tournament-games = Games per pair
tournament-needs-two = Choose at least two entrants.
tournament-scores = The more games they win, the faster they run.
tournament-guesses = The fewer guesses they need, the faster they run.
tournament-over = The tournament is over.
tournament-won = The tournament is over, and "{ $name }" has won.
tournament-stopped = The tournament was stopped.
tournament-forfeits = { $name } has forfeited { $count ->
        [one] once
       *[other] { $count } times
    }: the help says why.
games-played = Games: { $played } of { $planned }
seed-is = seed { $seed }
about-tournament = Each entrant meets every other, and starts half of the games. A win is worth a point, and a draw half a point. The ± sign gives the margin of error, at 95%. Choose an entrant and its opponent with the arrows, then press Enter to watch them play.
about-solo = All the entrants look for the same numbers, and the one that needs the fewest guesses wins. The figure is its mean number of guesses. The ± sign gives the margin of error, at 95%.
tournament-paused = The tournament is paused.
tournament-shared = Too close!
