## Names and rules

game-name-matches = Matches
game-short-matches = Matches
pitch-matches = Take matches from one row. Leave the last one to your opponent.
caption-matches = Whoever takes the last match loses. The secret is to make packets.
rule-last-loses = Whoever takes the last match loses.
rule-last-wins = Whoever takes the last match wins.
rule-max-take = { $most ->
        [one] Take one at a time.
       *[other] Take at most { $most } at a time.
    }
brief-last-loses = the last match loses
brief-last-wins = the last match wins
brief-max-take = { $ending }, at most { $most } a move
rule-matches-more = On your turn, take one or more matches, all from the same row.

## Strategies and options

setting-label-rows = Rows
setting-help-rows = Type up to ten rows of 1 to 50: 1,3,5,7.
flag-help-rows = matches: up to 10 rows of 1 to 50, such as 1,3,5,7, or random
setting-label-last-wins = Last match wins
setting-help-last-wins = In the classroom rule, the last match loses.
flag-help-last-wins = matches: whoever takes the last one wins
setting-label-max-take = Most per move
setting-help-max-take = Choose from 1 to 50, or 0 for no limit.
flag-help-max-take = matches: the most per move, 1 to 50, or 0 for no limit
value-word-unlimited = no limit
preset-name-classic = Classic
preset-name-marienbad = Marienbad
preset-name-twenty-sticks = Twenty sticks
preset-name-random = Random
expected-rows = 1 to 10 rows of 1 to 50 matches, such as 1,3,5,7
expected-rows-left = 1 to 10 rows of 0 to 50 matches

## Playing

move-take = take { $taken }
some-matches = { $count ->
        [one] one match
       *[other] { $count } matches
    }
row-ordinals = 1st 2nd 3rd 4th 5th 6th 7th 8th 9th 10th
matches-in-row = { $matches } from the { $row } row
did-take = { $name } takes { $taken }.
matches-will-remain = this leaves

do-how-many = how many
do-where = how many, where
do-take-more = more
do-take = take { $count }
end-last-match = { $name } took the last match.

## Coaching

hint-row = Look at the { $row } row from the top.
row-label = row { $row }
also-wins = ✓ You can also { $choice }.

## Challenges

lesson-name-one-row = One row
lesson-idea-one-row = Leave whole bundles: a bundle has one match more than the most you may take.
lesson-name-two-rows = Two rows
lesson-idea-two-rows = Make the two rows equal, then copy your opponent.
lesson-name-three-rows = Three rows
lesson-idea-three-rows = Make packets of 4, 2 and 1 in each row, and leave them all in pairs.
lesson-name-exception = The exception
lesson-idea-exception = When the last match loses, end by leaving an odd number of single matches.
lesson-name-many-rows = Many rows
lesson-idea-many-rows = Make packets of 8, 4, 2 and 1, the largest first, and leave none of them alone.

## Commands

plain-ask-row = { $name }, which row (1 to { $rows })?
plain-row = Row { $row }: { $count } { $count ->
        [one] match
       *[other] matches
    }
solve-example-matches = 1 3 5 7
answer-form-matches = ROW TAKE
