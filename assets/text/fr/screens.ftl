## Keys

key-enter = Entrée
key-space = Espace
key-escape = Échap
key-delete = Suppr
do-abandon = abandonner
do-back = retour
do-better-move = le bon coup
do-cancel = annuler
do-change = changer
do-choose = choisir
do-close = fermer
do-confirm = valider
do-details = détails
do-forget = oublier
do-go-on = continuer
do-help = aide
do-hide = cacher
do-hint = indice
do-menu = menu
do-move = coup
do-next-challenge = défi suivant
do-next-field = champ suivant
do-next-mistake = erreur suivante
do-next-round = manche suivante
do-open = ouvrir
do-other-game = autre partie
do-pause = pause
do-play = jouer
do-play-from-here = rejouer d'ici
do-quit = quitter
do-redo = rétablir
do-rename = renommer
do-replay = revoir
do-reset = tout oublier
do-resume = reprendre
do-review = analyse
do-scroll = défiler
do-show = démonstration
do-solution = solution
do-step = pas à pas
do-stop = arrêter
do-suspend = suspendre
do-train = entraîner
do-trainer = entraîneur
do-type = saisir
do-undo = annuler
do-watch = voir jouer
do-why = pourquoi

## Around every screen

help-title = Aide
warning-title = Attention
window-too-small = La fenêtre est trop petite ({ $columns }×{ $rows }). Il faut { $least_columns }×{ $least_rows } : rien n'est perdu.
thinking = Calcul en cours
paused = En pause

## Menu

menu-continue = Reprendre
menu-quest = Secrets
menu-tournament = Tournoi
menu-learner = Machine
menu-history = Scores
menu-name = Nom
menu-quit = Quitter
menu-quit-pitch = Une partie en cours est toujours enregistrée.
menu-other-language = English
menu-language-pitch = Press Enter to play in English.
leave-title = Partir ?
leave-question = Ce qui a été fait ici ne sera pas gardé.
do-leave = partir
abandon-question = Abandonner cette partie ? Elle ne sera pas comptée.

## Playing

is-thinking = { $name } réfléchit
banner-over = Fin
banner-won = Gagné !
banner-lost = Perdu
banner-draw = Égalité
banner-cheat = Triche !
lens-has-no-choice = Il n'y a pas de coup à expliquer ici.
nothing-to-undo = Il n'y a rien à annuler.
nothing-to-redo = Il n'y a rien à rétablir.
about-assistance = Avec un indice, une explication ou un coup annulé, ta partie compte comme aidée.
pause-resume = Reprendre
pause-hint = Un indice
pause-next-hint = Un autre indice
pause-show-lens = Montre-moi pourquoi
pause-hide-lens = Ne montre plus pourquoi
pause-undo = Annuler mon coup
pause-redo = Rétablir mon coup
pause-rules = Les règles
pause-leave = Quitter la partie
end-again = Rejouer
end-review = Analyse
end-menu = Menu

## Replay and review

about-replay = Chaque coup est montré juste avant d'être joué. Si tu rejoues à partir de là, ce sera une partie aidée.
about-review = Dans l'analyse, la ligne d'un joueur est épaisse tant qu'il a l'avantage. ✓ est le meilleur coup, ✗ une victoire gâchée, ? un coup imprécis, et · une partie déjà perdue.
