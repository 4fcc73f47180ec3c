## The map of the positions that lose

map-name = Map
map-key-loses = loses
map-key-wins = wins
map-title-strip = matches left →
map-title-rows = → row { $across } · ↓ row { $down }
map-title-fixed-rows = { $axes } (fixed: { $sizes })
map-title-sides = → columns · ↓ rows
map-title-bar = bar { $bar } alone: → columns · ↓ rows

## Filling it

map-empty = Who wins? Fill the map, starting from the end of the game.
map-wins = Handed { $cell }, you win: { $ground }.
map-loses = Handed { $cell }, you lose: { $ground }.
map-end-green = there is nothing left to break
map-end-last-match = your opponent has just taken the last match
map-leads-to-lost = { $choice } leaves { $target }, a losing cell
map-wins-off-the-map = { $choice } leads to a losing cell, on another map
map-only-move = your only move leaves { $target }, a winning cell
map-only-to-won = each of your { $count } moves leaves a winning cell
map-only-to-won-anywhere = every move leaves a winning cell, on this map or on another
map-taking = taking { $count ->
        [one] one match
       *[other] { $count } matches
    }
map-taking-from = taking { $count ->
        [one] one match
       *[other] { $count } matches
    } from row { $row }
map-breaking = breaking off { $piece }
map-breaking-bar = breaking { $piece } off bar { $bar }
