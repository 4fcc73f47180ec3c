## Names and rules

game-name-matches = Allumettes
game-short-matches = Allumettes
pitch-matches = Prenez des allumettes dans une rangée. Laissez la dernière à l'adversaire.
caption-matches = Qui prend la dernière a perdu. Le secret : compter en binaire.
rule-last-loses = Qui prend la dernière a perdu.
rule-last-wins = Qui prend la dernière a gagné.
rule-max-take = Au plus { $most } par coup.
rule-one-row = Prenez des allumettes dans une seule rangée.
rule-matches-more = À votre tour, prenez une ou plusieurs allumettes, toutes dans la même rangée.

## Strategies and options

setting-label-rows = Rangées
setting-help-rows = Tapez jusqu'à dix rangées de 1 à 50 : 1,3,5,7.
flag-help-rows = matches : jusqu'à 10 rangées de 1 à 50, comme 1,3,5,7, ou random
setting-label-last-wins = La dernière gagne
setting-help-last-wins = Dans la règle du cours, la dernière allumette perd.
flag-help-last-wins = matches : qui prend la dernière gagne
setting-label-max-take = Prise maximale
setting-help-max-take = De 1 à 50, ou 0 pour ne pas limiter.
flag-help-max-take = matches : la prise maximale, de 1 à 50, ou 0 sans limite
value-word-unlimited = sans limite
preset-name-classic = Classique
preset-name-marienbad = Marienbad
preset-name-twenty-sticks = Vingt bâtonnets
preset-name-random = Au hasard
expected-rows = 1 à 10 rangées de 1 à 50 allumettes, comme 1,3,5,7
expected-rows-left = 1 à 10 rangées de 0 à 50 allumettes

## Playing

move-take = en prendre { $count } à la rangée { $row }
did-take = { $name } en prend { $count } à la rangée { $row }.
ask-take = À vous, { $name }.
do-row = rangée
do-how-many = combien
do-take = prendre
end-last-match = { $name } a pris la dernière allumette.

## Coaching

hint-row = Regardez la rangée { $row }.
row-label = rangée { $row }
row-label-short = r{ $row }
also-wins = ✓ On peut aussi { $choice }.

## Challenges

lesson-name-one-row = Une rangée
lesson-idea-one-row = Laissez des paquets entiers : un de plus que la prise maximale.
lesson-name-two-rows = Deux rangées
lesson-idea-two-rows = Égalisez les deux rangées, puis imitez l'adversaire.
lesson-name-three-rows = Trois rangées
lesson-idea-three-rows = Découpez chaque rangée en 4, 2 et 1, et laissez chaque taille en nombre pair.
lesson-name-exception = L'exception
lesson-idea-exception = Quand la dernière perd, laissez à la fin un nombre impair d'allumettes seules.
lesson-name-many-rows = Plusieurs rangées
lesson-idea-many-rows = Écrivez les rangées en binaire, et rendez chaque colonne paire.

## Commands

plain-ask-row = { $name }, quelle rangée (de 1 à { $rows }) ?
plain-row = Rangée { $row } : { $count } { $count ->
        [one] allumette
       *[other] allumettes
    }
solve-example-matches = 1 3 5 7
answer-form-matches = RANGÉE NOMBRE
