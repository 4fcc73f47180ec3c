## Hints

hint-winning = There is a winning move here.
hint-losing = No move wins against perfect play. Make it last, and wait for a mistake.
hint-guesses-enough = You can be sure to win: { $needed } more { $needed ->
        [one] guess is
       *[other] guesses are
    } enough.
hint-guesses-luck = Winning now takes luck: { $needed } at worst, and you have { $left } left.
hint-guesses-over = It is too late to win, but { $needed } more { $needed ->
        [one] guess
       *[other] guesses
    } will find it.
hint-chances = At best, this round is won { $win } of the time and lost { $loss }.
hint-row = Look at row { $row }.
hint-columns = Look at the columns of bar { $bar }.
hint-rows = Look at the rows of bar { $bar }.
hint-middle = Aim halfway between { $low } and { $high }.
hint-dice = The best choice rerolls { $count } { $count ->
        [one] die
       *[other] dice
    }.
hint-move = Best: { $choice }.

## Verdicts

grade-winning = Winning move
grade-best = Best choice
grade-enough = Good enough
grade-safe = Not the fastest
grade-blunder = Losing move
grade-risky = Risky guess
grade-lost = No winning move
grade-costly = There is better

## Heaps

why-after = After this move
why-row = row { $row }
why-bar-columns = bar { $bar } cols
why-bar-rows = bar { $bar } rows
why-cuts-left = Cuts left after this move
why-columns = columns
why-rows = rows
why-even-question = even?
why-even = Every column is even. Any move breaks that, and the reply restores it.
why-odd = A column is odd: the next player can make them all even, and win.
why-until-singles = The exception comes at the very end: then leave an odd number of single matches.
why-exception = Exception
why-exception-aside = Bundles aside
why-one-large = { $lead }: only one row is above 1. The next player leaves an odd number of singles, and wins.
why-singles-odd = { $lead }: only singles are left, an odd number ({ $count }). The next player gets the last.
why-singles-even = { $lead }: only singles are left, an even number ({ $count }). The next player avoids the last.
why-last-wins = This takes the last match, and wins.
why-last-loses = This takes the last match, and loses.
why-last-left = One match is left: the next player must take it.
why-bundles = Bundles of { $size } don't count.
why-bundles-whole = Only whole bundles of { $size } are left. Whatever is taken next, the reply completes a bundle, down to the last match.
why-bundles-plus-one = Bundles of { $size }, and one more. Whatever is taken next, the reply completes a bundle: the next player gets the last match.
why-bundles-open = The next player can leave only whole bundles of { $size }, and win.
why-bundles-open-plus-one = The next player can leave whole bundles of { $size } and one match, and win.
why-square = This hands back a square. Whatever is broken next, the reply makes a square again, down to the green one.
why-not-square = This is not a square: the next player can hand one back, and win.
why-only-green = Nothing but green is left: the next player has lost.

## The secret number

why-possible = { $count } { $count ->
        [one] number is
       *[other] numbers are
    } possible
why-if-guess = With the guess { $guess }
why-smaller = smaller
why-larger = larger
why-halves = Splitting near the middle finds it in { $guesses } at worst, this one included. Nothing does better.
why-enough = This still finds it in { $guesses } at worst, this one included, just as the middle does.
why-uneven = This may take { $guesses }, this one included. The middle needs { $best } at worst.
why-ruled-out = This number is already ruled out.

## Dice

why-rerolling = Rerolling { $count } { $count ->
        [one] die
       *[other] dice
    }
why-standing = Keeping every die
why-best = Best: { $choice }
why-win = win
why-draw = draw
why-loss = lose
why-estimate = ≈ estimated by sampling
why-faces = face
why-frequency = dice
why-group-size = group of
why-group-count = how many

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

## Challenges

lesson-name = { $id ->
        [one-row] One row
        [two-rows] Two rows
        [three-rows] Three rows
        [exception] The exception
        [many-rows] Many rows
        [strip] One strip
        [one-bar] One bar
        [bar-and-strip] A bar and a strip
        [two-bars] Two bars
        [three-bars] Three bars
        [keep-groups] Groups
        [break-habits] Against habit
        [opening] Going first
       *[other] { $id }
    }
lesson-idea = { $id ->
        [one-row] Leave whole bundles of one more than the most you may take.
        [two-rows] Make the two rows equal, then copy your opponent.
        [three-rows] Split each row into 4, 2 and 1, and leave each size an even number of times.
        [exception] When the last match loses, end by leaving an odd number of singles.
        [many-rows] Write the rows in binary, and make every column even.
        [strip] Leave nothing but the green square.
        [one-bar] Hand back a square.
        [bar-and-strip] Count the cuts left on each side, as if they were rows of matches.
        [two-bars] Write the cuts of each side in binary, and make every column even.
        [three-bars] Six sides, one method: make every binary column even.
        [keep-groups] Keep your groups, and reroll the lone dice.
        [break-habits] Look at the hand to beat: your groups may not be enough.
        [opening] Your opponent rerolls after you, knowing your hand.
       *[other] { $id }
    }
