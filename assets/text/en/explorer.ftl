## The Explorer

explorer-title = Explorer
explorer-pitch = Write any position on this blackboard, and see at once who wins and why.
about-explorer = Type a position, such as { $example }, or change its numbers with the arrows. The verdict follows at once. Enter plays on from there against the computer.
about-explorer-tools = The left and right arrows also reach the rules and the buttons. Nothing that you do here is recorded.
explorer-position = Position
explorer-opener = rerolls first
explorer-responder = rerolls last
explorer-lens = Lens
explorer-move = Make a move
explorer-undo = Take back
explorer-other-game = Next game
explorer-first-side = The player
explorer-second-side = The opponent
explorer-rolling = Rolling
explorer-last-move = The game is over, and this was its last move.
explorer-no-move = The game is over: there is no move left to make.
explore-flag-unused = { $flag } does not fit this position: leave it out.
do-next-sheet = next page
do-edit = edit
do-fill = fill
do-unfill = one step back
do-next-game = game
do-next-view = view
do-play-on = play on
