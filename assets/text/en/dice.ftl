## Names and rules

game-name-dice = Dice poker
game-short-dice = Dice
pitch-dice = Roll, reroll once, and show the better hand.
caption-dice = Each side rerolls once, and the better hand wins. The secret is to count your chances.
rule-dice = The better hand wins the round, after one reroll.
rule-brief-one-reroll = one reroll
rule-brief-no-reroll = no reroll
rule-dice-no-reroll = The better hand wins the round, with no reroll.
rule-dice-more = The game has { $rounds ->
        [one] one round
       *[other] { $rounds } rounds
    } with { $dice ->
        [one] one die
       *[other] { $dice } dice
    }, and a round is worth one point.
rule-dice-order = One side rerolls any dice it likes, then the other does; they take turns to go first.
rule-scoring-classic = Larger groups beat smaller ones; five consecutive faces make a straight.
rule-scoring-x2 = A group of k dice is worth 2 to the power k.
rule-scoring-x10 = A group of k dice is worth 10 to the power k.
rule-ties-none = Hands of equal value draw.
rule-ties-groups = Between equal values, the higher groups win.
rule-ties-kickers = Between equal values, the higher groups win, then the higher lone dice.

## Strategies and options

strategy-name-keep-all = keep all
strategy-name-reroll-all = reroll all
strategy-name-coin-flip = coin flip
strategy-name-keep-groups = keep groups
strategy-name-optimal = optimal
setting-label-dice = Dice
setting-help-dice = A hand has 1 to 100 dice. Above 20, chances are estimated.
flag-help-dice = dice: dice in a hand, 1 to 100 (5)
setting-label-rounds = Rounds
setting-help-rounds = A game has 1 to 99 rounds.
flag-help-rounds = dice: rounds in a game, 1 to 99 (5)
setting-label-scoring = Scoring
setting-help-scoring = A group of k dice is worth 2 or 10 to the power k. Classic adds the straight.
flag-help-scoring = dice: classic, x2 or x10
setting-label-ties = Ties
setting-help-ties = This rule decides between hands of equal value.
flag-help-ties = dice: none, groups or kickers
setting-label-reroll = Reroll
setting-help-reroll = With no reroll, the first roll decides.
flag-help-no-reroll = dice: the first roll decides
value-word-classic = classic
value-word-x2 = X = 2
value-word-x10 = X = 10
value-word-groups = by groups
value-word-kickers = groups, lone dice
expected-faces = 1 to 100 dice, each from 1 to 6
expected-dice = { $count } { $count ->
        [one] die
       *[other] dice
    } in each hand

## Playing

combination-nothing = Nothing
combination-pair = Pair
combination-two-pairs = Two pairs
combination-three = Three of a kind
combination-straight = Straight
combination-full-house = Full house
combination-four = Four of a kind
combination-five = Five of a kind
# Groups of 2 to 20 dice, in order. Each takes an s in the plural.
group-words = pair triple quad penta hexa hepta octa nona deca hendeca dodeca trideca tetradeca pentadeca hexadeca heptadeca octadeca enneadeca icosa
named-groups = { $count } { $count ->
        [one] { $word }
       *[other] { $word }s
    }
large-groups = { $count } { $count ->
        [one] group
       *[other] groups
    } of { $size }
move-keep-all = keep all the dice
move-reroll-all = reroll all the dice
move-keep = keep { $faces }
dice-whole-faces = the { $faces }
dice-face-plural = { $face }s
brief-reroll = rerolls { $count }
did-stand = { $name } keeps all the dice.
did-reroll = { $name } rerolls { $count ->
        [one] one die
       *[other] { $count } dice
    }.
round-won = { $name } wins the round.
round-won-on-ties = { $name } wins the round with higher dice.
hand-nothing = nothing
hand-pairs = { $count ->
        [one] a pair
       *[other] { $count } pairs
    }
hand-alike = { $dice } alike
hand-straight = a run
step-nothing = none
step-pairs = { $count ->
        [one] pair
       *[other] { $count } pairs
    }
step-alike = alike
step-straight = run
dice-owner = { $name }: { $hand }
dice-goal = Lift the dice to reroll, to beat { $hand }.
dice-goal-any = Lift the dice to reroll: a pair is enough.
dice-goal-reached = Your hand already wins: you can keep it.
dice-goal-opening = Lift the dice to reroll. { $name } plays next.
dice-rolling = The dice are rolling…
dice-enter-stands = Enter: keep them all
dice-enter-rolls = Enter: reroll { $count ->
        [one] one die
       *[other] { $count } dice
    }
showdown-each = { $hand } each: { $reason }
showdown-worth = { $value } points
showdown-groups = { $high }s beat { $low }s
showdown-dice = the { $high } beats the { $low }
showdown-sizes = { $high } alike beat { $low } alike
showdown-points = { $high } points against { $low }
showdown-stronger = one more group wins
showdown-lone-dice = a tie, only matching dice count
showdown-no-tie-break = a tie, faces do not count
showdown-level = a dead heat
die-reroll = reroll
die-reroll-briefly = roll
do-pick-die = die
do-lift-die = lift
do-lower-die = put back
do-flags = type keep or reroll
do-keep-or-reroll = keep or reroll
do-roll = roll
do-stand = keep
end-points = The final score is { $a } for { $first } and { $b } for { $second }.

## Coaching

hint-chances = The best choice wins this round { $win } of the time and loses it { $loss }.
hint-chances-win = The best choice wins this round { $share } of the time.
hint-chances-draw = The best choice wins or ties this round { $share } of the time.
hint-dice = The best choice is to reroll { $count ->
        [one] one die
       *[other] { $count } dice
    }.
hint-dice-stand = The best choice is to reroll nothing.

## The lens

dice-headline-chances = { $won } { $won ->
        [one] chance
       *[other] chances
    } in { $cells }
dice-headline-out-of = { $won } in { $cells }
dice-headline-share = { $share } to win
dice-headline-about = About { $chances }
dice-headline-won = A sure win
dice-headline-drawn = A sure tie
dice-headline-lost = No chance
dice-headline-share-safe = { $share } not to lose
dice-headline-safe = No risk
dice-headline-enough = A tie is enough
dice-headline-not-enough = A tie will not do
dice-before-reroll = Before the last reroll, { $standing }.
dice-before-rerolls = Before either reroll, { $standing }.
dice-need-win = A tie would lose the game: only a win counts in this round.
dice-need-draw = A tie is enough to win the game: the aim is not to lose this round.
dice-beats = "{ $own }" beats "{ $other }"
dice-loses-to = "{ $own }" loses to "{ $other }"
dice-level = the two hands are level
dice-ahead = the hand to play is the better one
dice-behind = the hand to play is the weaker one
dice-ahead-on-ties = the hand to play is ahead, with higher dice
dice-behind-on-ties = the hand to play is behind, with lower dice
dice-effect-best = { $choice } { $chances }: no choice is better.
dice-effect-costly = { $choice } { $chances }; it is better to { $best }.
dice-effect-riskier = { $choice } { $chances }; to lose less often, { $best }.
dice-by-standing = Keeping all the dice
dice-by-rerolling-all = Rerolling all the dice
dice-by-rerolling = Rerolling { $count ->
        [one] this die
       *[other] these { $count } dice
    }
dice-by-keeping = Keeping { $faces }
dice-always-wins = is sure to win
dice-always-draws = is sure to tie
dice-always-loses = is sure to lose
dice-wins-times = wins { $won ->
        [one] once
       *[other] { $won } times
    } in { $cells }
dice-draws-times = never wins, but ties { $drawn ->
        [one] once
       *[other] { $drawn } times
    } in { $cells }
dice-and-draws-times = { $wins } and ties { $drawn ->
        [one] once
       *[other] { $drawn } times
    }
dice-wins-share = wins { $win } of the time
dice-wins-and-draws-share = wins { $win } of the time and ties { $draw }
dice-wins-against-reply = wins { $win } of the time against the best reply
dice-never-wins = never wins
dice-never-loses = never loses
dice-safe-times = wins or ties { $count ->
        [one] once
       *[other] { $count } times
    } in { $cells }
dice-safe-share = wins or ties { $share } of the time
dice-safe-against-reply = wins or ties { $share } of the time against the best reply
dice-theory = The best choice has the highest expected score. Here it is { $win } − { $loss } = { $points }.
dice-theory-win = The best choice has the highest chance of winning the round. Here it is { $win }.
dice-theory-draw = The best choice has the highest chance of not losing. Here it is { $win } + { $draw } = { $sum }.
dice-note-no-roll = No die is rolled: there is one square.
dice-note-rolls = Each square is a roll of { $dice ->
        [one] the die
       *[other] the { $dice } dice
    }.
dice-note-hundred = Each square is one chance in 100.
dice-note-no-choice = With no reroll there is nothing to choose: luck alone decides.
dice-key-landed = The dice fell on the square marked ▶.
dice-list-wins = wins { $share }
dice-list-draws = ties { $share }
dice-best-choice = Best choice: { $choice }
dice-this-choice = This choice: { $choice }
dice-list-loses = loses { $share }
dice-list-safe = wins or ties { $share }
dice-reroll-count = reroll { $count ->
        [one] one die
       *[other] { $count } dice
    }

## The Explorer

dice-page-choices = Choices
dice-page-polynomial = Polynomial
dice-choices-all = Here are your { $count } choices, ranked by { $order }.
dice-choices-tried = Here are { $count } choices that keep each face whole or not at all, ranked by an estimate of { $order }.
dice-choices-order = the chance of winning less that of losing
dice-choices-order-win = the chance of winning
dice-choices-order-draw = the chance of not losing
dice-choices-page = Choices { $first } to { $last } of { $count }
dice-column-choices = The best { $listed } of { $count } choices
dice-column-win = win
dice-column-draw = draw
dice-column-loss = lose
dice-column-mean = expected
dice-column-safe = win+draw
dice-table-face = Face
dice-table-frequency = Frequency
dice-table-faces = Number of faces
dice-chart-faces = Dice of each face
dice-chart-frequencies = Faces of each frequency
dice-tables-method = Count the dice that show each face, then the faces that have each frequency.
dice-tables-other = The other hand's polynomial is { $polynomial }.
dice-value-at = With X = { $base }, the hand is worth { $value }.
dice-value-of-straight = But five faces follow each other, and a straight is worth { $value }.

## Challenges

lesson-name-keep-groups = Groups
lesson-idea-keep-groups = Keep your groups, and reroll the lone dice.
lesson-name-break-habits = Against habit
lesson-idea-break-habits = Look at the hand to beat: your groups may not be enough.
lesson-name-opening = Going first
lesson-idea-opening = Your opponent rerolls after you, knowing your hand.
challenge-ask-dice = Find the best reroll.
challenge-opening = Your opponent will reroll after you.
challenge-responding = Your opponent's hand is final.

## Commands

plain-ask-reroll = { $name }, for each die type 1 to reroll or 0 to keep:
plain-bad-flags = Type { $dice ->
        [one] one digit, 0 or 1
       *[other] { $dice } digits, each 0 or 1
    }.
plain-hand = { $name }: { $faces } ({ $hand })
solve-example-dice = 3 3 6 1 2 --against 3 5 4 4 5
solve-hand = Hand
solve-against = Against
solve-now-ahead = With no reroll, this hand wins.
solve-now-level = With no reroll, the hands draw.
solve-now-behind = With no reroll, this hand loses.
solve-rank = Rank: { $rank }, from 0 to 7
solve-blind = Seeing only this hand, as rejoue does, reroll { $flags }. That wins { $chance } of rounds against keep-groups.
solve-flags = Reroll: { $flags }
answer-form-dice = a 0 or a 1 for each die
