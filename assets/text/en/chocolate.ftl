## Names and rules

game-name-chocolate = Chocolate bar
game-short-chocolate = Chocolate
pitch-chocolate = Take turns breaking the bar. Whoever is handed the green square loses.
caption-chocolate = Whoever gets the green square loses. The secret is to always leave a square.
rule-chocolate = Whoever is handed the green square loses.
rule-chocolate-many = Whoever is handed only green squares loses.
rule-chocolate-brief = whoever gets the green piece loses
rule-chocolate-more = On your turn, break a bar straight across, between two columns or two rows, and eat the piece without the green square.

## Strategies and options

setting-label-bars = Bars
setting-help-bars = Type up to six bars, as columns x rows: 8x5,3x3.
flag-help-bars = chocolate: up to 6 bars, such as 8x5,3x3, or random, or random:3
value-random-bars = { $count } at random
expected-bars = 1 to 6 bars with sides from 1 to 30, such as 8x5,3x3
expected-bars-or-random = 1 to 6 bars with sides from 1 to 30, such as 8x5,3x3, or random:N
expected-something-to-break = a bar larger than 1x1 (sides from 1 to 30), or there is nothing to break

## Playing

count-columns = { $count ->
        [one] one column
       *[other] { $count } columns
    }
count-rows = { $count ->
        [one] one row
       *[other] { $count } rows
    }
figure-columns = { $count } { $count ->
        [one] column
       *[other] columns
    }
figure-rows = { $count } { $count ->
        [one] row
       *[other] rows
    }
grooves-upright = #{ $bar } vertical
grooves-level = #{ $bar } horiz.
grooves-title = Lines left to break
move-break = break off { $piece }
move-break-bar = break { $piece } off bar { $bar }
did-break = { $name } eats { $piece }.
did-break-bar = { $name } eats { $piece } of bar { $bar }.
do-bar = bar
bar-will-remain = this leaves { $size }
do-aim-break = where to break
do-eat = eat
end-green = { $name } is left with the green square.

## Coaching

hint-columns = Look at the columns.
hint-rows = Look at the rows.
hint-columns-of-bar = Look at the columns of bar { $bar }.
hint-rows-of-bar = Look at the rows of bar { $bar }.

## The lens

bar-lens-extra-columns = { $count ->
        [one] one column
       *[other] { $count } columns
    } too many
bar-lens-extra-rows = { $count ->
        [one] one row
       *[other] { $count } rows
    } too many
bar-lens-too-many = { $count } too many
bar-lens-is-square = { $size } is a square: whoever must play breaks it, and the other makes a square again, down to the green one.
bar-lens-has-overhang = The { $size } bar has { $overhang } to be a square: whoever must play can win.
bar-lens-make-square = The winning move is to { $choice }, which leaves a { $square } square.
bar-lens-no-square-in-reach = No move wins: after any of them, the opponent can make a square again.
bar-lens-move-square = This move leaves the opponent a square, { $size }.
bar-lens-move-oblong = This move leaves { $size }, which the opponent can make into a square.
bar-lens-move-only-green = This move leaves the opponent nothing but the green square.
bar-lens-count-lines = Count the grooves. { $sentence }
bar-lens-sides-theory = Each side, less one, is a Nim heap: { $terms } = { $sum }.

## Challenges

lesson-name-strip = One strip
lesson-idea-strip = Leave nothing but the green square.
lesson-name-one-bar = One bar
lesson-idea-one-bar = Leave your opponent a square.
lesson-name-bar-and-strip = A bar and a strip
lesson-idea-bar-and-strip = Count the grooves each way, as if they were rows of matches.
lesson-name-two-bars = Two bars
lesson-idea-two-bars = Split the grooves each way into packets of 4, 2 and 1, and leave every packet in a pair.
lesson-name-three-bars = Three bars
lesson-idea-three-bars = There are six sides, but the method is the same: leave every packet in a pair.

## Commands

plain-ask-bar = { $name }, which bar (1 to { $bars })?
plain-ask-cut = { $name }, columns or rows (c/r)?
plain-bad-cut = Type c for columns or r for rows.
plain-bar = Bar { $bar } has { $columns } and { $rows }.
side-less-one = Bar { $bar }, { $side } less one
solve-example-chocolate = 8x5
answer-form-chocolate = BAR columns COUNT or BAR rows COUNT
