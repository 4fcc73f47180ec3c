## Hints

hint-winning = There is a winning move here.
hint-losing = No move wins against perfect play: make it last, and wait for a mistake.
hint-move = It is best to { $choice }.
need-win = A tie would lose the game.
need-draw = A tie is enough to win the game.

## Review

review-best = This is the best move.
review-better = ✓ The right move was to { $choice }.
review-lost = The position was already lost, so this move is not to blame.
review-no-certainty = A win was no longer certain, so this guess is not to blame.
review-blunder = This move gave the win away: it was better to { $choice }.
review-safe = This move still wins, but it was quicker to { $choice }.
review-costly = On average, this choice costs { $cost } of a point: it was better to { $choice }.
review-wins-less = This choice wins the round { $chosen } of the time: it was better to { $choice } ({ $best }).
review-less-safe = This choice wins or ties { $chosen } of the time: it was better to { $choice } ({ $best }).
review-nearly-best = It was very slightly better to { $choice }.
review-fortune = choices { $choices }  luck { $luck }
