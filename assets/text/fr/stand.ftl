# The show, and the names that visitors give.

stand-countdown = La démonstration revient dans { $seconds } s. Appuie sur une touche pour continuer.

## The show

show-dare = Bats { $opponent } !
show-invitation = Appuie sur une touche pour jouer contre { $opponent } !
today-score = Aujourd'hui : visiteurs { $visitors } – { $machine } machine
today-stars-and-score = ★ { $stars } · visiteurs { $visitors } – { $machine } machine

## The hall of fame

fame-title = Les meilleurs du jour
fame-stars = { $count ->
        [one] { $count } étoile
       *[other] { $count } étoiles
    }
fame-beat = a battu { $opponent }
fame-won-with-help = a gagné avec de l'aide
fame-bravo = Bravo { $name } !
fame-carry-on = Appuie sur une touche pour continuer.
fame-how = Gagne une partie ou une étoile, et inscris ton nom ici.

## Signing

signing-pitch = Donne ton nom pour garder tes étoiles, ou pour les retrouver.
signing-prompt = Tape ton prénom, ou choisis ses lettres avec les flèches.
signing-placeholder = Ton nom
signing-full = Un nom a { $most } lettres au plus.
signing-empty = Il faut au moins une lettre.
signing-reserved = Ce nom est celui de tout le monde. Choisis-en un autre.
signing-known = Tu as déjà joué ici ? Choisis ton nom pour retrouver tes étoiles.
signing-space = Espace
signing-erase = Effacer
signing-done = Terminé
signing-kept = Ton nom, tes étoiles et tes parties restent sur cet ordinateur, et ton nom s'affiche parmi les meilleurs du jour. Pour les faire effacer, demande à la personne qui tient le stand.

## Removing a name

no-such-player = Personne ne s'appelle { $name } ici.
player-forgotten = Le nom, les parties et les étoiles de « { $name } » sont effacés.

## Challenges

challenges-title = Défis
challenge-streak = Série { $streak } · record { $best }
challenge-ask = Trouve le coup gagnant.
challenge-right = Bravo !
challenge-in-a-row = { $streak ->
        [one] Trouvé !
       *[other] { $streak } de suite !
    }
challenge-wrong = Raté !
challenge-reply = Pour gagner, l'adversaire peut { $choice }.
