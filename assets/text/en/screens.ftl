## Keys

key-enter = Enter
key-space = Space
key-escape = Esc
key-delete = Del
do-abandon = abandon
do-back = back
do-better-move = the right move
do-cancel = cancel
do-change = change
do-choose = choose
do-close = close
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
do-other-game = other game
do-pause = pause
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
leave-question = What was done here will not be kept.
do-leave = leave
abandon-question = Abandon this game? It will not be recorded.

## Playing

is-thinking = { $name } is thinking
banner-over = The end
banner-won = Victory!
banner-lost = Defeat
banner-draw = Draw
banner-cheat = Cheat!
lens-has-no-choice = There is no move to explain here.
nothing-to-undo = There is nothing to undo.
nothing-to-redo = There is nothing to redo.
about-assistance = With a hint, an explanation or an undo, the game counts as assisted.
pause-resume = Resume
pause-hint = A hint
pause-next-hint = Another hint
pause-show-lens = Show me why
pause-hide-lens = Stop showing why
pause-undo = Undo my move
pause-redo = Redo my move
pause-rules = The rules
pause-leave = Leave the game
end-again = Play again
end-review = Review
end-menu = Menu

## Replay and review

about-replay = Each move is shown just before it is made. If you play on from one, the game counts as assisted.
about-review = In the review, a player's line is thick while that player is winning. ✓ is the best move, ✗ a win given away, ? an imprecise move, and · a game already lost.
