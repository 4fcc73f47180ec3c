# The map of the quest, and the reveal of a secret.

quest-title = Les secrets
record-stars = { $game } : { $count } { $count ->
        [one] étoile
       *[other] étoiles
    }
