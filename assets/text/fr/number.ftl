## Names and rules

game-name-number = Nombre secret
game-name-guess = Nombre secret inversé
game-short-number = Nombre
game-short-guess = Devine
pitch-number = Trouvez le nombre en un minimum de coups.
pitch-guess = Pensez à un nombre : l'ordinateur le trouvera.
caption-number = Un nombre de 0 à 100. Le secret : couper en deux, et 7 coups suffisent.
the-devil = Le diable
rule-number = Trouvez le nombre entre 0 et { $max }.
rule-devil = Le diable ne choisit aucun nombre : il garde toujours la plus grande moitié.
rule-guess = Pensez à un nombre entre 0 et { $max }.
rule-number-more = Après chaque coup, vous apprenez si le secret est plus petit ou plus grand. Trouvez-le en { $bound } { $bound ->
        [one] coup
       *[other] coups
    } au plus pour gagner.
rule-guess-more = Répondez <, > ou = en comparant la proposition à votre nombre : 12 < 20. Vous gagnez s'il lui faut plus de { $bound } coups. Sans tricher !

## Strategies and options

strategy-name-exhaustive = exhaustif
strategy-name-random = au hasard
strategy-name-bisection = dichotomie
strategy-name-thirds = par tiers
strategy-name-doubling = doublement
setting-label-max = Maximum
setting-help-max = Le secret est entre 0 et ce nombre. Tapez un nombre de 1 à 2147483646.
flag-help-max = number, guess : le plus grand secret, de 1 à 2147483646 (100)
setting-label-devil = Diable
setting-help-devil = L'ordinateur ne choisit aucun nombre, et garde toujours la plus grande moitié.
flag-help-devil = number : pas de secret, chaque réponse garde la plus grande moitié

## Playing

count-guesses = { $count } { $count ->
        [one] coup
       *[other] coups
    }
move-guess = proposer { $guess }
move-answer = répondre { $sign }
did-guess = { $name } propose { $guess }.
secret-larger = C'est plus grand que { $guess } !
secret-smaller = C'est plus petit que { $guess } !
secret-found = C'était { $guess } !
answer-less = { $guess } < mon nombre : le mien est plus grand
answer-equal = { $guess } = mon nombre : trouvé !
answer-greater = { $guess } > mon nombre : le mien est plus petit
bad-guess = Il faut un nombre entier de 0 à { $max }. Ce coup ne compte pas.
ask-guess = Coup { $number } : votre proposition ?
ask-answer = Coup { $number } : votre réponse ?
still-possible = Entre { $low } et { $high }
do-answer = répondre
do-guess = proposer
end-found = { $secret } trouvé en { $guesses } ; avec la meilleure méthode, { $bound } suffisent toujours.
end-cheat-answers = Triche ! « { $first } » et « { $second } » se contredisent.
end-cheat-bound = Triche ! « { $answer } » est impossible entre 0 et { $max }.
claim = { $guess } { $sign } mon nombre

## Coaching

hint-guesses-enough = Vous pouvez gagner à coup sûr : { $needed } { $needed ->
        [one] coup suffit
       *[other] coups suffisent
    }.
hint-guesses-luck = Il faudra de la chance : { $needed } au pire, et il vous en reste { $left }.
hint-guesses-over = Il est trop tard pour gagner, mais vous pouvez trouver en { $needed } { $needed ->
        [one] coup
       *[other] coups
    }.
hint-middle = Visez le milieu, entre { $low } et { $high }.
grade-enough = Coup suffisant
grade-safe = Pas le plus rapide
grade-risky = Coup risqué
why-possible = { $count } { $count ->
        [one] nombre possible
       *[other] nombres possibles
    }
why-if-guess = En proposant { $guess }
why-smaller = plus petit
why-larger = plus grand
why-halves = Couper près du milieu garantit de trouver en { $guesses } au plus, celui-ci compris. Rien ne fait mieux.
why-enough = Ce coup permet encore de trouver en { $guesses } au plus, celui-ci compris, tout comme le milieu.
why-uneven = Il faudra peut-être { $guesses }, celui-ci compris. Le milieu en demande { $best } au pire.
why-ruled-out = Ce nombre est déjà exclu.

## Commands

plain-number-opening = Un nombre secret se cache entre 0 et un maximum que vous choisissez.
plain-ask-max = Maximum (de 1 à { $largest }) ?
plain-the-maximum = le maximum
plain-ask-answer = { $guess } est-il inférieur (<), supérieur (>) ou égal (=) à votre nombre ?
plain-bad-answer = Tapez < si { $guess } est plus petit que votre nombre, > s'il est plus grand, ou = si c'est lui.
solve-example-number = 100
answer-form-number = un seul nombre
