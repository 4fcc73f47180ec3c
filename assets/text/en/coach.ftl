## Hints

hint-winning = There is a winning move here.
hint-losing = No move wins against perfect play. Make it last, and wait for a mistake.
hint-move = Best: { $choice }.

## Verdicts

grade-winning = Winning move
grade-best = Best choice
grade-blunder = Losing move
grade-lost = No winning move

## Review

review-best = { $name } found the best move.
review-lost = The position was already lost: no move is to blame.
review-no-certainty = A win was no longer certain: this guess is not to blame.
review-blunder = This gave the win away. Better: { $choice }.
review-safe = Still enough to win, but slower. Better: { $choice }.
review-costly = On average this costs { $cost } of a point of lead. Better: { $choice }.
review-turning = Move { $number } gave the win away.
review-costliest = Choice { $number } cost the most.
review-clean = The loser gave no win away.
review-choices = choices
review-luck = luck
