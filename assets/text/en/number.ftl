## Names and rules

game-name-number = Secret number
game-name-guess = Secret number, swapped
game-short-number = Number
game-short-guess = Guess
pitch-number = Find the number in as few guesses as you can.
pitch-guess = Think of a number: the computer will find it.
the-devil = The Devil
caption-number = Find a number from 0 to 100. Cut in half each time, and 7 guesses are enough.
rule-number = Find the number between 0 and { $max }.
rule-devil = The Devil picks no number: he dodges your guesses as long as he can.
rule-guess = Think of a number between 0 and { $max }.
rule-number-more = After each guess, you learn whether the secret is smaller or larger. You win if you find it in { $bound } guesses or fewer.
rule-guess-more = Compare each guess with your number, and answer <, > or =: if the guess is 12 and your number is 20, answer <. You win if the computer needs more than { $bound } guesses. Do not cheat!

## Strategies and options

strategy-name-exhaustive = exhaustive
strategy-name-random = random
strategy-name-bisection = bisection
strategy-name-thirds = thirds
strategy-name-doubling = doubling
setting-label-max = Maximum
setting-help-max = The secret is between 0 and this number. Type a number from 1 to 2147483646.
flag-help-max = number, guess: the largest secret, 1 to 2147483646 (100)
setting-label-devil = Devil
setting-help-devil = The computer picks no number, and dodges your guesses as long as it can.
flag-help-devil = number: no secret is picked, and every answer keeps the larger part

## Playing

count-guesses = { $count } { $count ->
        [one] guess
       *[other] guesses
    }
move-guess = guess { $guess }
move-answer = answer { $sign }
did-guess = { $name } guesses { $guess }.
secret-larger = It is larger than { $guess }!
secret-smaller = It is smaller than { $guess }!
secret-found = It was { $guess }!
answer-less = Larger
answer-equal = That is it!
answer-greater = Smaller
bad-guess = A guess is a whole number from 0 to { $max }. This one is not counted.
ask-guess = Guess { $number }: which number do you try?
do-answer = answer
do-guess = try
end-found = The number { $secret } was found in { $guesses ->
        [one] one guess
       *[other] { $guesses } guesses
    }. { $bound } guesses are always enough.
end-cheat-answers = That is cheating! "{ $first }" and "{ $second }" cannot both be true.
end-cheat-bound = That is cheating! "{ $answer }" is impossible between 0 and { $max }.
claim = { $guess } { $sign } my number
end-secret = The secret was { $secret }.
end-no-secret = He could still have picked any number from { $low } to { $high }.

## The board

number-find-it = Find the number between 0 and { $max } in { $bound } guesses.
number-between = The secret is between { $low } and { $high }.
number-last-one = Only one number is still possible.
number-is-it = Is it { $guess }?
number-hide-it = Hide a number from 0 to { $max }: you win if it lasts { $bound } guesses.
number-compare = Is your number smaller or larger than { $guess }?
number-asks = { $name } tries { $guess }. Is that the number?
number-choose-first = First choose your answer, with ← or →.
number-mistyped = "{ $typed }" is not a number from 0 to { $max }.
number-devil-warns = I pick nothing. I dodge!
number-higher = Higher than { $guess }!
number-lower = Lower than { $guess }!
number-range = { $low } to { $high }
number-guesses-left = { $left ->
        [one] One guess is
       *[other] { $left } guesses are
    } left.
number-no-guess-left = It is too late to win.
late-no-guess-left = You have no guesses left.
late-keep-looking = Keep looking
late-give-up = Open the safe

## Hints

hint-guesses-enough = { $needed ->
        [one] One guess is enough: only one number is left.
       *[other] { $needed } guesses are enough, if each rules out half the numbers.
    }
hint-guesses-luck = You need luck: rule out half the numbers with each guess.
hint-guesses-over = It is too late to win, but you can still find the number in { $needed ->
        [one] one guess
       *[other] { $needed } guesses
    }.
hint-middle = Aim halfway between { $low } and { $high }.

## The lens

number-enough = { $guesses ->
        [one] One guess will do
       *[other] { $guesses } guesses will do
    }
number-instead-of = { $guesses } guesses, not { $needed }
number-at-worst = { $guesses ->
        [one] 1 guess
       *[other] { $guesses } guesses
    } at worst
number-one-left = Only one number is still possible: it is { $number }.
number-position = { $count } numbers are possible. If you keep halving, { $needed } guesses are enough.
number-position-short = { $count } numbers are possible. That may take { $needed } guesses, and only { $left ->
        [one] one is
       *[other] { $left } are
    } left.
number-position-late = { $count } numbers are possible. That may take { $needed } guesses, and none is left.
number-guess-ends = Guessing { $guess } ends the game.
number-takes-luck = No guess is sure any more: it takes luck.
number-guess-ruled-out = The number { $guess } is already ruled out, so this guess tells nothing.
number-guess-best = Guessing { $guess } leaves { $left ->
        [one] one number
       *[other] { $left } numbers
    } at most: that takes { $needed } guesses at worst.
number-guess-worse = Guessing { $guess } may leave { $left } numbers: that takes { $guesses } guesses instead of { $needed }.
number-play-middle = Guess { $middle }, the middle: any other number may cost one more guess.
number-play-range = Guess { $middle }, the middle. Any number from { $low } to { $high } is just as safe.
number-theory = This is bisection: n guesses tell 2^n − 1 numbers apart, so { $fewer } for n = { $before } and { $reach } for n = { $needed }.
number-with-guess = With this guess
number-with-best = With the best guesses
number-with-middle = Always cutting in the middle
number-safe = safe: { $low }-{ $high }
number-unit = { $count ->
        [one] number
       *[other] numbers
    }
number-ruled-out = With a number that is ruled out
number-too-late = too late
number-folded = … { $count } more guesses …
number-column-step = guess
number-column-from = from
number-column-to = to
number-column-count = numbers
number-column-guess = middle
number-column-left = left at worst

## The Explorer

number-tree = Tree
number-tree-found = found
number-tree-total = in all
number-tree-root = One guess finds one number
number-tree-sum = { $guesses } guesses find { $sum } = { $reach } numbers
number-tree-unplaced = , which leaves { $count } to place.
number-tree-full = , and the tree is full.
number-tree-spare = , which is enough for { $count }.
number-costs = Costs
number-costs-worst = Guesses at worst
number-costs-mean = Guesses on average
number-costs-axis = max { $max }
number-costs-up-to = From 0 to { $max }
number-costs-growth = When the maximum doubles, bisection needs only one more guess.

## Commands

plain-number-opening = A secret number is between 0 and a maximum that you choose.
plain-ask-max = Maximum (1 to { $largest })?
plain-the-maximum = the maximum
plain-ask-answer = Is { $guess } less than (<), greater than (>) or equal to (=) your number?
plain-bad-answer = Type < if { $guess } is smaller than your number, > if it is larger, or = if it is right.
solve-example-number = 100
answer-form-number = one number

## Challenges

challenge-ask-number = Find the safest guess.
challenge-no-guess-to-spare = You have not one guess to spare.
lesson-name-from-zero = From zero
lesson-idea-from-zero = Leave as many numbers below your guess as above it.
lesson-name-narrowed = What is left
lesson-idea-narrowed = Aim for the middle of the numbers that are still possible.
lesson-name-large = Large numbers
lesson-idea-large = To find the middle, add the two ends and divide by two.
