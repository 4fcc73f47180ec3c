## Names and rules

game-name-number = Nombre secret
game-name-guess = Nombre secret inversé
game-short-number = Nombre
game-short-guess = Devine
pitch-number = Trouvez le nombre secret en aussi peu de coups que possible.
pitch-guess = Pensez à un nombre : l'ordinateur le trouvera.
the-devil = Le Diable
dare-number = Le Robot, lui, n'a jamais besoin de plus de 7 coups. Et vous ?
caption-number = On cherche un nombre de 0 à 100. En coupant en deux, 7 coups suffisent.
rule-number = Trouvez le nombre entre 0 et { $max }.
rule-devil = Le Diable ne choisit aucun nombre : il esquive vos coups tant qu'il peut.
rule-guess = Pensez à un nombre entre 0 et { $max }.
rule-number-more = Après chaque coup, vous apprenez si le secret est plus petit ou plus grand. Vous gagnez si vous le trouvez en { $bound } coups ou moins.
rule-guess-more = Comparez chaque proposition à votre nombre, et répondez <, > ou = : si l'ordinateur propose 12 et que vous pensez à 20, répondez <. Vous gagnez s'il lui faut plus de { $bound } coups. Ne trichez pas !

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
setting-help-devil = L'ordinateur ne choisit aucun nombre, et esquive vos coups tant qu'il peut.
flag-help-devil = number : aucun secret n'est choisi, et chaque réponse garde la plus grande part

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
answer-equal = { $guess } = mon nombre : c'est le bon !
answer-greater = { $guess } > mon nombre : le mien est plus petit
bad-guess = Il faut un nombre entier de 0 à { $max }. Ce coup ne compte pas.
ask-guess = Coup { $number } : quel nombre proposez-vous ?
ask-answer = Coup { $number } : que répondez-vous ?
still-possible = Il est entre { $low } et { $high }.
do-answer = répondre
do-guess = proposer
do-jump = sauter
end-found = Le nombre { $secret } a été trouvé en { $guesses ->
        [one] un coup
       *[other] { $guesses } coups
    }. { $bound } coups suffisent toujours.
end-cheat-answers = C'est de la triche ! « { $first } » et « { $second } » se contredisent.
end-cheat-bound = C'est de la triche ! « { $answer } » est impossible entre 0 et { $max }.
claim = { $guess } { $sign } mon nombre

## The board

number-higher = Plus grand
number-higher-short = Plus
number-lower = Plus petit
number-lower-short = Moins
number-found = Trouvé
number-than = que { $guess }
number-range = { $low } à { $high }
number-tile-unit = Chaque case représente { $unit } nombres.
number-guesses-left = Il reste { $left ->
        [one] un coup
       *[other] { $left } coups
    }.
number-no-guess-left = Il est trop tard pour gagner.
late-no-guess-left = Il ne vous reste plus de coups.
late-keep-looking = Chercher encore

## Hints

hint-guesses-enough = Vous pouvez gagner à coup sûr : { $needed ->
        [one] un coup suffit
       *[other] { $needed } coups suffisent
    }.
hint-guesses-luck = Il faudra de la chance : on peut avoir besoin de { $needed } coups, et il n'en reste { $left ->
        [one] qu'un
       *[other] que { $left }
    }.
hint-guesses-over = Il est trop tard pour gagner, mais vous pouvez encore trouver en { $needed ->
        [one] un coup
       *[other] { $needed } coups
    }.
hint-middle = Visez le milieu, entre { $low } et { $high }.

## The lens

number-cut-in-half = Coupez au milieu
number-enough = { $guesses ->
        [one] Un coup suffit
       *[other] { $guesses } coups suffisent
    }
number-instead-of = { $guesses } coups au lieu de { $needed }
number-at-worst = { $guesses ->
        [one] 1 coup
       *[other] { $guesses } coups
    } au pire
number-one-left = Il ne reste qu'un nombre possible : c'est { $number }.
number-position = Il y a { $count } nombres possibles. En coupant au milieu, { $needed } coups suffisent.
number-position-short = Il y a { $count } nombres possibles. Il faut { $needed } coups au pire, et il n'en reste { $left ->
        [one] qu'un
       *[other] que { $left }
    }.
number-position-late = Il y a { $count } nombres possibles. Il faut { $needed } coups au pire, et il n'en reste plus.
number-guess-ends = Proposer { $guess } termine la partie.
number-guess-ruled-out = Le nombre { $guess } est déjà exclu : ce coup n'apprend rien.
number-guess-best = Proposer { $guess } laisse au plus { $left ->
        [one] un nombre
       *[other] { $left } nombres
    } : il faut { $needed } coups au pire.
number-guess-worse = Proposer { $guess } peut laisser { $left } nombres : il faudrait { $guesses } coups au lieu de { $needed }.
number-play-middle = Il faut proposer { $middle }, le milieu : tout autre nombre risque un coup de plus.
number-play-range = Proposez { $middle }, le milieu. Tout nombre de { $low } à { $high } convient aussi.
number-theory = C'est la dichotomie : n coups départagent 2^n − 1 nombres, soit { $fewer } pour n = { $before } et { $reach } pour n = { $needed }.
number-with-guess = Avec cette proposition
number-with-best = Avec les meilleures propositions
number-with-middle = En coupant toujours au milieu
number-as-safe = aussi sûrs : de { $low } à { $high }
number-safe = sûrs : { $low }-{ $high }
number-unit = { $count ->
        [one] nombre
       *[other] nombres
    }
number-ruled-out = Avec un nombre déjà exclu
number-too-late = trop tard
number-folded = … { $count } autres coups …
number-column-step = coup
number-column-from = de
number-column-to = à
number-column-count = nombres
number-column-guess = milieu
number-column-left = restent au pire

## The Explorer

number-tree = Arbre
number-tree-found = trouvés
number-tree-total = en tout
number-tree-reach = { $reach } en { $guesses ->
        [one] 1 coup
       *[other] { $guesses } coups
    }
number-tree-root = Avec un coup, on n'est sûr de trouver qu'un nombre.
number-tree-sum = Chaque coup double les branches : { $sum } = { $reach } = 2^{ $guesses } − 1.
number-tree-unplaced = { $count ->
        [one] Un nombre n'a pas encore sa place
       *[other] { $count } nombres n'ont pas encore leur place
    } : il faut un autre coup.
number-tree-full = L'arbre est plein : avec un nombre de plus, il faudrait un coup de plus.
number-tree-spare = Les { $count } nombres tiennent en { $guesses } coups, et il reste { $spare ->
        [one] une place libre
       *[other] { $spare } places libres
    }.
number-costs = Coûts
number-costs-worst = Coups au pire
number-costs-mean = Coups en moyenne
number-costs-axis = max
number-costs-headline = { $best } coups, pas { $worst }
number-costs-figures = De 0 à { $max }, il faut au pire { $best } coups par dichotomie, et { $worst } en essayant tout.
number-costs-growth = Quand le maximum double, la dichotomie ne demande qu'un coup de plus.

## Commands

plain-number-opening = Un nombre secret se cache entre 0 et un maximum que vous choisissez.
plain-ask-max = Maximum (de 1 à { $largest }) ?
plain-the-maximum = le maximum
plain-ask-answer = { $guess } est-il inférieur (<), supérieur (>) ou égal (=) à votre nombre ?
plain-bad-answer = Tapez < si { $guess } est plus petit que votre nombre, > s'il est plus grand, ou = si c'est lui.
solve-example-number = 100
answer-form-number = un seul nombre

## Challenges

challenge-ask-number = Trouvez le coup le plus sûr.
challenge-no-guess-to-spare = Vous n'avez pas un seul coup de trop.
lesson-name-from-zero = À partir de zéro
lesson-idea-from-zero = Laissez autant de nombres en dessous qu'au-dessus.
lesson-name-narrowed = Ce qui reste
lesson-idea-narrowed = Visez le milieu des nombres encore possibles.
lesson-name-large = Les grands nombres
lesson-idea-large = Pour trouver le milieu, additionnez les deux bouts et divisez par deux.
