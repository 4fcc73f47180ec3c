## Help

heading-usage = Utilisation :
heading-commands = Commandes
heading-arguments = Arguments
heading-options = Options
heading-rules = Règles
heading-everywhere = Pour toutes les commandes
heading-examples = Sans commande, jeux ouvre son menu. Exemples :
examples =
    jeux play matches --level perfect
    jeux solve chocolate 8x5
    jeux arena dice --games 1000000
command-help-jeux = Quatre jeux vus en cours, joués à la perfection et expliqués
command-help-play = Lancer une partie tout de suite
command-help-solve = Expliquer une position et donner son meilleur coup
command-help-explore = Ouvrir le tableau sur une position : son verdict, sa carte et sa preuve
command-help-quest = Ouvrir la carte des secrets : cinq étapes pour chaque jeu
command-help-arena = Faire jouer un tournoi à des stratégies et à des bots
command-help-bot = Écrire, vérifier ou noter un bot
command-help-new = Écrire un bot de départ en C ou en Python
command-help-check = Essayer un bot sur quelques positions, et expliquer un échec
command-help-history = Lister les joueurs et les parties terminées
command-help-replay = Revoir une partie enregistrée
command-help-demo = Laisser jouer l'ordinateur jusqu'à ce qu'un visiteur appuie sur une touche
command-help-config = Afficher les réglages en vigueur
command-help-path = Afficher le fichier de réglages, puis le dossier de données
command-help-completions = Afficher le script de complétion d'un shell
command-help-man = Afficher la page de manuel
flag-help-game = number, guess, chocolate, matches ou dice (ou nombre, devine, chocolat, allumettes, des)
flag-help-position = Le maximum, les tablettes (8x5), les rangées (1 3 5) ou les dés (3 3 6 1 2)
flag-help-entrant = Des niveaux ou des stratégies ; toutes les stratégies intégrées s'il y a trop peu de participants
flag-help-file = Le fichier à créer, dont le nom finit par .c ou .py
flag-help-command = Le programme du bot, comme ./bot ou "python3 bot.py"
flag-help-id = L'identifiant de la partie, que donne jeux history
flag-help-shell = bash, zsh, fish, elvish ou powershell
flag-help-level = easy, medium ou perfect (ou facile, moyen, parfait)
flag-help-strategy = guess : exhaustive, random, bisection, thirds, doubling. dice : keep-all, reroll-all, coin-flip, keep-groups, optimal
flag-help-bot = Jouer contre ce programme. Il s'exécute avec vos droits
flag-help-entered-bot = Inscrire ce programme. Il s'exécute avec vos droits
flag-help-players = Le nombre de personnes qui jouent ; 0 pour regarder jouer l'ordinateur
flag-help-name = Le nom d'un joueur ; répétez l'option pour le second
flag-help-quest-name = Le joueur qui gagne les étoiles
flag-help-first = Qui commence : human, computer ou random
flag-help-plain = Jouer ligne par ligne, sans plein écran
flag-help-against = dice : la main de l'adversaire
flag-help-opening = dice : l'adversaire doit encore relancer
flag-help-need = dice : une manche nulle vaut une défaite (win) ou une victoire (draw)
flag-help-json = Afficher du JSON
flag-help-csv = Afficher du CSV
flag-help-bots = Inscrire chaque exécutable ou fichier .py de ce dossier
flag-help-games = Le nombre de parties par duel (100000, ou 1000 avec des bots)
flag-help-threads = Le nombre de fils d'exécution (un par cœur)
flag-help-confine = Refuser de s'exécuter si le système ne peut pas confiner les programmes
flag-help-unconfined = Laisser les bots et les rendus accéder à vos fichiers, au réseau et aux autres programmes
cannot-confine = Ce système ne peut pas confiner les programmes : il faut Linux 5.13 ou plus récent, avec Landlock.
runs-unconfined = ce système ne peut pas confiner les programmes, qui ont donc vos droits : ne lancez que du code de confiance
arena-games-made-even = { $games } parties par paire, pour que chacun commence aussi souvent
flag-help-timeout = Le temps laissé à un bot pour un coup (1000), et 5 s de plus pour le premier
flag-help-player = N'afficher que les parties de ce joueur
flag-help-kiosk = Seul Ctrl-Q permet de quitter, et les visiteurs ne peuvent modifier aucun réglage
flag-help-explain = Montrer la loupe et dire le secret de chaque jeu
flag-help-forget = Effacer pour de bon le nom, les parties et les étoiles de ce joueur
flag-help-lang = La langue
flag-help-seed = La graine du hasard : avec la même graine, les mêmes coups donnent la même partie
flag-help-config = Le fichier de réglages
flag-help-data-dir = Le dossier de l'historique et des parties en cours
flag-help-theme = dark, light ou contrast
flag-help-ascii = N'utiliser que des caractères ASCII
flag-help-no-animation = Supprimer les animations et la pause avant le coup de l'ordinateur
flag-help-help = Afficher cette aide
flag-help-version = Afficher la version

## The manual page

manual-title = Manuel des commandes générales
manual-name = Nom
manual-synopsis = Synopsis
manual-description = Description
manual-about =
    jeux est une salle d'arcade pour le terminal, avec quatre jeux : le nombre secret, la tablette
    de chocolat, les allumettes et le poker de dés. Jouez à deux ou contre l'ordinateur, du niveau
    débutant au jeu parfait. La loupe montre sur le plateau pourquoi une position gagne ou perd, et
    une quête vous mène au secret de chaque jeu.
manual-about-menu =
    Sans commande, jeux ouvre son menu. Les flèches, Entrée et Échap mènent à tous les écrans, et
    « ? » donne la liste des touches. Les commandes servent aussi à résoudre une position, à faire
    jouer un tournoi à des programmes et à noter ceux d'une classe.
manual-about-rules = Ces options fixent les règles, dans les commandes marquées [RÈGLES].
manual-about-options = Toutes les commandes acceptent ces options, sauf --version, qui s'emploie seule.
manual-exit-status = Code de retour
manual-status-done = Succès
manual-status-failure = Un échec, ou un bot qui rate sa vérification ou ne peut pas être noté
manual-status-usage = Un argument ou une valeur incorrects
manual-files = Fichiers
manual-about-files =
    jeux config path affiche le fichier de réglages, puis le dossier de l'historique, des parties en
    cours et des étoiles. Sous Linux, ce sont ~/.config/jeux/config.toml et ~/.local/share/jeux, à
    moins que XDG_CONFIG_HOME et XDG_DATA_HOME ne les déplacent.
manual-examples = Exemples
# On each line, a command and then its purpose.
manual-example-list =
    jeux play allumettes --level parfait # Jouer aux allumettes contre le Robot
    jeux solve chocolat 8x5 # Savoir qui gagne sur une tablette de 8 sur 5, et pourquoi
    jeux arena des --games 1000000 # Comparer les stratégies du poker de dés
    jeux bot new des bot.c # Commencer à écrire votre propre bot
    jeux class des rendus.zip --out notes # Noter une classe
    jeux demo --kiosk # Tenir un stand aux portes ouvertes

## Errors of usage

usage-unknown = argument « { $argument } » inattendu.
usage-missing = il manque { $argument }.
usage-needs-value = il faut une valeur pour { $argument }.
usage-extra-value = { $argument } n'accepte pas la valeur « { $value } ».
usage-not-text = « { $value } » n'est pas du texte dans l'encodage de votre locale (LANG, LC_ALL).
usage-wrong = ces arguments ne sont pas compris.
usage-conflict = { $argument } ne peut pas accompagner { $other }.
usage-suggestion = Vouliez-vous dire { $suggestion } ?
usage-see-help = Voir --help.
usage-other-game = --{ $flag } n'est pas une règle de { $game }, qui accepte { $flags }
usage-too-many-names = --name : il en faut au plus { $people }, un par personne (voir --players)
legacy-console = cette console ne peut pas afficher le plein écran ; décochez « Utiliser l'ancienne console » dans ses Propriétés, ouvrez le Terminal Windows, ou essayez jeux play GAME --plain
needs-terminal = le plein écran demande un terminal ; essayez jeux play GAME --plain
flag-unused = --{ $flag } est sans effet quand c'est vous qui choisissez le nombre

## Line by line

plain-why-or-quit = Tape x pour savoir qui gagne et pourquoi, q ou Ctrl-C pour quitter.
plain-quit = Tape q ou Ctrl-C pour quitter.
plain-ask-count = Combien (de 1 à { $most }) ?
plain-nothing-there = Il n'y a plus rien à prendre à cet endroit.
plain-again = Rejouer (o/n) ?
plain-ask-any-move = { $name }, ton coup, par exemple { $example } ?
plain-not-a-move = Ce coup n’est pas permis.
plain-yes-or-no = Tape o ou n.

## Solve

solve-needs-position = il manque la POSITION, comme dans : jeux solve { $game } { $example }
solve-against-unused = --against ne sert qu'aux dés
solve-need-unused = --need ne sert qu'aux dés
solve-need-alone = --need demande aussi l'autre main : ajoutez --against et ses dés
solve-finished = la partie est finie dans la position « { $position } » : il n'y a plus de coup à jouer

## Arena and bots

arena-time-left = (reste { $time })
arena-no-programs = ce dossier ne contient aucun fichier exécutable
arena-interrupted = Le tournoi est interrompu : voici les parties jouées jusqu'ici.
arena-others-join = un participant ne peut pas jouer seul : les autres stratégies intégrées le rejoignent
arena-score = Score
arena-mean = Coups en moyenne
arena-worst = Au pire
arena-interval = Intervalle à 95 %
arena-forfeits = Forfaits
arena-crosstable = Score de chaque ligne contre chaque colonne, en % (≈ : non départagés au total)
bot-extension = { $file } : le nom doit finir par .c ou .py
bot-exists = { $file } existe déjà, et reste tel quel : choisissez un autre nom
bot-written = Le fichier { $file } est créé. Voici la suite :
bot-in-shell = Dans { $shell } :
bot-ready = Les { $count } réponses sont valables : ce bot est prêt pour le tournoi.
history-nobody = { $name } n'a terminé aucune partie.
history-more = … et { $count } de plus, que --csv ou --json affiche.
