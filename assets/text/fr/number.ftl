## Names and rules

game-name-number = Nombre secret
game-name-guess = Nombre secret inversé
game-short-number = Nombre
game-short-guess = Devine
pitch-number = Trouve le nombre secret en aussi peu de coups que possible.
pitch-guess = Pense à un nombre : l'ordinateur le trouvera.
the-devil = Le Diable
caption-number = On cherche un nombre de 0 à 100. En coupant en deux, 7 coups suffisent.
rule-number = Trouve le nombre entre 0 et { $max }.
rule-devil = Le Diable ne choisit aucun nombre : il esquive tes coups tant qu'il peut.
rule-guess = Pense à un nombre entre 0 et { $max }.
rule-number-more = Après chaque coup, tu apprends si le secret est plus petit ou plus grand. Tu gagnes si tu le trouves en { $bound } coups ou moins.
rule-guess-more = Compare chaque proposition à ton nombre, et réponds <, > ou = : si l'ordinateur propose 12 et que tu penses à 20, réponds <. Tu gagnes s'il lui faut plus de { $bound } coups. Ne triche pas !

## Strategies and options

strategy-name-exhaustive = exhaustif
strategy-name-random = au hasard
strategy-name-bisection = dichotomie
strategy-name-thirds = par tiers
strategy-name-doubling = doublement
setting-label-max = Maximum
setting-help-max = Le secret est entre 0 et ce nombre. Tape un nombre de 1 à 2147483646.
flag-help-max = number, guess : le plus grand secret, de 1 à 2147483646 (100)
setting-label-devil = Diable
setting-help-devil = L'ordinateur ne choisit aucun nombre, et esquive tes coups tant qu'il peut.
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
answer-less = Plus grand
answer-equal = C'est lui !
answer-greater = Plus petit
bad-guess = Il faut un nombre entier de 0 à { $max }. Ce coup ne compte pas.
ask-guess = Coup { $number } : quel nombre proposes-tu ?
do-answer = répondre
do-guess = essayer
end-found = Le nombre { $secret } a été trouvé en { $guesses ->
        [one] un coup
       *[other] { $guesses } coups
    }. { $bound } coups suffisent toujours.
end-cheat-answers = C'est de la triche ! « { $first } » et « { $second } » se contredisent.
end-cheat-bound = C'est de la triche ! « { $answer } » est impossible entre 0 et { $max }.
claim = { $guess } { $sign } mon nombre
end-secret = Le secret était { $secret }.
end-no-secret = Il pouvait encore choisir tout nombre de { $low } à { $high }.

## The board

number-find-it = Trouve le nombre entre 0 et { $max } en { $bound } coups.
number-between = Le secret est entre { $low } et { $high }.
number-last-one = Un seul nombre est encore possible.
number-is-it = Est-ce { $guess } ?
number-hide-it = Cache un nombre de 0 à { $max } : tu gagnes s'il résiste à { $bound } coups.
number-compare = Ton nombre est-il plus petit ou plus grand que { $guess } ?
number-asks = { $name } essaie { $guess }. Est-ce le bon nombre ?
number-choose-first = Choisis d'abord ta réponse, avec ← ou →.
number-mistyped = « { $typed } » n'est pas un nombre de 0 à { $max }.
number-devil-warns = Je ne choisis rien. J'esquive !
number-higher = Plus grand que { $guess } !
number-lower = Plus petit que { $guess } !
number-range = { $low } à { $high }
number-guesses-left = Il reste { $left ->
        [one] un coup
       *[other] { $left } coups
    }.
number-no-guess-left = Il est trop tard pour gagner.
late-no-guess-left = Il ne te reste plus de coups.
late-keep-looking = Chercher encore
late-give-up = Ouvrir le coffre

## Hints

hint-guesses-enough = { $needed ->
        [one] Un coup suffit : il ne reste qu'un nombre.
       *[other] { $needed } coups suffisent, si chacun écarte la moitié des nombres.
    }
hint-guesses-luck = Il faudra de la chance : écarte la moitié des nombres à chaque coup.
hint-guesses-over = Il est trop tard pour gagner, mais tu peux encore trouver en { $needed ->
        [one] un coup
       *[other] { $needed } coups
    }.
hint-middle = Vise le milieu, entre { $low } et { $high }.

## The lens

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
number-takes-luck = Plus aucun coup n'est sûr : il faut de la chance.
number-guess-ruled-out = Le nombre { $guess } est déjà exclu : ce coup n'apprend rien.
number-guess-best = Proposer { $guess } laisse au plus { $left ->
        [one] un nombre
       *[other] { $left } nombres
    } : il faut { $needed } coups au pire.
number-guess-worse = Proposer { $guess } peut laisser { $left } nombres : il faudrait { $guesses } coups au lieu de { $needed }.
number-play-middle = Il faut proposer { $middle }, le milieu : tout autre nombre risque un coup de plus.
number-play-range = Le milieu est { $middle }, et tout nombre de { $low } à { $high } convient aussi.
number-theory = C'est la dichotomie : n coups départagent 2^n − 1 nombres, soit { $fewer } pour n = { $before } et { $reach } pour n = { $needed }.
number-with-guess = Avec cette proposition
number-with-best = Avec les meilleures propositions
number-with-middle = En coupant toujours au milieu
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
number-tree-root = Un coup trouve un nombre
number-tree-sum = { $guesses } coups trouvent { $sum } = { $reach } nombres
number-tree-unplaced = , et il en reste { $count } à placer.
number-tree-full = , et l'arbre est plein.
number-tree-spare = , ce qui suffit pour { $count }.
number-costs = Coûts
number-costs-worst = Coups au pire
number-costs-mean = Coups en moyenne
number-costs-axis = max { $max }
number-costs-up-to = De 0 à { $max }
number-costs-growth = Quand le maximum double, la dichotomie ne demande qu'un coup de plus.

## Commands

plain-number-opening = Un nombre secret se cache entre 0 et un maximum que tu choisis.
plain-ask-max = Maximum (de 1 à { $largest }) ?
plain-the-maximum = le maximum
plain-ask-answer = { $guess } est-il inférieur (<), supérieur (>) ou égal (=) à ton nombre ?
plain-bad-answer = Tape < si { $guess } est plus petit que ton nombre, > s'il est plus grand, ou = si c'est lui.
solve-example-number = 100
answer-form-number = un seul nombre

## Challenges

challenge-ask-number = Trouve le coup le plus sûr.
challenge-no-guess-to-spare = Tu n'as pas un seul coup de trop.
lesson-name-from-zero = À partir de zéro
lesson-idea-from-zero = Laisse autant de nombres en dessous qu'au-dessus.
lesson-name-narrowed = Ce qui reste
lesson-idea-narrowed = Vise le milieu des nombres encore possibles.
lesson-name-large = Les grands nombres
lesson-idea-large = Pour trouver le milieu, additionne les deux bouts et divise par deux.
