# Choosing an opponent and the rules.

setup-headline = Contre qui ?
setup-who-starts = Qui commence ?
setup-duel = Duel !
setup-name-help = Tape un nom de { $most } caractères au plus, ou choisis-en un avec les flèches.
do-choose-opponent = adversaire
do-rules = règles
value-word-bot = le bot

## The cards. A line has room for 22 characters.

card-easy = joue sans réfléchir
card-medium = se trompe parfois
card-perfect = ne se trompe jamais
card-bot = est un bot invité
card-honest = choisit un nombre
card-devil = te porte malheur
card-swap = À toi de cacher
card-keep = l'ordinateur devine
card-starts = joue le premier coup
card-chance = Au hasard
card-toss = on tire au sort
beaten = battu
beaten-with-help = battu avec aide
not-beaten = pas encore battu

## Set-up and settings

setup-rules = Règles
settings-are-saved = Chaque réglage est enregistré dès qu'il change.
setup-start = Commencer
setup-game = Jeu
setup-guesser = Qui devine
setup-players = Joueurs
setup-player-count = { $count ->
        [one] un
       *[other] deux
    }
setup-name = Ton nom
setup-preset = Disposition
preset-name-custom = Sur mesure
settings-title = Réglages
settings-pitch = Choisis la langue, le thème, les niveaux et les règles de chaque jeu.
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
setting-help-language = En automatique, jeux parle la langue du système.
setting-help-theme = Le thème projecteur ravive une image délavée.
setting-help-colours = Avec 16 couleurs ou sans couleur, le thème ne compte pas.
setting-help-characters = Un autre choix peut remplacer des carrés ou des points d'interrogation.
setting-help-animation = Sans animation, l'ordinateur joue aussi sans attendre.
setting-help-pace = L'ordinateur montre son coup plus ou moins longtemps avant de le jouer.
setting-help-mouse = Sans la souris, on peut sélectionner du texte dans le terminal.
setting-help-slip = Au chocolat et aux allumettes, le niveau moyen joue cette part de ses coups au hasard.
setting-help-level = Au niveau parfait, l'ordinateur ne se trompe jamais.
setting-help-first = Celui qui commence joue le premier coup.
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
value-word-human = moi
value-word-computer = l'ordinateur
value-word-random = au hasard
