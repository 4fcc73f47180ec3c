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
do-play = jouer
do-play-from-here = rejouer d'ici
do-quit = quitter
do-redo = rétablir
do-rename = renommer
do-replay = revoir
do-reset = remise à zéro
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

tagline = Quatre jeux. Un secret chacun. Saurez-vous le trouver ?
menu-continue = Reprendre la partie
menu-quit = Quitter
menu-quit-pitch = Une partie en cours est toujours enregistrée.
menu-goodbye = Salut !
menu-other-language = English
menu-language-pitch = Press Enter to play in English.
menu-opponent = Adversaire : { $level }
menu-record = { $wins } { $wins ->
        [one] victoire
       *[other] victoires
    }, { $losses } { $losses ->
        [one] défaite
       *[other] défaites
    }
abandon-question = Abandonner cette partie ? Elle ne sera pas comptée.

## Set-up and settings

setup-play = Jouer
setup-start = Commencer
setup-game = Jeu
setup-guesser = Qui devine
setup-players = Joueurs
setup-player-count = { $count ->
        [one] un
       *[other] deux
    }
setup-name = Votre nom
setup-opponent = Adversaire
setup-preset = Disposition
preset-name-custom = Sur mesure
settings-title = Réglages
settings-pitch = La langue, le thème, les niveaux et les règles habituelles de chaque jeu.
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
setting-help-language = Automatique suit le système. Ici, chaque changement est aussitôt enregistré.
setting-help-theme = Le thème projecteur convient à une image délavée.
setting-help-colours = À changer si les couleurs sont fausses. Avec 16 ou aucune, le thème est ignoré.
setting-help-characters = À changer si vous voyez des carrés ou des points d'interrogation.
setting-help-animation = Sans animation, l'ordinateur joue aussi sans attendre.
setting-help-pace = Le temps pendant lequel il montre son coup avant de le jouer.
setting-help-mouse = Désactivez-la pour sélectionner du texte dans le terminal.
setting-help-slip = La part des coups que le niveau moyen joue au hasard, au chocolat et aux allumettes.
setting-help-level = La force de l'ordinateur. Parfait ne se trompe jamais.
setting-help-first = Qui joue le premier coup.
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

ask-next-round = Entrée pour la manche suivante.
is-playing = { $name } joue…
is-thinking = { $name } réfléchit
banner-your-turn = À vous, { $name }
banner-yours = À vous
banner-plays = { $name } joue
banner-wait = Patience...
banner-point = Point : { $name }
banner-winning = Gagne
banner-losing = Perd
banner-best = Idéal
banner-risky = Risqué
banner-over = Fin
banner-won = Gagné !
banner-lost = Perdu
banner-draw = Égalité
banner-cheat = Triche !
why-nothing = Il n'y a pas de coup à expliquer ici.
hint-more = (i : la suite)
nothing-to-undo = Il n'y a rien à annuler.
nothing-to-redo = Il n'y a rien à rétablir.
about-assistance = Une partie jouée avec un indice, le panneau Pourquoi ou une annulation est comptée à part, comme aidée.
end-again = Rejouer
end-review = Analyse
end-menu = Menu

## Replay and review

replay-title = Revoir
replay-moves = Coups
review-points = écart
about-replay = Parcourez la partie : chaque coup est montré juste avant d'être joué. Vous pouvez la reprendre à tout moment, comme partie aidée.
about-review = Dans l'analyse, les barres disent qui menait. ✓ marque un meilleur coup, ✗ une victoire gâchée, ? un coup imprécis, et · une position déjà perdue. Aux dés, la chance est ce que les lancers ont donné de plus que prévu.

## Challenges

challenges-title = Défis
challenges-pitch = Trouvez le coup gagnant. Les positions se corsent, et vous apprennent le secret.
challenge-best = Meilleure série : { $best }
challenge-streak = Série { $streak } · record { $best }
challenge-ask = Trouvez le coup gagnant.
challenge-right = Bravo !
challenge-wrong = Raté !
challenge-solution = La solution.
challenge-reply = La réponse qui gagne : { $choice }.

## History

history-title = Historique
history-pitch = Le classement, le bilan de chacun, et toutes les parties à revoir.
history-players = Classement
history-games = Parties
history-loading = Lecture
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
record-streaks = Victoires de suite : { $streak } (max { $best })
record-guesses = Coups en moyenne : { $guesses } (borne { $bound })
forget-question = Oublier { $name } ? Ses parties seront effacées pour de bon, sauf celles jouées contre une autre personne, où seul son nom sera effacé.
rename-title = Renommer
rename-label = Nouveau nom
rename-question = Renommer { $old } en { $new } dans toutes ses parties ?
about-rename = Tapez le nouveau nom de { $name }, puis Entrée.

## Tournament

tournament-title = Tournoi des IA
tournament-pitch = Les stratégies s'affrontent des milliers de fois. Laquelle est la meilleure ?
tournament-rules = Les règles et les bots sont ceux de vos réglages.
tournament-entrants = Participants
tournament-games = Parties par duel
tournament-needs-two = Choisissez au moins deux participants.
tournament-scores = Score en %, et contre chaque adversaire
tournament-guesses = Nombre moyen de coups
tournament-chart = Au fil des parties
tournament-over = Terminé.
tournament-stopped = Arrêté.
tournament-forfeits = { $name } compte { $count } { $count ->
        [one] forfait
       *[other] forfaits
    } : l'aide dit pourquoi.
games-played = Parties : { $played } sur { $planned }
seed-is = graine { $seed }
about-tournament = Chacun rencontre tous les autres, et commence une partie sur deux. Le score compte 1 par victoire et un demi par nul ; ± donne son intervalle à 95 %. Choisissez une case avec les flèches pour voir jouer ce duel.
about-solo = Chacun cherche les mêmes secrets, et le moins de coups l'emporte. ± donne l'intervalle à 95 %. L'axe de la courbe est logarithmique.

## The machine that learns

learner-title = La machine qui apprend
learner-pitch = Des gobelets, des perles, aucune stratégie : regardez-la devenir imbattable.
about-learner = Pour chaque nombre d'allumettes, la machine tire une perle d'un gobelet : sa couleur dit combien en prendre. Si elle gagne, elle ajoute une perle pareille à chacune ; si elle perd, elle les jette. Un gobelet vide est rempli à nouveau.
about-training = Jouez contre elle, ou laissez votre place à un entraîneur : un coup à la fois, ou 500 parties en accéléré.
learner-trainer = Entraîneur (↑↓) : { $level }
learner-cups = Ses gobelets
learner-curve = Gagnées : { $wins } sur { $games }
learner-banner = { $games } { $games ->
        [one] partie
       *[other] parties
    }
learner-drew = Du gobelet { $cup }, elle a tiré une perle « prendre { $take } ».
learner-your-turn = À vous.
learner-its-turn = La machine tire une perle…
learner-training = Entraînement contre le niveau { $level }…
learner-gains = Elle gagne une perle par coup joué.
learner-loses = Elle jette les perles qu'elle a tirées.
learner-won = La machine gagne !
learner-lost = La machine perd.
learner-bad-habits = Facile ne punit pas les erreurs : elle garde souvent de mauvaises habitudes.
cups-left = allumettes
cups-take = prend { $take }

## Demo

press-any-key = Appuyez sur une touche pour jouer !
banner-today = Visiteurs { $visitors } - { $machine } Machine
today-score = Aujourd'hui : visiteurs { $visitors } – { $machine } machine
