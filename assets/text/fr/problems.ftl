## Values

invalid-for = valeur « { $value } » incorrecte pour { $what } : il faut { $expected }
please-enter = Il faut { $expected }.
expected-range = un nombre entier de { $min } à { $max }
expected-one-of = une valeur parmi { $words }
expected-protocol-line = une ligne comme « { $example } »
expected-name = un nom de 1 à 16 caractères
expected-command = une commande, comme ./bot, dont tous les guillemets sont refermés
name-taken = Deux joueurs ne peuvent pas s'appeler { $name }.

## Files

in-file = { $path } : { $problem }
at-line = { $path }, ligne { $line } : { $problem }
settings-too-large = un fichier de réglages ne peut pas dépasser 1 Mio
settings-unreadable = ce fichier ne peut pas être lu ({ $cause })
settings-folder = c'est un dossier, alors que les réglages sont un fichier, comme config.toml
settings-missing = { $path } n'existe pas : jeux utilise ses réglages par défaut. L'écran des réglages le créera.
settings-out-of-reach = { $cause } : jeux utilise ses réglages par défaut.
settings-syntax = erreur de syntaxe. Écrivez clé = valeur, avec les mots entre guillemets et les commentaires après un #
settings-unheard-of = la clé inconnue « { $key } » est ignorée. `jeux config` donne la liste des clés
variable-is-relative = La variable { $name } est ignorée, car ce n'est pas un chemin absolu. `jeux config path` montre les chemins utilisés.
store-not-a-folder = { $path } n'est pas un dossier
store-broken-link = { $link } est un lien vers { $target }, qui n'existe pas
settings-unknown = la clé inconnue « { $key } » est ignorée. Vouliez-vous dire « { $nearest } » ?
settings-on-defaults = jeux utilise ses réglages par défaut, et ne modifiera pas ce fichier.
store-no-home = il n'y a pas de dossier personnel (voir --data-dir et --config)
store-not-understood = jeux ne comprend pas { $path }, et le laisse donc tel quel
store-locked = un autre programme garde { $path } verrouillé
not-saved-at-exit = Une modification n'a pas été enregistrée : { $cause }.
saving-cut-short = Le disque n'a pas répondu à temps : les dernières modifications ne sont peut-être pas enregistrées.
recorded-later = Un autre programme garde { $path } verrouillé. Votre partie est conservée, et y sera ajoutée plus tard.
already-recorded = Cette partie a déjà été terminée dans une autre fenêtre : l'historique garde cette fin-là.
store-damaged = { $path } est illisible à la ligne { $line }
store-name-stuck = { $path } contient ce nom, mais est illisible à la ligne { $line }. Réparez ou supprimez ce passage, puis réessayez
nothing-changed = Rien n'a été modifié : { $cause }.
players-left-out = { $cause }. Ses étoiles reviendront une fois le fichier réparé.
players-skipped = { $path } : { $count ->
    [one] une entrée est illisible. Elle est ignorée, et reste dans le fichier :
   *[other] { $count } entrées sont illisibles. Elles sont ignorées, et restent dans le fichier. La première est
    } { $first }
players-set-aside = La liste des joueurs était abîmée : elle est conservée sous { $path }. Réparez-la, et ses étoiles reviendront.
save-set-aside = Une partie était abîmée : elle est conservée sous { $path }. Réparez-la, et elle reviendra.
game-left-out = { $path } est illisible. Cette partie rejoindra l'historique une fois le fichier réparé.
paste-cut = Seul le début de ce que vous avez collé a été pris : un champ tient sur une ligne.
not-saved = L'enregistrement a échoué : { $cause }. Vous pouvez continuer à jouer.
history-skipped = { $path } : { $count } { $count ->
        [one] ligne ignorée et conservée
       *[other] lignes ignorées et conservées
    }, dès la ligne { $line } ({ $damaged } en mauvais état, { $newer } d'une version plus récente).
no-such-game = aucune partie n'a l'identifiant « { $id } » ; `jeux history` en donne la liste

## Bots

fault-maybe-confinement = S'il fonctionne hors de jeux, son confinement est peut-être en cause : essayez --unconfined, si vous lui faites confiance.
fault-kind-cannot-start = lancement impossible
fault-kind-timeout = pas de réponse
fault-kind-crash = plantage
fault-kind-exit = arrêt
fault-kind-line-too-long = ligne trop longue
fault-kind-unreadable = réponse illisible
fault-kind-illegal-move = coup interdit
fault-kind-excluded = sans jouer après son exclusion
fault-not-found = Le programme est introuvable. Est-il compilé, et son nom est-il bien écrit ?
fault-windows-path = Le programme est introuvable : son chemin a des barres obliques inverses, comme sous Windows. Ici, un chemin s'écrit ./bots/lea ou ~/bots/lea.
fault-not-executable = Le fichier n'est pas exécutable. Lancez chmod +x dessus. S'il est sur une clé USB ou un disque partagé, copiez-le d'abord dans votre dossier.
fault-refused = Windows a refusé de lancer le programme. Votre antivirus l'a peut-être bloqué, ou cet ordinateur interdit les programmes dans ce dossier.
fault-cannot-start = Le programme n'a pas pu être lancé : { $cause }.
fault-timeout = Aucune réponse n'est arrivée à temps. Avez-vous appelé fflush(stdout) après l'affichage (flush=True en Python) ? Y a-t-il une boucle infinie ?
fault-unfinished-line = La réponse a été commencée, mais pas terminée. Finissez-la par un retour à la ligne, et n'affichez aucune invite sur stdout.
fault-never-reads = Le programme ne lit pas son entrée. Il doit lire une ligne avant chaque réponse.
fault-segfault = Le programme a planté sur une erreur de segmentation : cherchez un indice hors d'un tableau, ou un & oublié dans scanf.
fault-arithmetic = Le programme a planté sur une erreur de calcul : cherchez une division ou un % par zéro.
fault-crashed = Le programme a planté (signal { $signal }).
fault-access-violation = Le programme a planté sur une violation d'accès : cherchez un indice hors d'un tableau, ou un & oublié dans scanf.
fault-stack-overflow = Le programme a planté sur un débordement de pile : cherchez une récursion sans fin, ou un très grand tableau local.
fault-aborted = Le programme a planté sur un abandon : cherchez un assert qui échoue, un appel à abort() ou à exit(3), ou une écriture après la fin d'un tableau.
fault-spoilt-heap = Le programme a planté sur un tas corrompu : cherchez une écriture après la fin d'un bloc de malloc, ou un bloc libéré deux fois.
fault-illegal-instruction = Le programme a planté sur une instruction interdite : recompilez-le sur cet ordinateur, et corrigez ce que signale -Wall.
fault-missing-library = Le programme a planté dès son lancement : une DLL dont il a besoin manque ou n'est pas la bonne. Placez-la à côté de lui, ou recompilez-le avec -static.
fault-exception = Le programme a planté (exception { $code }).
fault-exited = Le programme s'est arrêté (code { $status }) avant de répondre. Il doit lire des lignes jusqu'à la fin de son entrée.
fault-closed = Le programme a fermé sa sortie avant de répondre.
fault-too-long = La réponse dépasse 4 Kio. Une boucle affiche-t-elle sans fin ?
fault-unreadable = Ce n'est pas un coup : il faut { $form }. Une invite ou un message de débogage va sur stderr, pas sur stdout.
fault-extra = Le programme a répondu plusieurs lignes. Une invite ou un message de débogage va sur stderr, pas sur stdout.
fault-out-of-range = Ce coup est interdit : le nombre doit aller de { $min } à { $max }.
fault-no-such-place = Ce coup est interdit : il n'y a rien à prendre à cet endroit. Les rangées et les tablettes se comptent à partir de 1.
fault-illegal = Ce coup est interdit ici.
fault-out-of-step = Le programme a écrit plus de coups qu'on ne lui en a demandé : ses réponses ont pu être attribuées aux mauvaises questions. Affichez exactement une ligne par ligne lue.
flaw-folder = C'est un dossier. Indiquez le programme qui s'y trouve.
flaw-c-source = C'est un source C, pas un programme. Compilez-le d'abord, par exemple avec { $compiler } -o bot bot.c, puis indiquez ./bot.
flaw-object-file = C'est un fichier objet, pas un programme. Recompilez sans -c.
flaw-line-ends = Le script est enregistré avec des fins de ligne Windows (CRLF), qui faussent sa ligne #!. Enregistrez-le avec des fins de ligne Unix (LF), ou lancez dos2unix dessus.
flaw-byte-order-mark = Le script est enregistré avec un BOM, des octets invisibles placés avant sa ligne #!. Enregistrez-le en UTF-8 sans BOM.
flaw-wide-text = Le script est enregistré en UTF-16, que certains éditeurs appellent Unicode. Enregistrez-le en UTF-8 sans BOM.
flaw-late-shebang = Le #! doit être tout au début du script. Supprimez toute ligne vide, espace ou commentaire qui le précède.
flaw-no-shebang = La première ligne d'un script doit nommer son interpréteur, par exemple #!/usr/bin/env python3.
flaw-no-interpreter = Le script a besoin de l'interpréteur { $name }, absent de cet ordinateur. Installez-le, ou nommez-en un autre dans la ligne #!.
flaw-no-python = Python 3 est introuvable : ni python, ni py, ni python3 ne le lance. Installez-le depuis python.org, puis ouvrez un nouveau terminal.
flaw-unknown-extension = Un bot est un fichier .exe, .py, .bat ou .cmd. Pour tout autre script, nommez d'abord son interpréteur, comme dans "node bot.js".
flaw-other-system = Ce programme a été compilé pour un autre système ou un autre processeur. Recompilez-le sur cet ordinateur.
flaw-not-a-program = Ce fichier n'est ni un programme ni un script. Si c'est une archive, décompressez-la.
left-out-because = { $file } n'est pas inscrit : { $why }
left-out-hidden = son nom commence par un point
left-out-in-subfolder = il est dans un sous-dossier ; remontez-le, ou ajoutez --bots { $folder }
left-out-subfolder = c'est un sous-dossier ; donnez-lui son propre --bots
left-out-c-source = c'est un source C ; compilez-le, ou utilisez jeux class
left-out-not-executable = il n'est pas exécutable ; si c'est un programme, lancez chmod +x dessus
left-out-extension = ce n'est pas un fichier .exe, .py, .bat ou .cmd
trouble-title = Impossible de lancer les bots
trouble-no-folder = Aucun dossier temporaire n'a pu être créé : { $cause }. Aucun bot n'est en cause. Indiquez dans { $variable } un dossier où vous pouvez écrire.
trouble-cannot-run = Le système a refusé de faire tourner un bot : { $cause }. Aucun bot n'est en cause. Laissez finir toute compilation, fermez d'autres programmes, inscrivez moins de bots, ou relevez les limites qu'affiche ulimit -a.
trouble-cannot-run-windows = Windows a refusé de faire tourner un bot : { $cause }. Aucun bot n'est en cause. Laissez finir toute compilation ou analyse antivirus, fermez d'autres programmes, ou inscrivez moins de bots.
exchange-sent = envoyé : { $line }
exchange-received = reçu :   { $line }
exchange-stderr = stderr : { $line }
exchange-nothing = (rien)
forfeits-of = { $name } : { $count } { $count ->
        [one] forfait
       *[other] forfaits
    } ({ $reasons })
too-close = On ne peut pas départager { $names }.
