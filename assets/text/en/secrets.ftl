# The map of the quest, and the reveal of a secret.

quest-title = The secrets
quest-pitch = Each game hides a secret. Win its five stars to find it out.
about-quest = Each game has five steps, and each step is worth a star. You can open any of them. Five stars give you the secret, and open that game's endless challenges.
stars-out-of = { $count } { $count ->
        [one] star
       *[other] stars
    } out of { $total }
paths-step = Step { $number } · { $pitch }
paths-secret = The secret
paths-secret-is-found = You found this secret!
paths-cup = Cup
paths-challenges = Endless challenges
paths-challenges-pitch = Endless challenges: your best streak is { $best }.
paths-returning = Been here before? Find your stars
paths-give-name = Press Enter to say who is playing.
do-paths-game = game
do-paths-step = step
do-paths-player = player

## The reveal

quest-you = You
quest-the-other = The other
secret-take-on = Take on { $name }
secret-others = The other secrets

## The history

record-stars = { $game }: { $count } { $count ->
        [one] star
       *[other] stars
    }
