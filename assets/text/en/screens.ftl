## Keys

key-enter = Enter
key-space = Space
key-escape = Esc
key-delete = Del
do-abandon = abandon
do-back = back
do-cancel = cancel
do-change = change
do-choose = choose
do-close = close
do-compare = compare
do-confirm = confirm
do-details = details
do-forget = forget
do-go-on = go on
do-help = help
do-hide = hide
do-hint = hint
do-menu = menu
do-move = move
do-next-challenge = next challenge
do-next-field = next field
do-next-mistake = next mistake
do-next-round = next round
do-open = open
do-opponent = choose the opponent
do-other-game = other game
do-pause = pause
do-pause-or-quit = pause   Ctrl-C quit
do-play = play
do-play-from-here = play from here
do-quit = quit
do-redo = redo
do-rename = rename
do-replay = replay
do-reset = forget all
do-resume = resume
do-review = review
do-scroll = scroll
do-show = demo
do-solution = solution
do-step = step
do-stop = stop
do-suspend = suspend
do-train = train
do-trainer = trainer
do-type = type
do-undo = undo
do-watch = watch
do-why = why

## Around every screen

help-title = Help
warning-title = Warning
window-too-small = The window is too small ({ $columns }×{ $rows }). Enlarge it to { $least_columns }×{ $least_rows }: nothing is lost.
thinking = Thinking
paused = Paused

## Menu

menu-continue = Continue
menu-quest = Secrets
menu-tournament = Contest
menu-learner = Machine
menu-history = Scores
menu-name = Name
menu-quit = Quit
menu-quit-pitch = A game in progress is always saved.
menu-other-language = Français
menu-language-pitch = Appuyez sur Entrée pour jouer en français.
leave-title = Leave?
leave-question = What you have done here will not be kept.
do-leave = leave
abandon-question = Do you want to abandon this game? It will not be recorded.

## Set-up and settings

setup-start = Start
setup-game = Game
setup-guesser = Who guesses
setup-players = Players
setup-player-count = { $count ->
        [one] one
       *[other] two
    }
setup-name = Your name
setup-preset = Preset
preset-name-custom = Custom
settings-title = Settings
settings-pitch = Choose the language, the theme, the levels and the rules of each game.
setting-label-language = Language
setting-label-theme = Theme
setting-label-colours = Colours
setting-label-characters = Characters
setting-label-animation = Animation
setting-label-pace = Computer's pace
setting-label-mouse = Mouse
setting-label-slip = Medium's mistakes
setting-label-level = Level
setting-label-first = Who starts
setting-help-language = On automatic, jeux speaks the system's language. Each setting is saved as soon as you change it.
setting-help-theme = Choose the projector theme if the picture is washed out.
setting-help-colours = Change this if the colours look wrong. With 16 colours or none, the theme has no effect.
setting-help-characters = Change this if you see boxes or question marks.
setting-help-animation = Without animation, the computer also plays without a pause.
setting-help-pace = This sets how long the computer shows its move before making it.
setting-help-mouse = Turn the mouse off if you want to select text in the terminal.
setting-help-slip = In chocolate and matches, the medium level plays this share of its moves at random.
setting-help-level = Choose how well the computer plays. At the perfect level, it never makes a mistake.
setting-help-first = Choose who makes the first move.
value-word-yes = yes
value-word-no = no
value-word-auto = automatic
value-word-fr = français
value-word-en = English
value-word-dark = dark
value-word-light = light
value-word-contrast = projector
value-word-millions = 16 million
value-word-none = none
value-word-unicode = Unicode
value-word-ascii = ASCII
value-word-console = console
value-word-normal = normal
value-word-slow = slow
value-word-fast = fast
value-word-human = you
value-word-computer = the computer
value-word-random = at random

## Playing

is-playing = { $name } is playing…
is-thinking = { $name } is thinking
banner-yours = Your turn
banner-over = The end
banner-won = Victory!
banner-lost = Defeat
banner-draw = Draw
banner-cheat = Cheat!
lens-has-no-choice = There is no move to explain here.
hint-more = (Press i for more.)
nothing-to-undo = There is nothing to undo.
nothing-to-redo = There is nothing to redo.
about-assistance = If you ask for a hint, open the lens or undo a move, the game is counted apart, as an assisted game.
pause-resume = Resume
pause-hint = A hint
pause-show-lens = Show me why
pause-hide-lens = Hide the lens
pause-undo = Undo my move
pause-redo = Redo my move
pause-rules = The rules
pause-leave = Leave the game
end-again = Play again
end-review = Review
end-menu = Menu

## Replay and review

replay-title = Replay
replay-moves = Moves
replay-move = Move { $number }
review-points = lead
review-banner-best = Well played
review-banner-imprecise = Not the best
review-banner-blunder = The mistake
review-banner-lost = Too late
review-banner-better = The right move
about-replay = Step through the game with the arrows: each move is shown just before it is made. You can play on from any move; that counts as an assisted game.
about-review = In the review, the bars show who was winning. ✓ marks a best move, ✗ a win given away, ? an imprecise move, and · a position that was already lost. At dice, luck is the part of the lead that the choices do not explain.

## Challenges

challenges-title = Challenges
challenge-streak = Streak { $streak } · best { $best }
challenge-ask = Find the winning move.
challenge-right = Well done!
challenge-wrong = Missed!
challenge-solution = Here is the answer.
challenge-reply = To win, your opponent can { $choice }.

## History

history-title = History
history-pitch = See the leaderboard and each player's record, or replay a game.
history-players = Leaderboard
history-leader = { $name } leads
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

## The machine that learns

learner-title = The machine that learns
learner-short-title = It learns
learner-pitch = It has nothing but cups and beads. Watch it learn to win.
about-learner = The machine has a cup for each number of matches. It draws a bead, whose colour says how many to take. If it wins, it doubles the beads that it drew; if it loses, it throws them away. An empty cup is refilled.
about-training = Play against it, or let a trainer take your seat, for one move or for 500 games at speed. On the chart, the dotted line shows what perfect play wins against that trainer.
learner-trainer = Trainer (↑↓): { $level }
learner-cups = Its cups
learner-curve = Wins: { $wins } of { $games }
learner-perfect-play = perfect play
learner-untrained = It knows nothing
learner-banner = { $games } { $games ->
        [one] game
       *[other] games
    }
learner-drew = From cup { $cup } it drew a "take { $take }" bead.
learner-your-turn = It is your turn.
learner-its-turn = The machine draws a bead…
learner-training = It is training against the { $level } level…
learner-gains = It doubles the beads that it drew.
learner-loses = It throws away the beads that it drew.
learner-won = The machine wins!
learner-lost = The machine loses.
learner-bad-habits = The easy level lets its mistakes go unpunished, so it may keep bad habits.
learner-takes-turns = They take turns to start, so even perfect play wins only { $share } here.
learner-ceiling = Against the { $level } level, perfect play wins { $share } of the games.
learner-train = Train it
learner-reset = Forget all
cups-left = matches
cups-take = take { $take }
