## The Explorer

explorer-title = Explorer
explorer-pitch = Écrivez une position sur ce tableau, et voyez aussitôt qui gagne et pourquoi.
about-explorer = Tapez une position, comme { $example }, ou changez ses nombres avec les flèches.
about-explorer-tools = Les onglets sont à gauche du premier nombre, et les règles à droite du dernier. Rien n'est enregistré ici.
explorer-position = Position
explorer-opener = relance en premier
explorer-responder = relance en dernier
explorer-need-points = pour le point
explorer-need-win = doit gagner
explorer-need-draw = le nul suffit
explorer-lens = Loupe
explorer-move = Jouer un coup
explorer-undo = Annuler
explorer-first-side = Le joueur
explorer-second-side = L'adversaire
explorer-rolling = Les dés roulent…
explorer-no-move = La partie est finie : il n'y a plus de coup à jouer.
explore-flag-unused = { $flag } ne convient pas à cette position : retirez cette option.
do-next-sheet = page suivante
do-edit = modifier
do-fill = remplir
do-make-move = jouer un coup
do-unfill = revenir d'un pas
do-next-game = jeu suivant
do-next-view = onglet suivant
do-play-on = jouer d'ici
