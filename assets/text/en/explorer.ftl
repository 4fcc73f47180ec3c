## The Explorer

explorer-title = Explorer
explorer-pitch = Write any position on this blackboard, and see at once who wins and why.
about-explorer = Type a position, such as { $example }, or change its numbers with the arrows.
about-explorer-tools = The tabs lie to the left of the first number, and the rules to the right of the last. Nothing here is recorded.
explorer-position = Position
explorer-opener = rerolls first
explorer-responder = rerolls last
explorer-need-points = for points
explorer-need-win = must win
explorer-need-draw = a tie will do
explorer-lens = Lens
explorer-move = Make a move
explorer-undo = Undo
explorer-first-side = The player
explorer-second-side = The opponent
explorer-rolling = The dice are rolling…
explorer-no-move = The game is over: there is no move left to make.
explore-flag-unused = { $flag } does not fit this position: leave it out.
do-next-sheet = next page
do-edit = edit
do-fill = fill
do-make-move = make a move
do-unfill = one step back
do-next-game = next game
do-next-view = next tab
do-play-on = play on
