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
do-play = play
do-play-from-here = play from here
do-quit = quit
do-redo = redo
do-rename = rename
do-replay = replay
do-reset = reset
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

tagline = Four games. One secret each. Can you find it?
menu-continue = Continue
menu-quit = Quit
menu-quit-pitch = A game in progress is always saved.
menu-goodbye = Bye!
menu-other-language = Français
menu-language-pitch = Appuyez sur Entrée pour jouer en français.
menu-opponent = Opponent: { $level }
menu-record = { $wins } { $wins ->
        [one] win
       *[other] wins
    }, { $losses } { $losses ->
        [one] loss
       *[other] losses
    }
abandon-question = Abandon this game? It will not be recorded.

## Set-up and settings

setup-play = Play
setup-start = Start
setup-game = Game
setup-guesser = Who guesses
setup-players = Players
setup-player-count = { $count ->
        [one] one
       *[other] two
    }
setup-name = Your name
setup-opponent = Opponent
setup-preset = Preset
preset-name-custom = Custom
settings-title = Settings
settings-pitch = Language, theme, levels and the usual rules of each game.
setting-label-language = Language
setting-label-theme = Theme
setting-label-colours = Colours
setting-label-characters = Characters
setting-label-animation = Animation
setting-label-pace = Computer's pace
setting-label-mouse = Mouse
setting-label-slip = Mistakes at medium
setting-label-level = Level
setting-label-first = Who starts
setting-help-language = Automatic follows the system. Every change here is saved at once.
setting-help-theme = The projector theme is for a washed-out picture.
setting-help-colours = Change this if the colours look wrong. Sixteen and none ignore the theme.
setting-help-characters = Change this if you see boxes or question marks.
setting-help-animation = With none, the computer also plays without a pause.
setting-help-pace = How long it shows a move before making it.
setting-help-mouse = Turn it off to select text in the terminal.
setting-help-slip = How often medium plays at random, in chocolate and matches.
setting-help-level = How well the computer plays. Perfect never errs.
setting-help-first = Who makes the first move.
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

ask-next-round = Enter for the next round.
is-playing = { $name } is playing…
is-thinking = { $name } is thinking
banner-your-turn = Your turn, { $name }
banner-yours = Your turn
banner-plays = { $name } plays
banner-wait = Wait...
banner-point = Point: { $name }
banner-winning = Wins
banner-losing = Loses
banner-best = Best
banner-risky = Risky
banner-over = The end
banner-won = Victory!
banner-lost = Defeat
banner-draw = Draw
banner-cheat = Cheat!
why-nothing = There is no move to explain here.
hint-more = (i: more)
nothing-to-undo = There is nothing to undo.
nothing-to-redo = There is nothing to redo.
about-assistance = A game played with a hint, the Why panel or undo counts as assisted, apart from the others.
end-again = Play again
end-review = Review
end-menu = Menu

## Replay and review

replay-title = Replay
replay-moves = Moves
review-points = lead
about-replay = Step through the game: each move is shown just before it is made. You can play on from any of them, as an assisted game.
about-review = In the review, the bars say who was winning. ✓ is a best move, ✗ gave a win away, ? cost something, and · had no win to keep. At dice, luck is what the rolls gave beyond what was to be expected.

## Challenges

challenges-title = Challenges
challenges-pitch = Find the winning move. The positions get harder, and teach you the secret.
challenge-best = Best streak: { $best }
challenge-streak = Streak { $streak } · best { $best }
challenge-ask = Find the winning move.
challenge-right = Well done!
challenge-wrong = Missed!
challenge-solution = The solution.
challenge-reply = The reply that wins: { $choice }.

## History

history-title = History
history-pitch = The leaderboard, each player's record, and every game to replay.
history-players = Leaderboard
history-games = Games
history-loading = Reading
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
record-guesses = Mean guesses: { $guesses } (bound { $bound })
forget-question = Forget { $name }? Their games are erased for good, except those against another person, where the name is removed.
rename-title = Rename
rename-label = New name
rename-question = Rename { $old } to { $new } in every game?
about-rename = Type a new name for { $name }, then press Enter.

## Tournament

tournament-title = AI tournament
tournament-pitch = The strategies play each other thousands of times. Which is the best?
tournament-rules = The rules and the bots are those of your settings.
tournament-entrants = Entrants
tournament-games = Games each
tournament-needs-two = Choose at least two entrants.
tournament-scores = Score in %, and against each opponent
tournament-guesses = Mean number of guesses
tournament-chart = As the games add up
tournament-over = Finished.
tournament-stopped = Stopped.
tournament-forfeits = { $name } has { $count } { $count ->
        [one] forfeit
       *[other] forfeits
    }: the help says why.
games-played = Games: { $played } of { $planned }
seed-is = seed { $seed }
about-tournament = Each entrant meets every other, starting half of the games. A score counts a win as 1 and a draw as a half; ± gives its 95% interval. Choose a cell with the arrows to watch that pair play.
about-solo = Each entrant looks for the same secrets, and fewer guesses is better. ± gives the 95% interval. The chart's axis is logarithmic.

## The machine that learns

learner-title = The machine that learns
learner-pitch = Cups, beads and no idea of the rules: watch it become unbeatable.
about-learner = For each number of matches, the machine draws a bead from a cup: its colour says how many to take. After a win it adds a bead like each one drawn; after a loss it throws them away. An empty cup is refilled.
about-training = Play it yourself, or let a trainer take your seat: one move at a time, or 500 games at speed.
learner-trainer = Trainer (↑↓): { $level }
learner-cups = Its cups
learner-curve = Won: { $wins } of { $games }
learner-banner = { $games } { $games ->
        [one] game
       *[other] games
    }
learner-drew = From cup { $cup } it drew a bead that takes { $take }.
learner-your-turn = Your turn.
learner-its-turn = The machine draws a bead…
learner-training = Training against { $level }…
learner-gains = It gains a bead for each move.
learner-loses = It throws away the beads that it drew.
learner-won = The machine wins!
learner-lost = The machine loses.
learner-bad-habits = Easy lets mistakes go unpunished, so the machine often keeps bad habits.
cups-left = matches
cups-take = take { $take }

## Demo

press-any-key = Press any key to play!
banner-today = Visitors { $visitors } - { $machine } Machine
today-score = Today: visitors { $visitors } – { $machine } machine
