## The proof: its pictures

proof-name = Preuve
do-next-example = coup suivant
proof-spoiling = Tout coup rompt l'équilibre
proof-mending = Un coup rétablit l'équilibre
proof-example = coup { $number } sur { $count }

## The proof: its sentence, made of two arguments

proof-sentence = D'abord, { $first } ; puis { $second }.
proof-spoil-row = tout coup, ne touchant qu'une rangée, défait une paire
proof-spoil-side = tout coup, ne touchant qu'un côté, défait une paire
proof-spoil-square = tout coup, ne touchant qu'un côté, défait le carré
proof-spoil-singles = tout coup prend une allumette seule, et leur nombre devient pair
proof-spoil-singles-or-bundle = tout coup rend pair le nombre d'allumettes seules, ou fait une grande rangée
proof-spoil-bundles = tout coup prend moins d'un fagot, et change donc le reste
proof-mend-pairs = vous ouvrez le plus gros paquet seul pour refaire les paires
proof-mend-square = vous cassez ce qui dépasse pour laisser un carré
proof-mend-large-row = vous réduisez la grande rangée à 1 ou à 0, pour laisser un nombre impair
proof-mend-singles = vous rendez impair le nombre d'allumettes seules
proof-mend-bundles = vous prenez le reste pour ne laisser que des fagots
proof-mend-bundles-and-one = vous ramenez le reste à une seule allumette
proof-over-by-spoiling = celui qui a pris la dernière allumette a perdu
proof-over-by-mending = l'adversaire n'a plus rien à jouer
