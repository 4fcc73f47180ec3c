## Hints

hint-winning = Il y a un coup gagnant ici.
hint-losing = Aucun coup ne gagne contre un jeu parfait. Faites durer, et guettez l'erreur.
hint-guesses-enough = Vous pouvez gagner à coup sûr : { $needed } { $needed ->
        [one] coup suffit
       *[other] coups suffisent
    }.
hint-guesses-luck = Il faudra de la chance : { $needed } au pire, et il vous en reste { $left }.
hint-guesses-over = Il est trop tard pour gagner, mais vous pouvez trouver en { $needed } { $needed ->
        [one] coup
       *[other] coups
    }.
hint-chances = Au mieux, cette manche se gagne à { $win } et se perd à { $loss }.
hint-row = Regardez la rangée { $row }.
hint-columns = Regardez les colonnes de la tablette { $bar }.
hint-rows = Regardez les lignes de la tablette { $bar }.
hint-middle = Visez le milieu, entre { $low } et { $high }.
hint-dice = Le meilleur choix relance { $count } { $count ->
        [one] dé
       *[other] dés
    }.
hint-move = Le mieux : { $choice }.

## Verdicts

grade-winning = Coup gagnant
grade-best = Le meilleur choix
grade-enough = Coup suffisant
grade-safe = Pas le plus rapide
grade-blunder = Coup perdant
grade-risky = Coup risqué
grade-lost = Pas de coup gagnant
grade-costly = Il y a mieux

## Heaps

why-after = Après ce coup
why-row = rangée { $row }
why-bar-columns = tabl. { $bar } col.
why-bar-rows = tabl. { $bar } lig.
why-cuts-left = Coupes possibles ensuite
why-columns = colonnes
why-rows = lignes
why-even-question = pair ?
why-even = Chaque colonne est paire. Tout coup rompt cet équilibre, la réponse le rétablit.
why-odd = Une colonne est impaire : le joueur suivant peut tout rendre pair, et gagner.
why-until-singles = L'exception vient tout à la fin : il faudra laisser un nombre impair d'allumettes seules.
why-exception = Exception
why-exception-aside = Paquets ôtés
why-one-large = { $lead } : une seule rangée dépasse 1. Le suivant laisse un nombre impair de 1, et gagne.
why-singles-odd = { $lead } : il ne reste que des 1, en nombre impair ({ $count }). La dernière est pour le suivant.
why-singles-even = { $lead } : il ne reste que des 1, en nombre pair ({ $count }). Le suivant évite la dernière.
why-last-wins = Ce coup prend la dernière allumette, et gagne.
why-last-loses = Ce coup prend la dernière allumette, et perd.
why-last-left = Il reste une allumette : le joueur suivant doit la prendre.
why-bundles = On ôte les paquets de { $size }.
why-bundles-whole = Il ne reste que des paquets de { $size }. Quoi que prenne le suivant, la réponse finit le paquet, jusqu'à la dernière.
why-bundles-plus-one = Des paquets de { $size }, plus une. Quoi que prenne le suivant, la réponse finit le paquet : la dernière est pour lui.
why-bundles-open = Le joueur suivant peut ne laisser que des paquets de { $size }, et gagner.
why-bundles-open-plus-one = Le joueur suivant peut laisser des paquets de { $size } plus une allumette, et gagner.
why-square = Ce coup rend un carré. Quoi que casse l'adversaire, la réponse refait un carré, jusqu'au carreau vert.
why-not-square = Ce n'est pas un carré : le joueur suivant peut en rendre un, et gagner.
why-only-green = Il ne reste que du vert : le joueur suivant a perdu.

## The secret number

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

## Dice

why-rerolling = En relançant { $count } { $count ->
        [one] dé
       *[other] dés
    }
why-standing = En gardant tout
why-best = Le mieux : { $choice }
why-win = gagne
why-draw = nul
why-loss = perd
why-estimate = ≈ estimé par tirages
why-faces = face
why-frequency = dés
why-group-size = groupe de
why-group-count = combien

## Review

review-best = { $name } a trouvé le meilleur coup.
review-lost = La position était déjà perdue : rien à reprocher à ce coup.
review-no-certainty = La victoire n'était déjà plus assurée : rien à reprocher à ce coup.
review-blunder = Ce coup laisse filer la victoire. Mieux : { $choice }.
review-safe = Encore suffisant, mais plus lent. Mieux : { $choice }.
review-costly = Ce choix coûte en moyenne { $cost } point d'écart. Mieux : { $choice }.
review-turning = Le coup { $number } a laissé filer la victoire.
review-costliest = Le choix { $number } a coûté le plus cher.
review-clean = Le perdant n'a gâché aucune victoire.
review-choices = choix
review-luck = chance

## Challenges

lesson-name = { $id ->
        [one-row] Une rangée
        [two-rows] Deux rangées
        [three-rows] Trois rangées
        [exception] L'exception
        [many-rows] Plusieurs rangées
        [strip] Une barre
        [one-bar] Une tablette
        [bar-and-strip] Tablette et barre
        [two-bars] Deux tablettes
        [three-bars] Trois tablettes
        [keep-groups] Les groupes
        [break-habits] Contre l'habitude
        [opening] Jouer en premier
       *[other] { $id }
    }
lesson-idea = { $id ->
        [one-row] Laissez des paquets entiers : un de plus que la prise maximale.
        [two-rows] Égalisez les deux rangées, puis imitez l'adversaire.
        [three-rows] Découpez chaque rangée en 4, 2 et 1, et laissez chaque taille en nombre pair.
        [exception] Quand la dernière perd, laissez à la fin un nombre impair d'allumettes seules.
        [many-rows] Écrivez les rangées en binaire, et rendez chaque colonne paire.
        [strip] Ne laissez que le carreau vert.
        [one-bar] Rendez un carré.
        [bar-and-strip] Comptez les coupes possibles de chaque côté, comme des rangées d'allumettes.
        [two-bars] Écrivez les coupes de chaque côté en binaire, et rendez chaque colonne paire.
        [three-bars] Six côtés, une seule méthode : rendez paire chaque colonne binaire.
        [keep-groups] Gardez vos groupes, et relancez les dés isolés.
        [break-habits] Regardez la main à battre : vos groupes ne suffisent pas toujours.
        [opening] L'adversaire relance après vous, en connaissant votre main.
       *[other] { $id }
    }
