## Names and rules

game-name-number = Secret number
game-name-guess = Secret number, swapped
game-short-number = Number
game-short-guess = Guess
pitch-number = Find the number in as few guesses as you can.
pitch-guess = Think of a number: the computer will find it.
caption-number = A number from 0 to 100. The secret: cut in half, and 7 guesses are enough.
the-devil = The devil
rule-number = Find the number between 0 and { $max }.
rule-devil = The devil picks no number: he always keeps the larger half.
rule-guess = Think of a number between 0 and { $max }.
rule-number-more = After each guess you learn whether the secret is smaller or larger. Find it in { $bound } { $bound ->
        [one] guess
       *[other] guesses
    } at most to win.
rule-guess-more = Answer <, > or = by comparing the guess with your number: 12 < 20. You win if the computer needs more than { $bound } guesses. No cheating!

## Strategies and options

strategy-name-exhaustive = exhaustive
strategy-name-random = random
strategy-name-bisection = bisection
strategy-name-thirds = thirds
strategy-name-doubling = doubling
setting-label-max = Maximum
setting-help-max = The secret is between 0 and this. Type a number from 1 to 2147483646.
flag-help-max = number, guess: the largest secret, 1 to 2147483646 (100)
setting-label-devil = Devil
setting-help-devil = The computer picks no number, and always keeps the larger half.
flag-help-devil = number: no secret is picked, and every answer keeps the larger half

## Playing

count-guesses = { $count } { $count ->
        [one] guess
       *[other] guesses
    }
move-guess = guess { $guess }
move-answer = answer { $sign }
did-guess = { $name } guesses { $guess }.
secret-larger = Larger than { $guess }!
secret-smaller = Smaller than { $guess }!
secret-found = It was { $guess }!
answer-less = { $guess } < my number: mine is larger
answer-equal = { $guess } = my number: found!
answer-greater = { $guess } > my number: mine is smaller
bad-guess = A guess is a whole number from 0 to { $max }. This one is not counted.
ask-guess = Guess { $number }: your number?
ask-answer = Guess { $number }: your answer?
still-possible = From { $low } to { $high }
do-answer = answer
do-guess = guess
end-found = { $secret } found in { $guesses }; the best possible worst case is { $bound }.
end-cheat-answers = Cheating! "{ $first }" and "{ $second }" cannot both be true.
end-cheat-bound = Cheating! "{ $answer }" is impossible between 0 and { $max }.
claim = { $guess } { $sign } my number

## Coaching

hint-guesses-enough = You can be sure to win: { $needed } more { $needed ->
        [one] guess is
       *[other] guesses are
    } enough.
hint-guesses-luck = Winning now takes luck: { $needed } at worst, and you have { $left } left.
hint-guesses-over = It is too late to win, but { $needed } more { $needed ->
        [one] guess
       *[other] guesses
    } will find it.
hint-middle = Aim halfway between { $low } and { $high }.
grade-enough = Good enough
grade-safe = Not the fastest
grade-risky = Risky guess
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

## Commands

plain-number-opening = A secret number lies between 0 and a maximum that you choose.
plain-ask-max = Maximum (1 to { $largest })?
plain-the-maximum = the maximum
plain-ask-answer = Is { $guess } less than (<), greater than (>) or equal to (=) your number?
plain-bad-answer = Type < if { $guess } is smaller than your number, > if it is larger, or = if it is right.
solve-example-number = 100
answer-form-number = one number
