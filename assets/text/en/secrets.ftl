# The map of the quest, and the reveal of a secret.

quest-title = The secrets
record-stars = { $game }: { $count } { $count ->
        [one] star
       *[other] stars
    }
