# Choosing an opponent and the rules.

setup-headline = Contre qui ?
setup-who-starts = Qui commence ?
setup-duel = Duel !
setup-name-help = Tapez un nom de { $most } caractères au plus, ou choisissez-en un avec les flèches.
do-choose-opponent = adversaire
do-rules = règles
value-word-bot = le bot

## The cards. A line has room for 22 characters.

card-easy = joue sans réfléchir
card-medium = se trompe parfois
card-perfect = ne se trompe jamais
card-bot = est un bot invité
card-honest = choisit un nombre
card-devil = vous porte malheur
card-swap = À vous de cacher
card-keep = l'ordinateur devine
card-starts = joue le premier coup
card-chance = Au hasard
card-toss = on tire au sort
beaten = battu
beaten-with-help = battu avec aide
not-beaten = à battre
