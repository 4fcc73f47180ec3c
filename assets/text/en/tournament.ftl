## Tournament

tournament-title = AI tournament
tournament-pitch = The strategies play each other thousands of times. Which is the best?
tournament-rules = The rules and the bots are those of your settings.
tournament-entrants = Entrants
tournament-games = Games per pair
tournament-needs-two = Choose at least two entrants.
tournament-scores = Score in %, overall and against each
tournament-guesses = Mean number of guesses
tournament-chart = As the games add up
tournament-over = The tournament is over.
tournament-stopped = The tournament was stopped.
tournament-forfeits = { $name } has forfeited { $count ->
        [one] once
       *[other] { $count } times
    }: the help says why.
games-played = Games: { $played } of { $planned }
seed-is = seed { $seed }
about-tournament = Each entrant meets every other, and starts half of the games. A win is worth a point, and a draw half a point. The ± sign gives the margin of error, at 95%. Choose a cell with the arrows, then press Enter to watch that pair play.
about-solo = All the entrants look for the same numbers, and the one that needs the fewest guesses wins. The ± sign gives the margin of error, at 95%. The chart's axis is logarithmic.
