## The proof: its pictures

proof-name = Preuve
do-next-example = coup suivant
proof-title-spoils = Tout coup perd
proof-title-mends = Un coup suffit
proof-spoiling = Tout coup rompt l'équilibre
proof-mending = Un coup rétablit l'équilibre
proof-opponent-wins = l'adversaire gagne
proof-opponent-loses = l'adversaire perd
proof-game-over = La partie est finie.
proof-every-move = { $moves ->
        [one] Il n'y a qu'un coup possible, et il fait gagner l'adversaire :
       *[other] { $won } coups sur { $moves } rompent l'équilibre, et l'adversaire gagne :
    }

## The proof: its arguments

proof-spoil-row = Un coup ne touche qu'une rangée : il défait donc toujours une paire.
proof-spoil-side = Un coup ne touche qu'un côté : il défait donc toujours une paire.
proof-spoil-square = Un coup ne raccourcit qu'un côté : un carré ne reste donc jamais un carré.
proof-spoil-singles = Tout coup prend une allumette seule : leur nombre devient pair.
proof-spoil-singles-or-bundle = Tout coup rend pair le nombre d'allumettes seules, ou fait une grande rangée.
proof-spoil-bundles = Un coup ne prend jamais un fagot entier : il change toujours le reste.
proof-mend-pairs = Le plus gros paquet seul, une fois ouvert, a de quoi refaire les paires.
proof-mend-square = On casse ce qui dépasse : cela laisse toujours un carré.
proof-mend-large-row = On réduit la grande rangée à une allumette ou à rien, pour en laisser un nombre impair.
proof-mend-singles = Les allumettes seules sont en nombre pair : un coup suffit à le rendre impair.
proof-mend-bundles = On prend tout le reste : il n'y a plus que des fagots entiers.
proof-mend-bundles-and-one = Quel que soit le reste, un coup le ramène à une seule allumette.
proof-over-by-spoiling = Ce coup prend la dernière allumette : celui qui le joue a perdu.
proof-over-by-mending = Ce coup ne laisse rien à jouer à l'adversaire : il gagne la partie.
