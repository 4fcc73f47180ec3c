## Hints

hint-winning = Il y a un coup gagnant ici.
hint-losing = Aucun coup ne gagne contre un jeu parfait. Faites durer, et guettez l'erreur.
hint-move = Le mieux : { $choice }.

## Verdicts

grade-winning = Coup gagnant
grade-best = Le meilleur choix
grade-blunder = Coup perdant
grade-lost = Pas de coup gagnant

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
