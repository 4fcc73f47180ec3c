# The show, and the names that visitors give.

stand-countdown = The show comes back in { $seconds } s. Press any key to carry on.

## The show

show-dare = Beat { $opponent }!
show-invitation = Press any key to play { $opponent }!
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
fame-bravo = Bravo { $name }!
fame-carry-on = Press any key to carry on.
fame-how = Win a game or a star, and put your name here.

## Signing

signing-pitch = Give your name to keep your stars, or to find them again.
signing-prompt = Type your first name, or pick its letters with the arrows.
signing-placeholder = Your name
signing-full = A name has at most { $most } letters.
signing-empty = A name needs at least one letter.
signing-reserved = That is everybody's name. Choose another.
signing-known = Been here before? Pick your name to find your stars.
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
challenge-in-a-row = { $streak ->
        [one] Solved!
       *[other] { $streak } in a row!
    }
challenge-wrong = Missed!
challenge-reply = To win, your opponent can { $choice }.
