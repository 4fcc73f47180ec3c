## La commande

command-help-grade = Noter un bot ou les fonctions de l'exercice, et expliquer les erreurs
flag-help-graded-file = Des sources C, un fichier Python, un exécutable, un dossier ou une archive
grade-not-a-file = ce n'est ni un fichier ni un dossier
grade-too-large = un rendu contient au plus { $files } fichiers et { $megabytes } Mo : nommez directement les sources
grade-no-compiler = aucun compilateur C n'a été trouvé ({ $name }) : installez gcc ou clang, ou indiquez le vôtre dans CC
grade-no-mingw = aucun compilateur C n'a été trouvé ({ $name }) : installez le gcc de MinGW-w64, fourni avec MSYS2 ou Code::Blocks, puis ajoutez son dossier bin au PATH ou indiquez dans CC le chemin de gcc.exe
grade-no-choice = ces règles ne permettent pas de noter, car le hasard y joue aussi bien que quiconque : choisissez un jeu plus grand, avec des choix à faire
grade-no-scheme = Les bots de ce jeu n’ont ni modèle ni note.
grade-no-secret = --devil ne permet pas de noter, car le score porte sur tous les secrets : retirez cette option
grade-above = --{ $flag } : pour noter, il faut au plus { $most }

## La stratégie

grade-works-title = Ce qui fonctionne
grade-legal = Le programme s'exécute, et ses { $count } réponses sont toutes valables.
grade-best-share = Il trouve un des meilleurs coups dans { $share } des cas.
grade-result-title = Stratégie : { $mark } / 20
grade-score-exact = Score : { $score } (exact).
grade-score-estimate = Score : environ { $score } (entre { $low } et { $high }, à 95 % de confiance).
grade-doubt-varies = C'est une estimation, car une même position ne reçoit pas toujours la même réponse : le hasard, ou l'ordre des données, y joue un rôle.
grade-doubt-positions = C'est une estimation, car ces règles ont trop de positions pour les essayer toutes.
grade-doubt-slow = C'est une estimation, car il faudrait plus de { $seconds } s pour interroger ce programme sur toutes les positions.
grade-scale = Jouer au hasard donne { $random } et vaut 0. À partir de { $perfect }, la note est 20.
grade-meaning-dice = Le score est la part des manches gagnées contre keep-groups (qui garde ses dés identiques ou sa suite, et relance le reste), une égalité comptant pour moitié. La meilleure stratégie qui ne voit que sa propre main fixe le haut du barème.
grade-meaning-heaps = Le score est la part des positions gagnantes où votre coup conserve la victoire.
grade-meaning-number = Le score est le nombre moyen d'essais de la dichotomie, divisé par le vôtre, sur tous les secrets.
grade-failed-title = Pas de note : { $reason }
grade-to-work-on = À travailler : { $mistakes }.
grade-status-graded = noté
grade-status-no-source = aucun programme
grade-status-no-compile = ne compile pas
grade-status-no-function = fonction manquante
grade-status-needs-review = à vérifier

## Ses erreurs

grade-mistakes-title = Les erreurs qui coûtent le plus
grade-no-mistakes = Aucune erreur n'a été trouvée. Bravo !
grade-mistake = { $place }. { $title } (coût : { $cost } sur 20)
grade-mistake-free = { $place }. { $title } (sans effet sur la note)
grade-position = Position :
grade-played = Votre coup :
grade-better = Mieux :
grade-why = Pourquoi :

grade-dice-holding = { $habit } ({ $hand })
grade-dice-hand = { $dice } ({ $name })
grade-dice-opening = { $mine }, contre { $theirs }, qui doit encore relancer
grade-dice-responding = { $mine }, contre { $theirs }, qui a fini
grade-dice-chances = On gagne ainsi { $better } de ces manches au lieu de { $played }, une égalité comptant pour moitié.
grade-dice-risks-win = Risquer une manche déjà gagnée
grade-dice-risks-win-why = La manche peut être assurée : ne prenez aucun risque.
grade-dice-gives-up = Garder une main qui a déjà perdu
grade-dice-gives-up-why = Telle quelle, cette main perd à coup sûr : relancer ne peut qu'aider.
grade-dice-breaks-straight = Casser une suite
grade-dice-breaks-straight-why = Une suite (rang 4, Straight) vaut plus qu'un brelan, même sans dés identiques : testez-la d'abord, et gardez-la entière.
grade-dice-breaks-group = Relancer des dés identiques
grade-dice-breaks-group-why = Ce sont les dés identiques qui font une main : gardez-les, et les autres pourront encore les rejoindre.
grade-dice-keeps-lone = Garder des dés isolés
grade-dice-keeps-lone-why = Un dé isolé n'apporte rien, ou presque. Relancé, il peut rejoindre les dés gardés.
grade-dice-keeps-weak = Garder un groupe trop faible
grade-dice-keeps-weak-why = Ce groupe suffira rarement ici, et ses dés ont de meilleures chances s'ils sont relancés.
grade-dice-rerolls-useful = Relancer un dé isolé utile
grade-dice-rerolls-useful-why = Un dé isolé peut mériter d'être gardé : s'il est fort, il fera un meilleur groupe, et plusieurs peuvent devenir une suite.
grade-dice-keeps-wrong = Garder les mauvais dés isolés
grade-dice-keeps-wrong-why = Parmi les dés isolés, il faut garder les plus forts, ou ceux qui peuvent devenir une suite.

grade-heaps-finish = Manquer un coup qui gagne tout de suite
grade-heaps-finish-why = Après le meilleur coup, la partie est gagnée : l'adversaire n'a plus aucun choix.
grade-heaps-ending = Se tromper en fin de partie
grade-heaps-ending-why = Quand une seule rangée a plus d'une allumette, réduisez-la à 0 ou 1 pour laisser un nombre impair d'allumettes seules : l'adversaire prendra la dernière.
grade-heaps-bundles = Ne pas se servir de la limite par coup
grade-heaps-bundles-why = Quoi que l'adversaire prenne dans une longue rangée, vous pouvez compléter à { $size } : seuls comptent donc les restes modulo { $size }.
grade-heaps-last-two = Ne pas égaliser quand il en reste deux
grade-heaps-last-two-why = Quand il ne reste que deux rangées ou côtés à jouer, rendez-les égaux. Copiez ensuite chaque coup de l'adversaire sur l'autre.
grade-heaps-wrong-row = Prendre dans la mauvaise rangée
grade-heaps-wrong-side = Casser le mauvais côté
grade-heaps-too-few = Prendre trop peu, au bon endroit
grade-heaps-too-many = Prendre trop, au bon endroit
grade-heaps-leaves = Votre coup laisse { $played }, où l'adversaire peut gagner. Le meilleur laisse { $better }.
grade-heaps-rows-why = Cherchez à laisser des rangées dont le ou exclusif (^ en C et en Python) vaut 0.
grade-heaps-sides-why = Ôtez 1 à chaque côté de chaque tablette, et cherchez à laisser des nombres dont le ou exclusif (^ en C et en Python) vaut 0.
grade-heaps-square-why = Rendez toujours un carré : l'adversaire doit le défaire, et vous pouvez le refaire, jusqu'au carré vert.

grade-number-edge = Proposer une extrémité de l'intervalle
grade-number-too-low = Proposer trop au-dessous du milieu
grade-number-too-high = Proposer trop au-dessus du milieu
grade-number-range = le secret est entre { $low } et { $high }
grade-number-why = Votre essai peut laisser { $left } nombres, et le milieu en laisse au plus { $half }. À partir de là, cela fait { $played } essais en moyenne au lieu de { $better }.

## identifie

grade-ranks-title = identifie : { $mark } / 20
grade-ranks-missing-title = identifie : non notée
grade-ranks-right = identifie est juste sur les { $count } mains.
grade-ranks-some-right = identifie est toujours juste sur : { $ranks }.
grade-ranks-wrong = Elle se trompe sur { $wrong } des { $count } mains. Chacun des huit rangs qu'elle reconnaît toujours vaut { $marks } points.
grade-ranks-error = Pour { $hand }, elle renvoie { $got } au lieu de { $expected }. { $count ->
        [one] Cela arrive sur une main.
       *[other] Cela arrive sur { $count } mains.
    }
grade-ranks-rank = { $rank } ({ $name })
grade-rank-aside = rang { $rank }, { $name }
grade-rank-nothing = Rien
grade-rank-pair = Paire
grade-rank-two-pairs = Deux paires
grade-rank-three = Trois d'un coup : un brelan
grade-rank-straight = Straight : une suite
grade-rank-full-house = House : un brelan et une paire
grade-rank-four = Quatre d'un coup : un carré
grade-rank-five = Full : cinq dés identiques

## Ce qui explique toute une note

grade-remark-one-face = rejoue garde les { $face }, et rien d'autre. Si elle écrit des { $face } au lieu de lancer les dés, elle n'y gagne rien : c'est jeux qui les lance.
grade-remark-inverted = Un indicateur à 1 a été lu comme « garder », ce qui donne la meilleure note.

## Pour toute une classe

grade-finding-failed = Non noté : { $reason }
grade-finding-rank = identifie manque le rang { $name }
grade-finding-ranks-fail = identifie ne s'exécute pas sur toutes les mains

## Le sujet du nombre secret

check-title = Les demandes du sujet : { $mark } / 20
check-scale = Les sept ont le même poids.
check-maximum = tire le secret de 0 au maximum demandé
check-bad-maximum = refuse un mauvais maximum
check-answers = donne la bonne réponse à chaque essai
check-out-of-range = signale un essai hors limites sans le compter
check-not-a-number = passe sur abc sans le compter
check-count = affiche le nombre d'essais
check-bound = affiche le meilleur pire cas possible
check-fails = Demande non tenue : { $demand }
check-undecided = Indécis : { $demand }
check-unmet = Non tenu : { $demands }.
check-so-far = Le dialogue jusqu'ici
check-exited = (il se termine)
check-waits = (il attend une ligne)
check-floods = (il tourne en rond, sans fin)
check-hangs = (il ne répond plus)
check-crashed = (il plante)
check-expects-asking = Attendu : il demande d'abord le maximum.
check-expects-secret = Attendu : le secret peut valoir { $secret }, et ici rand() aurait dû le donner. rand() % (max + 1) va de 0 à max.
check-expects-no-more = Attendu : le secret ne dépasse jamais { $maximum }. rand() % (max + 1) va de 0 à max.
check-expects-refusal = Attendu : un message, puis la fin. Le maximum est un nombre de 1 à RAND_MAX - 1.
check-expects-acceptance = Attendu : une partie, car 1 est un maximum valable.
check-expects-hint = Attendu : une réponse au-dessous du secret, qui était { $secret }, et l'autre au-dessus.
check-expects-going-on = Attendu : il demande un autre essai. Quand scanf échoue, la ligne est toujours là : lisez-la jusqu'au bout.
check-expects-ending = Attendu : la partie se termine quand le secret est trouvé.
check-expects-warning = Attendu : un avertissement, car cet essai est hors limites.
check-expects-no-warning = Attendu : les deux bornes sont des essais valables.
check-expects-uncounted = Attendu : { $count } essais sont comptés, car la mauvaise ligne n'en est pas un.
check-expects-count = Attendu : la fin affiche { $count }, le nombre d'essais.
check-expects-bound = Attendu : la fin affiche { $bound }, c'est-à-dire floor(log2(max + 1)) + 1.
