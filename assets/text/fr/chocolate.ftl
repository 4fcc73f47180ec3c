## Names and rules

game-name-chocolate = Tablette de chocolat
game-short-chocolate = Chocolat
pitch-chocolate = Chacun casse la tablette à son tour. Qui reçoit le carreau vert a perdu.
caption-chocolate = Le carreau vert fait perdre. Le secret est de toujours laisser un carré.
rule-chocolate = Qui reçoit le carreau vert a perdu.
rule-chocolate-many = Qui ne reçoit que des carreaux verts a perdu.
rule-chocolate-brief = le carreau vert fait perdre
rule-chocolate-more = À ton tour, casse une tablette d'un bord à l'autre, entre deux colonnes ou deux lignes, et mange le morceau sans carreau vert.

## Strategies and options

setting-label-bars = Tablettes
setting-help-bars = Jusqu'à six tablettes, en colonnes x lignes : 8x5,3x3.
flag-help-bars = chocolate : jusqu'à 6 tablettes, comme 8x5,3x3, ou random, ou random:3
value-random-bars = { $count } au hasard
expected-bars = 1 à 6 tablettes aux côtés de 1 à 30, comme 8x5,3x3
expected-bars-or-random = 1 à 6 tablettes aux côtés de 1 à 30, comme 8x5,3x3, ou random:N
expected-something-to-break = une tablette plus grande que 1x1 (côtés de 1 à 30), sinon il n'y a rien à casser

## Playing

count-columns = { $count ->
        [one] une colonne
       *[other] { $count } colonnes
    }
count-rows = { $count ->
        [one] une ligne
       *[other] { $count } lignes
    }
figure-columns = { $count } { $count ->
        [one] colonne
       *[other] colonnes
    }
figure-rows = { $count } { $count ->
        [one] ligne
       *[other] lignes
    }
grooves-upright = #{ $bar } vertic.
grooves-level = #{ $bar } horiz.
grooves-title = Lignes encore à casser
move-break = casser { $piece }
move-break-bar = casser { $piece } de la tablette { $bar }
did-break = { $name } mange { $piece }.
did-break-bar = { $name } mange { $piece } de la tablette { $bar }.
do-bar = tablette
bar-will-remain = il restera { $size }
do-aim-break = où casser
do-eat = manger
end-green = { $name } se retrouve avec le carreau vert.

## Coaching

hint-columns = Regarde les colonnes.
hint-rows = Regarde les lignes.
hint-columns-of-bar = Regarde les colonnes de la tablette { $bar }.
hint-rows-of-bar = Regarde les lignes de la tablette { $bar }.

## The lens

bar-lens-extra-columns = { $count ->
        [one] une colonne
       *[other] { $count } colonnes
    } de trop
bar-lens-extra-rows = { $count ->
        [one] une ligne
       *[other] { $count } lignes
    } de trop
bar-lens-too-many = { $count } de trop
bar-lens-is-square = { $size } est un carré : celui qui doit jouer le casse, et l'autre refait un carré, jusqu'au carreau vert.
bar-lens-has-overhang = La tablette { $size } a { $overhang } pour être un carré : celui qui doit jouer peut gagner.
bar-lens-make-square = Pour gagner, il faut { $choice } : il reste un carré, { $square }.
bar-lens-no-square-in-reach = Aucun coup ne gagne : après chacun, l'adversaire peut refaire un carré.
bar-lens-move-square = Ce coup laisse un carré à l'adversaire : { $size }.
bar-lens-move-oblong = Ce coup laisse { $size } : l'adversaire pourra en faire un carré.
bar-lens-move-only-green = Ce coup ne laisse que le carreau vert à l'adversaire.
bar-lens-count-lines = Comptons les rainures. { $sentence }
bar-lens-sides-theory = Chaque côté, diminué de un, est un tas de Nim : { $terms } = { $sum }.

## Challenges

lesson-name-strip = Une barre
lesson-idea-strip = Ne laisse que le carreau vert.
lesson-name-one-bar = Une tablette
lesson-idea-one-bar = Laisse un carré à l'adversaire.
lesson-name-bar-and-strip = Tablette et barre
lesson-idea-bar-and-strip = Compte les rainures de chaque côté, comme des rangées d'allumettes.
lesson-name-two-bars = Deux tablettes
lesson-idea-two-bars = Groupe les rainures de chaque côté par 4, 2 et 1, et laisse tous les paquets par deux.
lesson-name-three-bars = Trois tablettes
lesson-idea-three-bars = Il y a six côtés, mais la méthode est la même : laisse tous les paquets par deux.

## Commands

plain-ask-bar = { $name }, quelle tablette (de 1 à { $bars }) ?
plain-ask-cut = { $name }, colonnes ou lignes (c/l) ?
plain-bad-cut = Tape c pour les colonnes ou l pour les lignes.
plain-bar = La tablette { $bar } a { $columns } et { $rows }.
side-less-one = Tablette { $bar }, { $side } moins une
solve-example-chocolate = 8x5
answer-form-chocolate = TABLETTE columns NOMBRE ou TABLETTE rows NOMBRE
