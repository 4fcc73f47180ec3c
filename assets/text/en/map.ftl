## The map of the positions that lose

map-name = Map
map-key-lost = losing position
map-key-won = winning position
map-key-loses = loses
map-key-wins = wins
map-title-strip = matches left →
map-title-rows = row { $across } →  row { $down } ↓
map-title-fixed-rows = { $axes }  ({ $count ->
        [one] the other stays
       *[other] the others stay
    } at { $sizes })
map-title-fixed = { $axes }  (fixed: { $sizes })
map-title-others-fixed = { $axes }  (others fixed)
map-title-sides = columns →  rows ↓
map-title-bar = Bar { $bar }: { $axes }
map-title-fixed-bars = { $axes }  ({ $count ->
        [one] the other is
       *[other] the others are
    } fixed)

## Filling it

map-empty-headline = Who wins?
map-empty = Let us fill the map, starting from the end of the game.
map-empty-keys = Press f to fill a cell, and b to go back.
map-wins = { $cell } is a win
map-loses = { $cell } is a loss
map-so-won = So whoever is handed { $cell } wins.
map-so-lost = So whoever is handed { $cell } loses.
map-end-green = { $bars ->
        [one] Only the green square is left
       *[other] Only the green squares are left
    }: there is nothing more to break.
map-end-last-loses = No match is left: the opponent has just taken the last one, and lost.
map-end-last-wins = No match is left: the opponent has just taken the last one, and won.
map-leads-to-lost = { $choice } leaves the opponent on { $target }, a losing cell.
map-wins-off-the-map = No losing cell is within reach here. { $choice } leads to one, on another map.
map-only-move = The only move leaves the opponent on { $target }, a winning cell.
map-only-to-won = Each of the { $count } moves leaves the opponent on a winning cell.
map-only-to-won-anywhere = Every move leaves the opponent on a winning cell, on this map or on another.
map-only-off-the-map = Every move leaves this map, and gives the opponent a winning position.
map-taking = Taking { $count ->
        [one] one match
       *[other] { $count } matches
    }
map-taking-from = Taking { $count ->
        [one] one match
       *[other] { $count } matches
    } from row { $row }
map-breaking = Breaking off { $piece }
map-breaking-bar = Breaking { $piece } off bar { $bar }
