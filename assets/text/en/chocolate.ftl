## Names and rules

game-name-chocolate = Chocolate bar
game-short-chocolate = Chocolate
pitch-chocolate = Take turns breaking the bar. Whoever is handed the green square loses.
caption-chocolate = Whoever gets the green square loses. The secret: always hand back a square.
rule-chocolate = Whoever is handed the lone green square loses.
rule-chocolate-many = Whoever is handed only green squares loses.
rule-chocolate-more = On your turn, break a bar straight across, between two columns or two rows, and eat the piece without the green square.

## Strategies and options

setting-label-bars = Bars
setting-help-bars = Type up to six bars, as columns x rows: 8x5,3x3.
flag-help-bars = chocolate: up to 6 bars, such as 8x5,3x3, or random, or random:3
value-random-bars = { $count } at random
expected-bars = 1 to 6 bars with sides from 1 to 30, such as 8x5,3x3, or random:N
expected-something-to-break = a bar larger than 1x1 (sides from 1 to 30), or there is nothing to break

## Playing

count-columns = { $count } { $count ->
        [one] column
       *[other] columns
    }
count-rows = { $count } { $count ->
        [one] row
       *[other] rows
    }
move-break = break off { $piece }
move-break-bar = break { $piece } off bar { $bar }
did-break = { $name } eats { $piece }.
did-break-bar = { $name } eats { $piece } of bar { $bar }.
ask-break = Your turn, { $name }: where do you break?
break-preview = { $piece } off, { $columns } × { $rows } left
do-bar = bar
do-break = break
end-green = { $name } is left with the green square.

## Coaching

hint-columns = Look at the columns of bar { $bar }.
hint-rows = Look at the rows of bar { $bar }.
why-bar-columns = bar { $bar } cols
why-bar-rows = bar { $bar } rows
why-cuts-left = Cuts left after this move
why-columns = columns
why-rows = rows
why-square = This hands back a square. Whatever is broken next, the reply makes a square again, down to the green one.
why-not-square = This is not a square: the next player can hand one back, and win.
why-only-green = Nothing but green is left: the next player has lost.

## Challenges

lesson-name-strip = One strip
lesson-idea-strip = Leave nothing but the green square.
lesson-name-one-bar = One bar
lesson-idea-one-bar = Hand back a square.
lesson-name-bar-and-strip = A bar and a strip
lesson-idea-bar-and-strip = Count the cuts left on each side, as if they were rows of matches.
lesson-name-two-bars = Two bars
lesson-idea-two-bars = Write the cuts of each side in binary, and make every column even.
lesson-name-three-bars = Three bars
lesson-idea-three-bars = Six sides, one method: make every binary column even.

## Commands

plain-ask-bar = { $name }, which bar (1 to { $bars })?
plain-ask-cut = { $name }, columns or rows (c/r)?
plain-bad-cut = Type c for columns or r for rows.
plain-bar = Bar { $bar }: { $columns } by { $rows }
solve-example-chocolate = 8x5
answer-form-chocolate = BAR columns COUNT or BAR rows COUNT
