## The command

command-help-grade = Score a bot or the exercise's functions, and explain the mistakes
flag-help-graded-file = C sources, a Python file, an executable, a folder or an archive
grade-not-a-file = this is neither a file nor a folder
grade-too-large = a hand-in can hold at most { $files } files and { $megabytes } MB: name the sources themselves
grade-no-compiler = no C compiler was found ({ $name }): install gcc or clang, or set CC to yours
grade-no-mingw = no C compiler was found ({ $name }): install the gcc of MinGW-w64, which comes with MSYS2 or Code::Blocks, then add its bin folder to PATH or set CC to the path of gcc.exe
grade-no-choice = nothing can be graded under these rules, since random play is as good as any: choose a larger game, with choices to make
grade-no-scheme = The bots of this game have no starter and no mark.
grade-no-secret = --devil cannot be graded, since the score is taken on every secret: leave it out
grade-above = --{ $flag }: to be graded, it must be at most { $most }

## The strategy

grade-works-title = What works
grade-legal = It runs, and all its { $count } answers are legal.
grade-best-share = It finds a best move { $share } of the time.
grade-result-title = Strategy: { $mark } / 20
grade-score-exact = Score: { $score } (exact).
grade-score-estimate = Score: about { $score } (between { $low } and { $high }, with 95% confidence).
grade-doubt-varies = It is an estimate, because one position does not always get the same answer: chance, or the order in which things come, has a say.
grade-doubt-positions = It is an estimate, because these rules have too many positions to ask about them all.
grade-doubt-slow = It is an estimate, because asking this program about every position would take more than { $seconds } s.
grade-scale = Random play scores { $random } and gets 0. From { $perfect } up, the mark is 20.
grade-meaning-dice = The score is the share of rounds won against keep-groups (which keeps its matching dice or its straight, and rerolls the rest), with a draw counting half. The best strategy that sees only its own hand sets the top of the scale.
grade-meaning-heaps = The score is the share of the winning positions in which its move keeps the win.
grade-meaning-number = The score is the mean number of guesses of bisection, divided by its own, over every secret.
grade-failed-title = Not graded: { $reason }
grade-to-work-on = To work on: { $mistakes }.
grade-status-graded = graded
grade-status-no-source = no program
grade-status-no-compile = does not compile
grade-status-no-function = missing function
grade-status-needs-review = needs review

## Its mistakes

grade-mistakes-title = The mistakes that cost most
grade-no-mistakes = No mistake was found. Well done!
grade-mistake = { $place }. { $title } (costs { $cost } of the 20 marks)
grade-mistake-free = { $place }. { $title } (costs no marks)
grade-position = Position:
grade-played = It played:
grade-better = Better:
grade-why = Why:

grade-dice-holding = { $habit } ({ $hand })
grade-dice-hand = { $dice } ({ $name })
grade-dice-opening = { $mine }, against { $theirs }, who has yet to reroll
grade-dice-responding = { $mine }, against { $theirs }, who has finished
grade-dice-chances = That wins { $better } of such rounds instead of { $played }, with a draw counting half.
grade-dice-risks-win = Risking a round that is already won
grade-dice-risks-win-why = The round can be made safe, so take no risk.
grade-dice-gives-up = Keeping a hand that has already lost
grade-dice-gives-up-why = As it is, this hand loses for certain, so a reroll can only help.
grade-dice-breaks-straight = Breaking up a straight
grade-dice-breaks-straight-why = A straight (rank 4) has no two dice alike, but it beats three of a kind: test for it first, and keep it whole.
grade-dice-breaks-group = Rerolling dice that match
grade-dice-breaks-group-why = Dice that match are what makes a hand: keep them, and the others may still join them.
grade-dice-keeps-lone = Keeping dice that match nothing
grade-dice-keeps-lone-why = A lone die adds little or nothing. Rerolled, it may match the dice that are kept.
grade-dice-keeps-weak = Keeping a group that is too weak
grade-dice-keeps-weak-why = This group will seldom be enough here, and its dice have better chances if they are rolled again.
grade-dice-rerolls-useful = Rerolling a useful lone die
grade-dice-rerolls-useful-why = A lone die can be worth keeping: a high one makes a better group, and several may become a straight.
grade-dice-keeps-wrong = Keeping the wrong lone dice
grade-dice-keeps-wrong-why = Among lone dice, those worth keeping are the high ones, or those that may become a straight.

grade-heaps-finish = Missing a move that wins at once
grade-heaps-finish-why = After the better move the game is won: the opponent has nothing left to choose.
grade-heaps-ending = Getting the ending wrong
grade-heaps-ending-why = When only one row has more than one match, cut it to 0 or 1 so as to leave an odd number of single matches: the opponent will take the last.
grade-heaps-bundles = Not using the limit on a move
grade-heaps-bundles-why = Whatever the opponent takes from a long row, you can make it up to { $size }, so only the remainders by { $size } count.
grade-heaps-last-two = Not making the last two equal
grade-heaps-last-two-why = When only two rows or sides are left to play, make them equal. Then copy each move of the opponent on the other one.
grade-heaps-wrong-row = Taking from the wrong row
grade-heaps-wrong-side = Breaking the wrong side
grade-heaps-too-few = Taking too little, in the right place
grade-heaps-too-many = Taking too much, in the right place
grade-heaps-leaves = Its move leaves { $played }, where the opponent can win. The better one leaves { $better }.
grade-heaps-rows-why = Aim to leave rows whose exclusive or (^ in C and Python) is 0.
grade-heaps-sides-why = Take 1 from each side of each bar, and aim to leave numbers whose exclusive or (^ in C and Python) is 0.
grade-heaps-square-why = Always hand back a square: the opponent must spoil it, and you can square it again, down to the green one.

grade-number-edge = Guessing at one end of the range
grade-number-too-low = Guessing too far below the middle
grade-number-too-high = Guessing too far above the middle
grade-number-range = the secret is from { $low } to { $high }
grade-number-why = Its guess can leave { $left } numbers, and the middle leaves { $half } at most. From here, that makes { $played } guesses on average instead of { $better }.

## identifie

grade-ranks-title = identifie: { $mark } / 20
grade-ranks-missing-title = identifie: not graded
grade-ranks-right = identifie is right on all { $count } hands.
grade-ranks-some-right = identifie is always right on: { $ranks }.
grade-ranks-wrong = It is wrong on { $wrong } of the { $count } hands. Each of the eight ranks that it always gets right is worth { $marks } marks.
grade-ranks-error = For { $hand } it returns { $got }, instead of { $expected }. { $count ->
        [one] This happens on one hand.
       *[other] This happens on { $count } hands.
    }
grade-ranks-rank = { $rank } ({ $name })
grade-rank-aside = rank { $rank }, { $name }
grade-rank-nothing = Nothing
grade-rank-pair = Pair
grade-rank-two-pairs = Two pairs
grade-rank-three = Three of a kind
grade-rank-straight = Straight
grade-rank-full-house = Full house: three alike and a pair
grade-rank-four = Four of a kind
grade-rank-five = Five of a kind

## What explains a whole mark

grade-remark-one-face = rejoue keeps the { $face }s, and nothing else. If it writes { $face }s instead of rolling the dice, that gains nothing: jeux does the rolling.
grade-remark-inverted = A flag of 1 was read as "keep", which gives the better mark.

## Across a class

grade-finding-failed = Not graded: { $reason }
grade-finding-rank = identifie misses rank { $name }
grade-finding-ranks-fail = identifie cannot be run on every hand

## The secret-number sheet

check-title = The sheet's demands: { $mark } / 20
check-scale = Each of the seven is worth the same.
check-maximum = draws the secret from 0 to the maximum that it asks for
check-bad-maximum = refuses a bad maximum
check-answers = gives the right reply to each guess
check-out-of-range = warns of a guess out of range without counting it
check-not-a-number = gets past abc without counting it
check-count = shows the number of guesses
check-bound = shows the best possible worst case
check-fails = Unmet demand: { $demand }
check-undecided = Undecided: { $demand }
check-unmet = Unmet: { $demands }.
check-so-far = The dialogue so far
check-exited = (it ends)
check-waits = (it waits for a line)
check-floods = (it goes round and round, for ever)
check-hangs = (it never answers)
check-crashed = (it crashes)
check-expects-asking = Expected: it first asks for the maximum.
check-expects-secret = Expected: the secret can be { $secret }, and here rand() should have given it. rand() % (max + 1) goes from 0 to max.
check-expects-no-more = Expected: the secret is never above { $maximum }. rand() % (max + 1) goes from 0 to max.
check-expects-refusal = Expected: a message, and then the end. The maximum is a number from 1 to RAND_MAX - 1.
check-expects-acceptance = Expected: a game, since 1 is a sound maximum.
check-expects-hint = Expected: one reply below the secret, which was { $secret }, and the other above it.
check-expects-going-on = Expected: it asks for another guess. When scanf fails, the line is still there: read it to its end.
check-expects-ending = Expected: the game ends once the secret is found.
check-expects-warning = Expected: a warning that this guess is out of range.
check-expects-no-warning = Expected: both ends of the range are sound guesses.
check-expects-uncounted = Expected: { $count } guesses are counted, as the wrong line is none.
check-expects-count = Expected: the end shows { $count }, the number of guesses.
check-expects-bound = Expected: the end shows { $bound }, which is floor(log2(max + 1)) + 1.
