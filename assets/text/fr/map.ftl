## The map of the positions that lose

map-name = Carte
map-key-lost = position perdante
map-key-won = position gagnante
map-key-loses = perd
map-key-wins = gagne
map-title-strip = allumettes restantes →
map-title-rows = rangée { $across } →  rangée { $down } ↓
map-title-fixed-rows = { $axes }  ({ $count ->
        [one] l'autre reste
       *[other] les autres restent
    } à { $sizes })
map-title-fixed = { $axes }  (fixes : { $sizes })
map-title-others-fixed = { $axes }  (les autres fixes)
map-title-sides = colonnes →  lignes ↓
map-title-bar = Tablette { $bar } : { $axes }
map-title-fixed-bars = { $axes }  ({ $count ->
        [one] l'autre ne change pas
       *[other] les autres ne changent pas
    })

## Filling it

map-empty-headline = Qui gagne ?
map-empty = Remplissons la carte en partant de la fin de la partie.
map-empty-keys = Appuyez sur f pour remplir une case, et sur b pour revenir en arrière.
map-wins = { $cell } gagne
map-loses = { $cell } perd
map-so-won = Celui qui reçoit { $cell } gagne donc la partie.
map-so-lost = Celui qui reçoit { $cell } perd donc la partie.
map-end-green = { $bars ->
        [one] Il ne reste que le carreau vert
       *[other] Il ne reste que les carreaux verts
    } : il n'y a plus rien à casser.
map-end-last-loses = Il ne reste rien : l'adversaire a pris la dernière allumette, et il a perdu.
map-end-last-wins = Il ne reste rien : l'adversaire a pris la dernière allumette, et il a gagné.
map-leads-to-lost = { $choice } envoie l'adversaire sur { $target }, une case perdante.
map-wins-off-the-map = Aucune case perdante n'est à portée ici. { $choice } en atteint une, sur une autre carte.
map-only-move = Le seul coup possible envoie l'adversaire sur { $target }, une case gagnante.
map-only-to-won = Chacun des { $count } coups possibles envoie l'adversaire sur une case gagnante.
map-only-to-won-anywhere = Chaque coup envoie l'adversaire sur une case gagnante, de cette carte ou d'une autre.
map-only-off-the-map = Chaque coup sort de cette carte, et laisse une position gagnante à l'adversaire.
map-taking = Prendre { $count ->
        [one] une allumette
       *[other] { $count } allumettes
    }
map-taking-from = Prendre { $count ->
        [one] une allumette
       *[other] { $count } allumettes
    } dans la rangée { $row }
map-breaking = Casser { $piece }
map-breaking-bar = Casser { $piece } de la tablette { $bar }
