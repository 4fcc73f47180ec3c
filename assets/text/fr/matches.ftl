## Names and rules

game-name-matches = Allumettes
game-short-matches = Allumettes
pitch-matches = Prends des allumettes dans une rangée. Laisse la dernière à l'adversaire.
caption-matches = Celui qui prend la dernière allumette a perdu. Le secret est dans les paquets.
rule-last-loses = Celui qui prend la dernière allumette a perdu.
rule-last-wins = Celui qui prend la dernière allumette a gagné.
rule-max-take = { $most ->
        [one] On en prend une à la fois.
       *[other] On en prend { $most } au maximum.
    }
brief-last-loses = la dernière allumette perd
brief-last-wins = la dernière allumette gagne
brief-max-take = { $ending }, { $most } au plus par coup
rule-matches-more = À ton tour, prends une ou plusieurs allumettes, toutes dans la même rangée.

## Strategies and options

setting-label-rows = Rangées
setting-help-rows = Tapez jusqu'à dix rangées de 1 à 50 : 1,3,5,7.
flag-help-rows = matches : jusqu'à 10 rangées de 1 à 50, comme 1,3,5,7, ou random
setting-label-last-wins = La dernière gagne
setting-help-last-wins = Dans la règle du cours, celui qui prend la dernière allumette a perdu.
flag-help-last-wins = matches : celui qui prend la dernière allumette gagne
setting-label-max-take = Prise maximale
setting-help-max-take = Choisissez de 1 à 50, ou 0 pour ne pas limiter.
flag-help-max-take = matches : la prise maximale, de 1 à 50, ou 0 (sans limite)
value-word-unlimited = sans limite
preset-name-classic = Classique
preset-name-marienbad = Marienbad
preset-name-twenty-sticks = Vingt bâtonnets
preset-name-random = Au hasard
expected-rows = 1 à 10 rangées de 1 à 50 allumettes, comme 1,3,5,7
expected-rows-left = 1 à 10 rangées de 0 à 50 allumettes

## Playing

move-take = prendre { $taken }
some-matches = { $count ->
        [one] une allumette
       *[other] { $count } allumettes
    }
row-ordinals = 1re 2e 3e 4e 5e 6e 7e 8e 9e 10e
matches-in-row = { $matches } dans la { $row } rangée
did-take = { $name } prend { $taken }.
matches-will-remain = il en restera
do-how-many = combien
do-where = combien, où
do-take-more = plus
do-take = en prendre { $count }
end-last-match = { $name } a pris la dernière allumette.

## Coaching

hint-row = Regarde la { $row } rangée en partant du haut.
row-label = rangée { $row }
also-wins = ✓ On peut aussi { $choice }.

## Challenges

lesson-name-one-row = Une rangée
lesson-idea-one-row = Laisse des fagots entiers : un fagot a une allumette de plus que la prise maximale.
lesson-name-two-rows = Deux rangées
lesson-idea-two-rows = Égalise les deux rangées, puis imite l'adversaire.
lesson-name-three-rows = Trois rangées
lesson-idea-three-rows = Fais des paquets de 4, 2 et 1 dans chaque rangée, et laisse-les tous par deux.
lesson-name-exception = L'exception
lesson-idea-exception = Quand la dernière allumette perd, laisse à la fin un nombre impair d'allumettes seules.
lesson-name-many-rows = Plusieurs rangées
lesson-idea-many-rows = Fais des paquets de 8, 4, 2 et 1, les plus gros d'abord, et n'en laisse aucun seul.

## Commands

plain-ask-row = { $name }, quelle rangée (de 1 à { $rows }) ?
plain-row = Rangée { $row } : { $count } { $count ->
        [one] allumette
       *[other] allumettes
    }
solve-example-matches = 1 3 5 7
answer-form-matches = RANGÉE NOMBRE
