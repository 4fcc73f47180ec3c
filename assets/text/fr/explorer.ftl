## The Explorer

explorer-title = Explorer
explorer-pitch = Écrivez une position sur ce tableau, et voyez aussitôt qui gagne et pourquoi.
about-explorer = Tapez une position, comme { $example }, ou changez ses nombres avec les flèches. Le verdict suit aussitôt. Entrée lance une partie contre l'ordinateur à partir de là.
about-explorer-tools = Les flèches gauche et droite mènent aussi aux règles et aux boutons. Rien de ce que vous faites ici n'est enregistré.
explorer-position = Position
explorer-opener = relance en premier
explorer-responder = relance en dernier
explorer-lens = Loupe
explorer-move = Jouer un coup
explorer-undo = Annuler le coup
explorer-other-game = Jeu suivant
explorer-first-side = Le joueur
explorer-second-side = L'adversaire
explorer-rolling = Les dés roulent
explorer-last-move = La partie est finie : voici son dernier coup.
explorer-no-move = La partie est finie : il n'y a plus de coup à jouer.
explore-flag-unused = { $flag } ne convient pas à cette position : retirez cette option.
do-next-sheet = page suivante
do-edit = modifier
do-fill = remplir
do-unfill = revenir d'un pas
do-next-game = jeu
do-next-view = vue
do-play-on = jouer d'ici
