## Names and rules

game-name-chocolate = Tablette de chocolat
game-short-chocolate = Chocolat
pitch-chocolate = Cassez la tablette à tour de rôle. Qui reçoit le carreau vert a perdu.
caption-chocolate = Qui reçoit le carreau vert a perdu. Le secret : toujours rendre un carré.
rule-chocolate = Qui reçoit le carreau vert tout seul a perdu.
rule-chocolate-many = Qui ne reçoit que des carreaux verts a perdu.
rule-chocolate-more = À votre tour, cassez une tablette d'un bord à l'autre, entre deux colonnes ou deux lignes, et mangez le morceau sans carreau vert.

## Strategies and options

setting-label-bars = Tablettes
setting-help-bars = Tapez jusqu'à six tablettes, en colonnes x lignes : 8x5,3x3.
flag-help-bars = chocolate : jusqu'à 6 tablettes, comme 8x5,3x3, ou random, ou random:3
value-random-bars = { $count } au hasard
expected-bars = 1 à 6 tablettes aux côtés de 1 à 30, comme 8x5,3x3, ou random:N
expected-something-to-break = une tablette plus grande que 1x1 (côtés de 1 à 30), sinon il n'y a rien à casser

## Playing

count-columns = { $count } { $count ->
        [one] colonne
       *[other] colonnes
    }
count-rows = { $count } { $count ->
        [one] ligne
       *[other] lignes
    }
move-break = casser { $piece }
move-break-bar = casser { $piece } de la tablette { $bar }
did-break = { $name } mange { $piece }.
did-break-bar = { $name } mange { $piece } de la tablette { $bar }.
ask-break = À vous, { $name } : où cassez-vous ?
break-preview = { $piece } en moins, il reste { $columns } × { $rows }
do-bar = tablette
do-break = casser
end-green = { $name } reste avec le carreau vert.

## Coaching

hint-columns = Regardez les colonnes de la tablette { $bar }.
hint-rows = Regardez les lignes de la tablette { $bar }.
why-bar-columns = tabl. { $bar } col.
why-bar-rows = tabl. { $bar } lig.
why-cuts-left = Coupes possibles ensuite
why-columns = colonnes
why-rows = lignes
why-square = Ce coup rend un carré. Quoi que casse l'adversaire, la réponse refait un carré, jusqu'au carreau vert.
why-not-square = Ce n'est pas un carré : le joueur suivant peut en rendre un, et gagner.
why-only-green = Il ne reste que du vert : le joueur suivant a perdu.

## Challenges

lesson-name-strip = Une barre
lesson-idea-strip = Ne laissez que le carreau vert.
lesson-name-one-bar = Une tablette
lesson-idea-one-bar = Rendez un carré.
lesson-name-bar-and-strip = Tablette et barre
lesson-idea-bar-and-strip = Comptez les coupes possibles de chaque côté, comme des rangées d'allumettes.
lesson-name-two-bars = Deux tablettes
lesson-idea-two-bars = Écrivez les coupes de chaque côté en binaire, et rendez chaque colonne paire.
lesson-name-three-bars = Trois tablettes
lesson-idea-three-bars = Six côtés, une seule méthode : rendez paire chaque colonne binaire.

## Commands

plain-ask-bar = { $name }, quelle tablette (de 1 à { $bars }) ?
plain-ask-cut = { $name }, colonnes ou lignes (c/l) ?
plain-bad-cut = Tapez c pour les colonnes ou l pour les lignes.
plain-bar = Tablette { $bar } : { $columns } sur { $rows }
solve-example-chocolate = 8x5
answer-form-chocolate = TABLETTE columns NOMBRE ou TABLETTE rows NOMBRE
