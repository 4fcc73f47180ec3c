# The show, and the names that visitors give.

stand-sign = Donner mon nom
stand-countdown = La démonstration revient dans { $seconds } s. Appuyez sur une touche pour continuer.

## The show

press-any-key = Appuyez sur une touche pour jouer !
invitation-long = Appuyez sur une touche
invitation-short = Appuyez !
invitation-shortest = Jouez !
banner-today = Visiteurs { $visitors } - { $machine } Machine
banner-stars = { $count ->
        [one] Déjà { $count } étoile !
       *[other] Déjà { $count } étoiles !
    }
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
fame-vacant = Votre nom ici ?
fame-bravo-name = Bravo { $name } !
fame-bravo = Bravo !
fame-carry-on = Continuer (Entrée)

## Signing

signing-title = Mon nom
signing-pitch = Donnez votre nom pour garder vos étoiles, ou pour les retrouver.
signing-prompt = Tapez votre prénom, ou choisissez ses lettres avec les flèches.
signing-placeholder = Votre nom
signing-length = { $used } sur { $most } lettres
signing-full = Un nom a { $most } lettres au plus.
signing-empty = Il faut au moins une lettre.
signing-reserved = Ce nom est celui de tout le monde. Choisissez-en un autre.
signing-known = Déjà venus :
signing-space = Espace
signing-erase = Effacer
signing-done = Terminé
signing-kept = Votre nom, vos étoiles et vos parties restent sur cet ordinateur, et votre nom s'affiche parmi les meilleurs du jour. Pour les faire effacer, demandez à la personne qui tient le stand.

## Removing a name

no-such-player = Personne ne s'appelle { $name } ici.
player-forgotten = Le nom, les parties et les étoiles de « { $name } » sont effacés.

## Challenges

challenges-title = Défis
challenge-streak = Série { $streak } · record { $best }
challenge-ask = Trouvez le coup gagnant.
challenge-right = Bravo !
challenge-wrong = Raté !
challenge-solution = Voici la solution.
challenge-reply = Pour gagner, l'adversaire peut { $choice }.
