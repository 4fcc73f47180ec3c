## Names

game-name = { $id ->
        [number] Secret number
        [guess] Secret number, swapped
        [chocolate] Chocolate bar
        [matches] Matches
        [dice] Dice poker
       *[other] { $id }
    }
game-short = { $id ->
        [number] Number
        [guess] Guess
        [chocolate] Chocolate
        [matches] Matches
        [dice] Dice
       *[other] { $id }
    }
strategy-name = { $id ->
        [easy] easy
        [medium] medium
        [perfect] perfect
        [exhaustive] exhaustive
        [random] random
        [bisection] bisection
        [thirds] thirds
        [doubling] doubling
        [keep-all] keep all
        [reroll-all] reroll all
        [coin-flip] coin flip
        [keep-groups] keep groups
        [optimal] optimal
       *[other] { $id }
    }
computer = Computer
computer-at = Computer ({ $level })
computer-numbered = Computer { $number }
the-devil = Devil
player-numbered = Player { $number }
visitor = Visitor
forgotten-player = Anonymous
versus = { $first } vs { $second }
list-and = { $first } and { $last }
decimal-mark = .
percent-of = { $number }%

## Rules

pitch = { $id ->
        [number] Find the number in as few guesses as you can.
        [guess] Think of a number: the computer will find it.
        [chocolate] Take turns breaking the bar. Whoever is handed the green square loses.
        [matches] Take matches from one row. Leave the last one to your opponent.
        [dice] Roll, reroll once, and show the better hand.
       *[other] { $id }
    }
rule-number = Find the number between 0 and { $max }.
rule-devil = The devil picks no number: he always keeps the larger half.
rule-guess = Think of a number between 0 and { $max }.
rule-number-more = After each guess you learn whether the secret is smaller or larger. Find it in { $bound } { $bound ->
        [one] guess
       *[other] guesses
    } at most to win.
rule-guess-more = Answer <, > or = by comparing the guess with your number: 12 < 20. You win if the computer needs more than { $bound } guesses. No cheating!
rule-chocolate = Whoever is handed the lone green square loses.
rule-chocolate-many = Whoever is handed only green squares loses.
rule-chocolate-more = On your turn, break a bar straight across, between two columns or two rows, and eat the piece without the green square.
rule-last-loses = Whoever takes the last match loses.
rule-last-wins = Whoever takes the last match wins.
rule-max-take = At most { $most } a move.
rule-one-row = Take one or more matches from one row.
rule-matches-more = On your turn, take one or more matches, all from the same row.
rule-dice = The better hand wins the round, after one reroll.
rule-dice-no-reroll = The better hand wins the round, with no reroll.
rule-dice-more = { $rounds } { $rounds ->
        [one] round
       *[other] rounds
    } of { $dice } { $dice ->
        [one] die
       *[other] dice
    }, one point each.
rule-dice-order = One side rerolls any dice it likes, then the other does; they take turns to go first.
rule-scoring = { $id ->
        [classic] Larger groups come first; five consecutive faces make a straight.
        [x2] A group of k dice is worth 2 to the power k.
        [x10] A group of k dice is worth 10 to the power k.
       *[other] { $id }
    }
rule-ties = { $id ->
        [none] Equal values draw.
        [groups] Between equal values, the higher groups win.
        [kickers] Between equal values, the higher groups win, then the higher lone dice.
       *[other] { $id }
    }
ctrl-c-quits = Ctrl-C quits.

## Hands

combination = { $id ->
        [nothing] Nothing
        [pair] Pair
        [two-pairs] Two pairs
        [three] Three of a kind
        [straight] Straight
        [full-house] Full house
        [four] Four of a kind
        [five] Five of a kind
       *[other] { $id }
    }

## The names of groups of 2 to 20 dice, in order. Each takes an s in the plural.

group-words = pair triple quad penta hexa hepta octa nona deca hendeca dodeca trideca tetradeca pentadeca hexadeca heptadeca octadeca enneadeca icosa
named-groups = { $count } { $count ->
        [one] { $word }
       *[other] { $word }s
    }
large-groups = { $count } { $count ->
        [one] group
       *[other] groups
    } of { $size }

## Moves

count-columns = { $count } { $count ->
        [one] column
       *[other] columns
    }
count-rows = { $count } { $count ->
        [one] row
       *[other] rows
    }
count-guesses = { $count } { $count ->
        [one] guess
       *[other] guesses
    }
move-take = take { $count } from row { $row }
move-break = break off { $piece }
move-break-bar = break { $piece } off bar { $bar }
move-guess = guess { $guess }
move-answer = answer { $sign }
move-keep-all = keep every die
move-reroll-all = reroll every die
move-keep = keep { $faces }
did-take = { $name } takes { $count } from row { $row }.
did-break = { $name } eats { $piece }.
did-break-bar = { $name } eats { $piece } of bar { $bar }.
did-guess = { $name } guesses { $guess }.
did-stand = { $name } keeps every die.
did-reroll = { $name } rerolls { $count } { $count ->
        [one] die
       *[other] dice
    }.
secret-larger = Larger than { $guess }!
secret-smaller = Smaller than { $guess }!
secret-found = It was { $guess }!
answer-less = { $guess } < my number: mine is larger
answer-equal = { $guess } = my number: found!
answer-greater = { $guess } > my number: mine is smaller
bad-guess = A guess is a whole number from 0 to { $max }. This one is not counted.
round-of = Round { $round } / { $rounds }
round-won = { $name } wins the round.
round-won-on-ties = { $name } wins the round with higher dice.
round-drawn = The round is a draw.

## The end

wins-game = { $name } wins!
game-drawn = It's a draw.
end-found = { $secret } found in { $guesses }; the best possible worst case is { $bound }.
end-cheat-answers = Cheating! "{ $first }" and "{ $second }" cannot both be true.
end-cheat-bound = Cheating! "{ $answer }" is impossible between 0 and { $max }.
claim = { $guess } { $sign } my number
end-green = { $name } is left with the green square.
end-last-match = { $name } took the last match.
end-points = Final points: { $a } for { $first }, { $b } for { $second }.
end-forfeit = { $name } forfeits.
