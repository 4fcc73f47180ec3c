## Names and rules

game-name-dice = Dice poker
game-short-dice = Dice
pitch-dice = Roll, reroll once, and show the better hand.
caption-dice = One reroll, and the better hand wins. The secret: work out every chance.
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
rule-scoring-classic = Larger groups come first; five consecutive faces make a straight.
rule-scoring-x2 = A group of k dice is worth 2 to the power k.
rule-scoring-x10 = A group of k dice is worth 10 to the power k.
rule-ties-none = Equal values draw.
rule-ties-groups = Between equal values, the higher groups win.
rule-ties-kickers = Between equal values, the higher groups win, then the higher lone dice.

## Strategies and options

strategy-name-keep-all = keep all
strategy-name-reroll-all = reroll all
strategy-name-coin-flip = coin flip
strategy-name-keep-groups = keep groups
strategy-name-optimal = optimal
setting-label-dice = Dice
setting-help-dice = From 1 to 100. Above 20, chances are estimated.
flag-help-dice = dice: dice in a hand, 1 to 100 (5)
setting-label-rounds = Rounds
setting-help-rounds = From 1 to 99.
flag-help-rounds = dice: rounds in a match, 1 to 99 (5)
setting-label-scoring = Scoring
setting-help-scoring = A group of k dice is worth 2 or 10 to the power k. Classic adds the straight.
flag-help-scoring = dice: classic, x2 or x10
setting-label-ties = Ties
setting-help-ties = What decides between hands of equal value.
flag-help-ties = dice: none, groups or kickers
setting-label-reroll = Reroll
setting-help-reroll = With none, the first roll decides.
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
move-keep-all = keep every die
move-reroll-all = reroll every die
move-keep = keep { $faces }
brief-reroll = rerolls { $count }
did-stand = { $name } keeps every die.
did-reroll = { $name } rerolls { $count } { $count ->
        [one] die
       *[other] dice
    }.
ask-reroll = { $name }, which dice do you reroll?
round-won = { $name } wins the round.
round-won-on-ties = { $name } wins the round with higher dice.
die-keep = keep
die-reroll = reroll
ranking-title = Hands
do-die = die
do-flags = type keep or reroll
do-keep-or-reroll = keep or reroll
do-roll = roll
do-stand = stand
end-points = Final points: { $a } for { $first }, { $b } for { $second }.

## Coaching

hint-chances = At best, this round is won { $win } of the time and lost { $loss }.
hint-dice = The best choice rerolls { $count } { $count ->
        [one] die
       *[other] dice
    }.
grade-costly = There is better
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
plain-bad-flags = Type { $dice } { $dice ->
        [one] digit
       *[other] digits
    }, each 0 or 1.
plain-hand = { $name }: { $faces } ({ $hand })
solve-example-dice = 3 3 6 1 2 --against 3 5 4 4 5
solve-hand = Hand
solve-against = Against
solve-now-ahead = As they lie, this hand wins.
solve-now-level = As they lie, the hands draw.
solve-now-behind = As they lie, this hand loses.
solve-flags = Reroll: { $flags }
answer-form-dice = a 0 or a 1 for each die
