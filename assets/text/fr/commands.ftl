## Help

heading-usage = Utilisation :
heading-commands = Commandes
heading-arguments = Arguments
heading-options = Options
heading-rules = Règles
heading-everywhere = Pour toutes les commandes
heading-examples = Sans commande, jeux ouvre son menu. Exemples :
command-help = { $id ->
        [jeux] Quatre jeux de cours, joués à la perfection et expliqués
        [play] Lancer une partie tout de suite
        [solve] Donner le meilleur coup d'une position, et pourquoi
        [arena] Jouer un tournoi entre stratégies et bots
        [bot] Écrire ou vérifier un bot
        [new] Écrire un bot de départ en C ou en Python
        [check] Essayer un bot sur quelques positions, et expliquer un échec
        [history] Lister les joueurs et les parties terminées
        [replay] Revoir une partie enregistrée
        [demo] Laisser jouer l'ordinateur jusqu'à ce qu'un visiteur appuie sur une touche
        [config] Afficher les réglages en vigueur
        [path] Afficher le fichier de réglages, puis le dossier de données
        [completions] Afficher le script de complétion d'un shell
        [man] Afficher la page de manuel
       *[other] { $id }
    }
flag-help = { $id ->
        [game] number, guess, chocolate, matches ou dice (ou nombre, devine, chocolat, allumettes, des)
        [position] Le maximum, les tablettes (8x5), les rangées (1 3 5) ou les dés (3 3 6 1 2)
        [entrant] Niveaux ou stratégies ; par défaut, toutes les stratégies intégrées
        [file] Un nouveau fichier, en .c ou en .py
        [command] Le programme du bot, comme ./bot ou "python3 bot.py"
        [id] Donné par jeux history
        [shell] bash, zsh, fish, elvish ou powershell
        [max] number, guess : le plus grand secret, de 1 à 2147483646 (100)
        [devil] number : pas de secret, chaque réponse garde la plus grande moitié
        [bars] chocolate : jusqu'à 6 tablettes, comme 8x5,3x3, ou random, ou random:3
        [rows] matches : jusqu'à 10 rangées de 1 à 50, comme 1,3,5,7, ou random
        [last-wins] matches : qui prend la dernière gagne
        [max-take] matches : la prise maximale, de 1 à 50, ou 0 sans limite
        [dice] dice : le nombre de dés, de 1 à 100 (5)
        [rounds] dice : le nombre de manches, de 1 à 99 (5)
        [scoring] dice : classic, x2 ou x10
        [ties] dice : none, groups ou kickers
        [no-reroll] dice : le premier lancer décide
        [level] easy, medium ou perfect (ou facile, moyen, parfait)
        [strategy] guess : exhaustive, random, bisection, thirds, doubling. dice : keep-all, reroll-all, coin-flip, keep-groups, optimal
        [bot] Jouer contre ce programme. Il s'exécute avec vos droits
        [entered-bot] Inscrire ce programme. Il s'exécute avec vos droits
        [players] Le nombre de personnes qui jouent ; 0 pour regarder l'ordinateur
        [name] Le nom d'un joueur ; à répéter pour le second
        [first] Qui commence : human, computer ou random
        [plain] Jouer ligne par ligne, sans plein écran
        [against] dice : la main de l'adversaire
        [opening] dice : l'adversaire doit encore relancer
        [json] Afficher du JSON
        [csv] Afficher du CSV
        [bots] Inscrire chaque fichier exécutable de ce dossier
        [games] Parties par duel (100000 ; 1000 avec des bots)
        [threads] Nombre de fils d'exécution (un par cœur)
        [timeout] Le temps d'un bot par coup (1000) ; 5 s de plus au premier
        [player] Seulement les parties de ce joueur
        [kiosk] Seul Ctrl-Q permet de quitter, et les visiteurs ne changent rien durablement
        [lang] La langue
        [seed] La même graine et les mêmes touches donnent la même partie
        [config] Le fichier de réglages
        [data-dir] Le dossier de l'historique et des parties en cours
        [theme] dark, light ou contrast
        [ascii] N'utiliser que des caractères ASCII
        [no-animation] Ni animation, ni pause avant le coup de l'ordinateur
        [help] Afficher cette aide
        [version] Afficher la version
       *[other] { $id }
    }

## Errors of usage

usage-unknown = argument « { $argument } » inattendu.
usage-missing = il manque { $argument }.
usage-needs-value = il faut une valeur pour { $argument }.
usage-conflict = { $argument } ne peut pas accompagner { $other }.
usage-suggestion = Vouliez-vous dire { $suggestion } ?
usage-see-help = Voir --help.
usage-other-game = --{ $flag } n'est pas une règle de { $game }, qui accepte { $flags }
usage-too-many-names = --name : il en faut au plus { $people }, un par personne (voir --players)
needs-terminal = le plein écran demande un terminal ; essayez jeux play GAME --plain
devil-unused = --devil est sans effet quand c'est vous qui avez le nombre

## Line by line

plain-quitting = Pour quitter, tapez q ou faites Ctrl-C.
plain-number-opening = Un nombre secret se cache entre 0 et un maximum que vous choisissez.
plain-ask-max = Maximum (de 1 à { $largest }) ?
plain-the-maximum = le maximum
plain-ask-answer = { $guess } est-il inférieur (<), supérieur (>) ou égal (=) à votre nombre ?
plain-bad-answer = Tapez < si { $guess } est plus petit que votre nombre, > s'il est plus grand, ou = si c'est lui.
plain-ask-row = { $name }, quelle rangée (de 1 à { $rows }) ?
plain-ask-bar = { $name }, quelle tablette (de 1 à { $bars }) ?
plain-ask-cut = { $name }, colonnes ou lignes (c/l) ?
plain-bad-cut = Tapez c pour les colonnes ou l pour les lignes.
plain-ask-count = Combien (de 1 à { $most }) ?
plain-nothing-there = Il n'y a plus rien à y prendre.
plain-ask-reroll = { $name }, pour chaque dé, tapez 1 pour relancer ou 0 pour garder :
plain-bad-flags = Tapez { $dice } { $dice ->
        [one] chiffre
       *[other] chiffres
    }, des 0 ou des 1.
plain-again = Rejouer (o/n) ?
plain-yes-or-no = Tapez o ou n.
plain-row = Rangée { $row } : { $count } { $count ->
        [one] allumette
       *[other] allumettes
    }
plain-bar = Tablette { $bar } : { $columns } sur { $rows }
plain-hand = { $name } : { $faces } ({ $hand })

## Solve

solve-needs-position = il manque la POSITION, comme dans : jeux solve { $game } { $example }
solve-example = { $id ->
        [number] 100
        [guess] 100
        [chocolate] 8x5
        [matches] 1 3 5 7
        [dice] 3 3 6 1 2 --against 3 5 4 4 5
       *[other] { $id }
    }
solve-against-is-for-dice = --against ne sert qu'aux dés
solve-finished = la partie est finie dans la position « { $position } » : il n'y a plus de coup à jouer
solve-hand = Main
solve-against = Contre
solve-now = { $id ->
        [ahead] En l'état, cette main gagne.
        [level] En l'état, les mains sont à égalité.
        [behind] En l'état, cette main perd.
       *[other] { $id }
    }
solve-flags = Relance : { $flags }

## Arena and bots

arena-time-left = (reste { $time })
arena-no-programs = ce dossier ne contient aucun fichier exécutable
arena-interrupted = Interrompu : voici les parties jouées jusqu'ici.
arena-others-join = un participant ne peut pas jouer seul : les autres stratégies intégrées le rejoignent
arena-score = Score
arena-mean = Coups en moyenne
arena-worst = Au pire
arena-interval = Intervalle à 95 %
arena-forfeits = Forfaits
arena-crosstable = Score de chaque ligne contre chaque colonne, en % (≈ : indiscernable de 50)
bot-extension = { $file } : le nom doit finir par .c ou .py
bot-exists = { $file } existe déjà, et reste tel quel : choisissez un autre nom
bot-written = { $file } est écrit. Ensuite :
bot-ready = { $count } réponses valables : ce bot est prêt pour le tournoi.
history-nobody = { $name } n'a terminé aucune partie.
history-more = … et { $count } de plus : voir --csv ou --json.
