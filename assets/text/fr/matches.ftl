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
why-after = Après ce coup
why-row = rangée { $row }
why-until-singles = L'exception vient tout à la fin : il faudra laisser un nombre impair d'allumettes seules.
why-exception = Exception
why-exception-aside = Paquets ôtés
why-one-large = { $lead } : une seule rangée dépasse 1. Le suivant laisse un nombre impair de 1, et gagne.
why-singles-odd = { $lead } : il ne reste que des 1, en nombre impair ({ $count }). La dernière est pour le suivant.
why-singles-even = { $lead } : il ne reste que des 1, en nombre pair ({ $count }). Le suivant évite la dernière.
why-last-wins = Ce coup prend la dernière allumette, et gagne.
why-last-loses = Ce coup prend la dernière allumette, et perd.
why-last-left = Il reste une allumette : le joueur suivant doit la prendre.
why-bundles = On ôte les paquets de { $size }.
why-bundles-whole = Il ne reste que des paquets de { $size }. Quoi que prenne le suivant, la réponse finit le paquet, jusqu'à la dernière.
why-bundles-plus-one = Des paquets de { $size }, plus une. Quoi que prenne le suivant, la réponse finit le paquet : la dernière est pour lui.
why-bundles-open = Le joueur suivant peut ne laisser que des paquets de { $size }, et gagner.
why-bundles-open-plus-one = Le joueur suivant peut laisser des paquets de { $size } plus une allumette, et gagner.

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
