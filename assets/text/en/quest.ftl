# A step of the quest. What belongs to one step is in assets/quest/.

do-try-again = try again
do-see-the-map = the secrets
quest-step-title = Step { $number }: { $title }

## Questions

quest-me = Me
quest-who-starts = Who starts?
quest-choose-with-arrows = Choose with ← →, then press Enter.
quest-choose-first = First choose an answer, with ← or →.
quest-yes = Yes!
quest-no = No.
quest-starter-wins = Here it is best to start, since you can win.
quest-starter-loses = Here it is best to let the Robot start.
quest-then = then
quest-try-others = Try other moves with the arrows.
quest-this-one-loses = With this one, whatever you do, the Robot wins.
quest-this-one-wins = You could win with this one: the Robot never leaves it to you.
quest-guesses-enough = { $count } guesses are always enough: count the stairs.
quest-rolls-win = { $count ->
        [one] Only one of them wins: it is the square marked ✓.
       *[other] { $count } of them win: they are the squares marked ✓.
    }

## Verdicts

quest-won = You win!
quest-lost-here = Lost right here
quest-look = Look closely
quest-lost-by = It was this move that lost the game: { $choice }.
quest-better = It was better to { $choice }.
quest-chose = You chose to { $choice }.
quest-chose-best = You chose to { $choice }, and no choice is better.
quest-roll-is-for-fun = { $result } Only your choice counts, not the roll.
quest-you-left = You left the Robot { $positions }.
quest-robot-left = The Robot left you { $positions }.
quest-watched = This is what the Robot left you, move after move. What do you notice?
quest-go-on = Go on
quest-try-again = Try again
quest-start-over = Start again
quest-collect-star = Take your star

## A star

quest-star-won = A star!
quest-stars-to-go = { $count ->
        [one] One more star, and the secret is yours.
       *[other] { $count } more stars, and the secret is yours.
    }
quest-all-stars = You have all five stars!
quest-open-secret = Open the secret
quest-star-help = Each step earns a star. With all five of a game's stars, its secret is put into words.
