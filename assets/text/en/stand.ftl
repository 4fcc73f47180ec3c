# The show, and the names that visitors give.

stand-sign = Give my name
stand-countdown = The show comes back in { $seconds } s. Press any key to carry on.

## The show

press-any-key = Press any key to play!
invitation-long = Press any key
invitation-short = Press a key
invitation-shortest = Play!
banner-today = Visitors { $visitors } - { $machine } Machine
banner-stars = { $count ->
        [one] { $count } star so far!
       *[other] { $count } stars so far!
    }
today-score = Today: visitors { $visitors } – { $machine } machine
today-stars-and-score = ★ { $stars } · visitors { $visitors } – { $machine } machine

## The hall of fame

fame-title = Today's best
fame-stars = { $count ->
        [one] { $count } star
       *[other] { $count } stars
    }
fame-beat = beat { $opponent }
fame-won-with-help = won with help
fame-vacant = Your name here?
fame-bravo-name = Bravo { $name }!
fame-bravo = Bravo!
fame-carry-on = Carry on (Enter)

## Signing

signing-title = My name
signing-pitch = Give your name to keep your stars, or to find them again.
signing-prompt = Type your first name, or pick its letters with the arrows.
signing-placeholder = Your name
signing-length = { $used } of { $most } letters
signing-full = A name has at most { $most } letters.
signing-empty = A name needs at least one letter.
signing-reserved = That is everybody's name. Please choose another.
signing-known = Been here before:
signing-space = Space
signing-erase = Erase
signing-done = Done
signing-kept = Your name, your stars and your games stay on this computer, and your name is shown among today's best. To have them erased, ask the person at the stand.

## Removing a name

no-such-player = Nobody here is called { $name }.
player-forgotten = The name, the games and the stars of "{ $name }" have been erased.

## Challenges

challenges-title = Challenges
challenge-streak = Streak { $streak } · best { $best }
challenge-ask = Find the winning move.
challenge-right = Well done!
challenge-wrong = Missed!
challenge-solution = Here is the answer.
challenge-reply = To win, your opponent can { $choice }.
