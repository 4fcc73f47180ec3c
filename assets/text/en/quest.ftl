# A step of the quest. What belongs to one step is in assets/quest/.

do-see-the-map = the secrets
quest-step-title = Step { $number }: { $title }
quest-needs = Get { $count } right
quest-needs-in-a-row = Get { $count } right in a row

## Questions

quest-me = Me
quest-who-starts = Who should start, for you to win?
quest-choose-first = { $question } First choose an answer, with ← or →.
quest-starter-wins = Here it is best to start, since you can win.
quest-starter-loses = Here it is best to let the Robot start.
quest-this-one-loses = With this one, whatever you do, the Robot wins.
quest-this-one-wins = You could win with this one: the Robot never leaves it to you.
quest-guesses-enough = { $count } guesses are always enough: count the stairs.
quest-rolls-win = You win with { $count } of the six faces.

## Verdicts

quest-right = Bravo!
quest-wrong = Oops!
quest-look = Look!
quest-lost-by = The win slipped away when you chose to { $choice }.
quest-try-others = Try other moves with the arrows.
quest-tried-well = ✓ Yes, this is the one to play.
quest-tried-badly = ✗ There is a better move than this one.
quest-better = It was better to { $choice }.
quest-chose = There is a better choice: look for it with the arrows.
quest-chose-best = You chose to { $choice }, and no choice is better.
quest-you-left = You left the Robot { $positions }.
quest-robot-left = The Robot left you { $positions }.
quest-just-left = It left you { $position }.
quest-then = then
quest-watched = This is what the Robot left you each time: what do you notice?
quest-go-on = Go on
quest-try-again = Try another one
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
quest-give-name = Give my name

## After a lost game

about-defeat = These are the moves that decided your game, under the lens. The quest then teaches you the secret.
do-defeat-move = move
defeat-long-shot = In round { $round }, you hurt your chances when you chose to { $choice }.
defeat-better = The right move was to { $choice }.
defeat-reply = { $name } then only had to { $choice }.
defeat-no-way = It was not your fault: here, whoever starts loses.
defeat-head-start = { $name } chose to { $choice }, and from then on could not be stopped.
defeat-luck = { $name } was just lucky: you did nothing to lose.
defeat-next = And then?
defeat-find-secret = Find the secret
defeat-recall-secret = See the secret again
