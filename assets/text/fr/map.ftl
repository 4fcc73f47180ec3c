## The map of the positions that lose

map-name = Carte
map-key-loses = perd
map-key-wins = gagne
map-title-strip = allumettes restantes →
map-title-rows = → rangée { $across } · ↓ rangée { $down }
map-title-fixed-rows = { $axes } (fixes : { $sizes })
map-title-sides = → colonnes · ↓ lignes
map-title-bar = tablette { $bar } seule : → colonnes · ↓ lignes

## Filling it

map-empty = Qui gagne ? Remplissez la carte en partant de la fin de la partie.
map-wins = Devant { $cell }, vous gagnez : { $ground }.
map-loses = Devant { $cell }, vous perdez : { $ground }.
map-end-green = il n'y a plus rien à casser
map-end-last-match = l'adversaire vient de prendre la dernière allumette
map-leads-to-lost = { $choice } laisse { $target }, une case perdante
map-wins-off-the-map = { $choice } mène à une case perdante, sur une autre carte
map-only-move = votre seul coup laisse { $target }, une case gagnante
map-only-to-won = chacun de vos { $count } coups laisse une case gagnante
map-only-to-won-anywhere = tout coup laisse une case gagnante, sur cette carte ou sur une autre
map-taking = prendre { $count ->
        [one] une allumette
       *[other] { $count } allumettes
    }
map-taking-from = prendre { $count ->
        [one] une allumette
       *[other] { $count } allumettes
    } dans la rangée { $row }
map-breaking = casser { $piece }
map-breaking-bar = casser { $piece } de la tablette { $bar }
