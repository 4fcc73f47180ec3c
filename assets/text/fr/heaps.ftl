## Packets: the headlines

packets-verdict-won = { $position } gagne
packets-verdict-lost = { $position } perd
packets-verdict-won-short = Position gagnante
packets-verdict-lost-short = Position perdante

## Packets: the position

packets-aside = Fagots mis à part, { $sentence }
packets-paired = Tous les paquets vont par deux : celui qui doit jouer est perdant.
packets-lone = { $count ->
        [one] Un paquet de { $sizes } est seul
       *[other] Les paquets de { $sizes } ne vont pas par deux
    } : celui qui joue peut gagner.
packets-one-large = Une seule rangée dépasse 1 : pour gagner, il faut laisser un nombre impair d'allumettes seules.
packets-singles-odd = { $count ->
        [one] Il ne reste qu'une allumette
       *[other] Il reste { $count } allumettes seules, un nombre impair
    } : celui qui doit jouer prendra la dernière.
packets-singles-even = Il reste { $count } allumettes seules, un nombre pair : celui qui doit jouer peut gagner.
packets-whole-bundles = Il ne reste que des fagots de { $size } : celui qui doit jouer perd, car l'autre finira chaque fagot entamé.
packets-bundles-and-one = Il reste des fagots de { $size } et une allumette : celui qui doit jouer perd, car l'autre finira chaque fagot entamé.
packets-open-a-bundle = Il ne reste que des fagots de { $size } : pour gagner, il faut en ouvrir un et n'y laisser qu'une allumette.
packets-leave-bundles = Pour gagner, il faut ne laisser que des fagots de { $size }.
packets-leave-bundles-and-one = Pour gagner, il faut laisser des fagots de { $size } et une seule allumette.
packets-take-all = Il n'y a pas de fagot : pour gagner, il faut tout prendre.
packets-take-all-but-one = Il n'y a pas de fagot : pour gagner, il faut tout prendre sauf une allumette.

## Packets: a move

packets-goal-pairs = Pour gagner, laisse les paquets de { $sizes } par deux : aucun tout seul.
packets-goal-odd = Pour gagner, laisse un nombre impair d'allumettes seules.
packets-goal-odd-aside = Pour gagner, laisse des fagots et un nombre impair d'allumettes seules.
packets-move-ends-won = Ce coup prend tout ce qui reste, et gagne la partie.
packets-move-ends-lost = Ce coup prend la dernière allumette, et perd la partie.
packets-move-pairs = Ce coup remet tous les paquets par deux.
packets-move-lone = { $count ->
        [one] Ce coup laisse un paquet de { $sizes } tout seul.
       *[other] Ce coup laisse des paquets de { $sizes } sans partenaire.
    }
packets-move-large = Ce coup laisse une grande rangée : l'adversaire choisira la fin.
packets-move-odd = { $count ->
        [one] Ce coup laisse une allumette seule à l'adversaire.
       *[other] Ce coup laisse { $count } allumettes seules, un nombre impair.
    }
packets-move-even = Ce coup laisse { $count } allumettes seules, un nombre pair.
packets-move-only-bundles = Ce coup ne laisse que des fagots à l'adversaire.
packets-move-leaves = Ce coup laisse { $things } à l'adversaire.
packets-some-bundles = { $count ->
        [one] un fagot
       *[other] { $count } fagots
    }
packets-some-loose = { $count ->
        [one] une allumette
       *[other] { $count } allumettes
    }
packets-play = { $count ->
        [one] Pour gagner, il faut
       *[other] { $count } coups gagnent. On peut
    } { $choice }.
packets-no-pairing = Aucun coup ne gagne : chacun laisse au moins un paquet seul.
packets-no-move = Aucun coup ne gagne contre un adversaire qui connaît le secret.

## Packets: the theory

packets-theory = La somme de Nim (addition binaire sans retenue) vaut { $sum }.
packets-theory-reduced = La somme de Nim des restes modulo { $size } est { $sum }.
packets-theory-reversed = Rien ne dépasse 1, donc le verdict s'inverse.
packets-theory-one-heap = { $heap } modulo { $size } vaut { $rest }. Une position est perdante quand ce reste vaut { $losing }.
packets-table-size = taille
packets-table-rest = modulo { $size }

## Packets: the picture

packets-count = { $count ->
        [one] { $count } paquet de { $size }
       *[other] { $count } paquets de { $size }
    }
packets-count-singles = { $count ->
        [one] { $count } allumette seule
       *[other] { $count } allumettes seules
    }
packets-count-bundles = { $count ->
        [one] { $count } fagot de { $size }
       *[other] { $count } fagots de { $size }
    }
packets-count-rest = reste { $count }
packets-of = par { $size }
packets-large-row = la grande rangée
packets-note-odd = impair
packets-note-even = pair
packets-note-aim = il en faut { $count }
packets-note-just-right = le bon compte
packets-mark-paired = deux par deux
packets-mark-lone = un paquet seul
packets-mark-none = aucun
packets-mark-left = il en reste { $count }
packets-mark-large = il reste une grande rangée
packets-mark-last-is-theirs = l'autre prendra la dernière
packets-mark-last-is-ours = on prendra la dernière
