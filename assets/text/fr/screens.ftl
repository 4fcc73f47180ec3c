## Keys

key-enter = Entrée
key-space = Espace
key-escape = Échap
key-delete = Suppr
do-abandon = abandonner
do-back = retour
do-cancel = annuler
do-change = changer
do-choose = choisir
do-close = fermer
do-compare = comparer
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
do-opponent = choisir l'adversaire
do-other-game = autre partie
do-pause = pause
do-pause-or-quit = pause   Ctrl-C quitter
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
window-too-small = La fenêtre est trop petite ({ $columns }×{ $rows }). Agrandissez-la à { $least_columns }×{ $least_rows } : rien n'est perdu.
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
leave-question = Ce que vous avez fait ici ne sera pas gardé.
do-leave = partir
abandon-question = Voulez-vous abandonner cette partie ? Elle ne sera pas comptée.

## Set-up and settings

setup-start = Commencer
setup-game = Jeu
setup-guesser = Qui devine
setup-players = Joueurs
setup-player-count = { $count ->
        [one] un
       *[other] deux
    }
setup-name = Votre nom
setup-preset = Disposition
preset-name-custom = Sur mesure
settings-title = Réglages
settings-pitch = Choisissez la langue, le thème, les niveaux et les règles de chaque jeu.
setting-label-language = Langue
setting-label-theme = Thème
setting-label-colours = Couleurs
setting-label-characters = Caractères
setting-label-animation = Animations
setting-label-pace = Rythme de l'ordinateur
setting-label-mouse = Souris
setting-label-slip = Erreurs du niveau moyen
setting-label-level = Niveau
setting-label-first = Qui commence
setting-help-language = En automatique, jeux parle la langue du système. Chaque réglage est enregistré dès que vous le changez.
setting-help-theme = Choisissez le thème projecteur si l'image est délavée.
setting-help-colours = Changez ce réglage si les couleurs sont fausses. Avec 16 couleurs ou sans couleur, le thème ne compte pas.
setting-help-characters = Changez ce réglage si vous voyez des carrés ou des points d'interrogation.
setting-help-animation = Sans animation, l'ordinateur joue aussi sans attendre.
setting-help-pace = L'ordinateur montre son coup plus ou moins longtemps avant de le jouer.
setting-help-mouse = Désactivez la souris pour pouvoir sélectionner du texte dans le terminal.
setting-help-slip = Au chocolat et aux allumettes, le niveau moyen joue cette part de ses coups au hasard.
setting-help-level = Choisissez la force de l'ordinateur. Au niveau parfait, il ne se trompe jamais.
setting-help-first = Choisissez qui joue le premier coup.
value-word-yes = oui
value-word-no = non
value-word-auto = automatique
value-word-fr = français
value-word-en = English
value-word-dark = sombre
value-word-light = clair
value-word-contrast = projecteur
value-word-millions = 16 millions
value-word-none = sans
value-word-unicode = Unicode
value-word-ascii = ASCII
value-word-console = console
value-word-normal = normal
value-word-slow = lent
value-word-fast = rapide
value-word-human = vous
value-word-computer = l'ordinateur
value-word-random = au hasard

## Playing

is-playing = { $name } joue…
is-thinking = { $name } réfléchit
banner-yours = À vous
banner-over = Fin
banner-won = Gagné !
banner-lost = Perdu
banner-draw = Égalité
banner-cheat = Triche !
lens-has-no-choice = Il n'y a pas de coup à expliquer ici.
hint-more = (Tapez i pour en savoir plus.)
nothing-to-undo = Il n'y a rien à annuler.
nothing-to-redo = Il n'y a rien à rétablir.
about-assistance = Si vous demandez un indice, ouvrez la loupe ou annulez un coup, la partie est comptée à part, comme une partie aidée.
pause-resume = Reprendre
pause-hint = Un indice
pause-show-lens = Montre-moi pourquoi
pause-hide-lens = Cacher la loupe
pause-undo = Annuler mon coup
pause-redo = Rétablir mon coup
pause-rules = Les règles
pause-leave = Quitter la partie
end-again = Rejouer
end-review = Analyse
end-menu = Menu

## Replay and review

replay-title = Revoir
replay-moves = Coups
replay-move = Coup { $number }
review-points = écart
review-banner-best = Bien joué
review-banner-imprecise = Il y avait mieux
review-banner-blunder = Voilà l'erreur
review-banner-lost = Trop tard
review-banner-better = Le bon coup
about-replay = Parcourez la partie avec les flèches : chaque coup est montré juste avant d'être joué. Vous pouvez rejouer à partir de n'importe quel coup ; ce sera une partie aidée.
about-review = Dans l'analyse, les barres montrent qui avait l'avantage. ✓ marque le meilleur coup, ✗ une victoire gâchée, ? un coup imprécis, et · une position déjà perdue. Aux dés, la chance est la part de l'écart que les choix n'expliquent pas.

## Challenges

challenges-title = Défis
challenge-streak = Série { $streak } · record { $best }
challenge-ask = Trouvez le coup gagnant.
challenge-right = Bravo !
challenge-wrong = Raté !
challenge-solution = Voici la solution.
challenge-reply = Pour gagner, l'adversaire peut { $choice }.

## History

history-title = Historique
history-pitch = Regardez le classement et le bilan de chacun, ou revoyez une partie.
history-players = Classement
history-leader = { $name } en tête
history-games = Parties
history-loading = Lecture de l'historique
history-empty = Aucune partie n'est encore terminée.
count-games = { $count } { $count ->
        [one] partie
       *[other] parties
    }
column-player = Joueur
column-wins = V
column-draws = N
column-losses = D
column-assisted = aidé
column-date = Date
column-winner = Gagnant
short-date = %d/%m %R
record-two-players = à deux
record-assisted = Parties aidées
record-streaks = Victoires de suite : { $streak } (record { $best })
record-guesses = Coups en moyenne : { $guesses } (limite { $bound })
forget-question = Voulez-vous oublier { $name } ? Ses parties et ses étoiles seront effacées pour de bon. Dans les parties jouées contre une autre personne, seul son nom sera effacé.
rename-title = Renommer
rename-label = Nouveau nom
rename-question = Voulez-vous renommer { $old } en { $new } dans toutes ses parties ?
about-rename = Tapez le nouveau nom de { $name }, puis appuyez sur Entrée.

## Tournament

tournament-title = Tournoi des IA
tournament-pitch = Les stratégies s'affrontent des milliers de fois. Laquelle est la meilleure ?
tournament-rules = Les règles et les bots sont ceux de vos réglages.
tournament-entrants = Participants
tournament-games = Parties par duel
tournament-needs-two = Choisissez au moins deux participants.
tournament-scores = Score en %, au total et contre chacun
tournament-guesses = Nombre moyen de coups
tournament-chart = Au fil des parties
tournament-over = Le tournoi est terminé.
tournament-stopped = Le tournoi est arrêté.
tournament-forfeits = { $name } a déclaré forfait { $count ->
        [one] une fois
       *[other] { $count } fois
    } : l'aide dit pourquoi.
games-played = Parties : { $played } sur { $planned }
seed-is = graine { $seed }
about-tournament = Chacun rencontre tous les autres, et commence une partie sur deux. Une victoire vaut un point, et un match nul un demi-point. Le signe ± donne la marge d'erreur, à 95 %. Choisissez une case avec les flèches, puis appuyez sur Entrée pour voir ce duel.
about-solo = Tous cherchent les mêmes nombres, et celui qui les trouve le plus vite l'emporte. Le signe ± donne la marge d'erreur, à 95 %. L'axe de la courbe est logarithmique.

## The machine that learns

learner-title = La machine qui apprend
learner-short-title = Elle apprend
learner-pitch = Elle n'a que des gobelets et des perles. Regardez-la apprendre à gagner.
about-learner = La machine a un gobelet pour chaque nombre d'allumettes. Elle y tire une perle, dont la couleur dit combien en prendre. Si elle gagne, elle double les perles tirées ; si elle perd, elle les jette. Un gobelet vide est rempli à nouveau.
about-training = Jouez contre elle, ou laissez votre place à un entraîneur, pour un coup ou pour 500 parties en accéléré. Sur la courbe, les pointillés montrent ce qu'un jeu parfait gagne contre cet entraîneur.
learner-trainer = Entraîneur (↑↓) : { $level }
learner-cups = Ses gobelets
learner-curve = Victoires : { $wins } sur { $games }
learner-perfect-play = jeu parfait
learner-untrained = Elle ne sait rien
learner-banner = { $games } { $games ->
        [one] partie
       *[other] parties
    }
learner-drew = Dans le gobelet { $cup }, elle a tiré la perle « prendre { $take } ».
learner-your-turn = À vous de jouer.
learner-its-turn = La machine tire une perle…
learner-training = Elle s'entraîne contre le niveau { $level }…
learner-gains = Elle double les perles qu'elle a tirées.
learner-loses = Elle jette les perles qu'elle a tirées.
learner-won = La machine gagne !
learner-lost = La machine perd.
learner-bad-habits = Le niveau facile ne punit pas ses erreurs : elle peut garder de mauvaises habitudes.
learner-takes-turns = Chacun commence à son tour : même un jeu parfait ne gagne ici que { $share }.
learner-ceiling = Contre le niveau { $level }, un jeu parfait gagne { $share } des parties.
learner-train = L'entraîner
learner-reset = Tout oublier
cups-left = allumettes
cups-take = prend { $take }
