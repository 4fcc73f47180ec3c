## History

history-title = Scores
history-pitch = See the leaderboard and each player's record, or replay a game.
history-players = Leaderboard
history-games = Games
history-loading = Reading the history
history-empty = No game has been finished yet.
count-games = { $count } { $count ->
        [one] game
       *[other] games
    }
column-player = Player
column-wins = W
column-draws = D
column-losses = L
column-assisted = aided
column-date = Date
column-winner = Winner
short-date = %m-%d %R
record-two-players = two players
record-assisted = Assisted
record-streaks = Wins in a row: { $streak } (best { $best })
record-guesses = Mean guesses: { $guesses } (limit { $bound })
forget-question = Do you want to forget { $name }? Their games and stars will be erased for good. In games against another person, only the name will be erased.
rename-title = Rename
rename-label = New name
rename-question = Do you want to rename { $old } to { $new } in every game?
about-rename = Type a new name for { $name }, then press Enter.
record-no-game = { $name } has yet to finish a game without help.
record-wins = { $name } has won { $wins } { $wins ->
        [one] game
       *[other] games
    } out of { $games }.
history-won = { $winner } won against { $loser }.
history-drawn = { $first } drew with { $second }.
