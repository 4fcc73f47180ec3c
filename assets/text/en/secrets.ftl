# The map of the quest, and the reveal of a secret.

quest-title = The secrets
quest-pitch = Each game hides a secret. Win its five stars to find it out.
about-quest = Each game has five steps, and each step is worth a star. You can open any of them. Five stars turn the secret's card over, and open that game's endless challenges.
stars-out-of = { $count } { $count ->
        [one] star
       *[other] stars
    } out of { $total }
paths-step = Step { $number } · { $title }
paths-secret = The secret
paths-secret-is-found = You found this secret. Press Enter to see it again.
paths-secret-is-hidden = Win the five stars to turn this card over.
paths-stars-missing = You need { $count } more { $count ->
        [one] star
       *[other] stars
    } to turn this card over.
paths-challenges = Endless challenges
paths-challenges-pitch = Find the best move as many times in a row as you can. Your best streak is { $best }.
paths-who-plays = Who is playing?
paths-new-player = New player
paths-choose-player = Choose a name with ← and →, or type a new one, then press Enter.
paths-type-name = Type your name, then press Enter.
paths-returning = Been here before? Find your stars
paths-returning-title = Been here before?
paths-returning-pitch = Press Enter, then pick your name to find your stars.
paths-give-name = Press Enter to give your name, or to find your stars again.
do-paths-game = game
do-paths-step = step
do-paths-start = start
do-paths-player = player

## The reveal

secret-revealed = You found the secret!
secret-give-name = Give my name
secret-play-robot = Take on the Robot
secret-play-devil = Take on the Devil
secret-others = The other secrets

## The history

record-stars = { $game }: { $count } { $count ->
        [one] star
       *[other] stars
    }
