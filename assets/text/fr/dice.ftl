## Names and rules

game-name-dice = Poker de dés
game-short-dice = Dés
pitch-dice = Lance, relance une fois, et montre la meilleure main.
caption-dice = Chacun relance une fois, et la meilleure main gagne. Le secret est de compter ses chances.
rule-dice = La meilleure main gagne la manche, après une relance.
rule-brief-one-reroll = une relance
rule-brief-no-reroll = sans relance
rule-dice-no-reroll = La meilleure main gagne la manche, sans relance.
rule-dice-more = La partie se joue en { $rounds ->
        [one] une manche
       *[other] { $rounds } manches
    } avec { $dice ->
        [one] un dé
       *[other] { $dice } dés
    }, et une manche vaut un point.
rule-dice-order = Un joueur relance les dés de son choix, puis c'est à l'autre ; chacun commence à son tour.
rule-scoring-classic = Les grands groupes l'emportent ; cinq faces qui se suivent font une suite.
rule-scoring-x2 = Un groupe de k dés vaut 2 puissance k.
rule-scoring-x10 = Un groupe de k dés vaut 10 puissance k.
rule-ties-none = À valeur égale, la manche est nulle.
rule-ties-groups = À valeur égale, les groupes les plus hauts gagnent.
rule-ties-kickers = À valeur égale, les groupes les plus hauts gagnent, puis les dés isolés.

## Strategies and options

strategy-name-keep-all = tout garder
strategy-name-reroll-all = tout relancer
strategy-name-coin-flip = pile ou face
strategy-name-keep-groups = garder les groupes
strategy-name-optimal = optimal
setting-label-dice = Dés
setting-help-dice = Une main a de 1 à 100 dés. Au-delà de 20, les chances sont estimées.
flag-help-dice = dice : le nombre de dés, de 1 à 100 (5)
setting-label-rounds = Manches
setting-help-rounds = Une partie compte de 1 à 99 manches.
flag-help-rounds = dice : le nombre de manches, de 1 à 99 (5)
setting-label-scoring = Barème
setting-help-scoring = Un groupe de k dés vaut 2 ou 10 puissance k. Le barème classique ajoute la suite.
flag-help-scoring = dice : classic, x2 ou x10
setting-label-ties = Égalités
setting-help-ties = Cette règle départage deux mains de même valeur.
flag-help-ties = dice : none, groups ou kickers
setting-label-reroll = Relance
setting-help-reroll = Sans relance, le premier lancer décide.
flag-help-no-reroll = dice : le premier lancer décide
value-word-classic = classique
value-word-x2 = X = 2
value-word-x10 = X = 10
value-word-groups = par groupes
value-word-kickers = groupes, dés isolés
expected-faces = 1 à 100 dés, chacun de 1 à 6
expected-dice = { $count } { $count ->
        [one] dé
       *[other] dés
    } dans chaque main

## Playing

combination-nothing = Rien
combination-pair = Paire
combination-two-pairs = Deux paires
combination-three = Trois d'un coup
combination-straight = Straight
combination-full-house = House
combination-four = Quatre d'un coup
combination-five = Full (5 identiques)
# Groups of 2 to 20 dice, in order. Each takes an s in the plural.
group-words = paire triple carré penta hexa hepta octa nona déca hendéca dodéca tridéca tétradéca pentadéca hexadéca heptadéca octadéca ennéadéca icosa
named-groups = { $count } { $count ->
        [one] { $word }
       *[other] { $word }s
    }
large-groups = { $count } { $count ->
        [one] groupe
       *[other] groupes
    } de { $size }
move-keep-all = tout garder
move-reroll-all = tout relancer
move-keep = garder { $faces }
dice-whole-faces = les { $faces }
dice-face-plural = { $face }
brief-reroll = relance { $count }
did-stand = { $name } garde tous ses dés.
did-reroll = { $name } relance { $count ->
        [one] un dé
       *[other] { $count } dés
    }.
round-won = { $name } gagne la manche.
round-won-on-ties = { $name } gagne la manche grâce à ses dés plus hauts.
hand-nothing = rien
hand-pairs = { $count ->
        [one] une paire
       *[other] { $count } paires
    }
hand-alike = { $dice } pareils
hand-straight = une suite
step-nothing = rien
step-pairs = { $count ->
        [one] paire
       *[other] { $count } paires
    }
step-alike = pareils
step-straight = suite
dice-owner = { $name } : { $hand }
dice-goal = Lève les dés à relancer, pour battre { $hand }.
dice-goal-any = Lève les dés à relancer : une paire suffit.
dice-goal-reached = Ta main gagne déjà : tu peux tout garder.
dice-goal-opening = Lève les dés à relancer. { $name } joue ensuite.
dice-rolling = Les dés roulent…
dice-enter-stands = Entrée : tout garder
dice-enter-rolls = Entrée : relancer { $count ->
        [one] un dé
       *[other] { $count } dés
    }
showdown-each = { $hand } partout : { $reason }
showdown-worth = { $value } points
showdown-groups = les { $high } battent les { $low }
showdown-dice = le { $high } bat le { $low }
showdown-sizes = { $high } pareils battent { $low } pareils
showdown-points = { $high } points contre { $low }
showdown-stronger = un groupe de plus l'emporte
showdown-lone-dice = égalité, seuls les pareils comptent
showdown-no-tie-break = égalité, les faces ne comptent pas
showdown-level = égalité parfaite
die-reroll = relancer
die-reroll-briefly = relance
do-pick-die = dé
do-lift-die = lever
do-lower-die = reposer
do-flags = taper garder ou relancer
do-keep-or-reroll = garder ou relancer
do-roll = lancer
do-stand = garder
end-points = Le score final est de { $a } pour { $first } et de { $b } pour { $second }.

## Coaching

hint-chances = Le meilleur choix gagne la manche dans { $win } des cas et la perd dans { $loss }.
hint-chances-win = Le meilleur choix gagne la manche dans { $share } des cas.
hint-chances-draw = Le meilleur choix évite de perdre la manche dans { $share } des cas.
hint-dice = Le meilleur choix est de relancer { $count ->
        [one] un dé
       *[other] { $count } dés
    }.
hint-dice-stand = Le meilleur choix est de ne rien relancer.

## The lens

dice-headline-chances = { $won } { $won ->
        [one] chance
       *[other] chances
    } sur { $cells }
dice-headline-out-of = { $won } sur { $cells }
dice-headline-share = { $share } de chances
dice-headline-about = Environ { $chances }
dice-headline-won = Gagné à coup sûr
dice-headline-drawn = Nul à coup sûr
dice-headline-lost = Aucune chance
dice-headline-share-safe = { $share } sans perdre
dice-headline-safe = Aucun risque
dice-headline-enough = Le nul suffit
dice-headline-not-enough = Le nul ne suffit pas
dice-before-reroll = Avant la relance, { $standing }.
dice-before-rerolls = Avant les relances, { $standing }.
dice-need-win = Un nul ferait perdre la partie : il faut gagner cette manche.
dice-need-draw = Un nul suffit pour gagner la partie : le but est de ne pas perdre la manche.
dice-beats = « { $own } » bat « { $other } »
dice-loses-to = « { $own } » perd contre « { $other } »
dice-level = les deux mains sont à égalité
dice-ahead = la main qui joue est la plus forte
dice-behind = la main qui joue est la plus faible
dice-ahead-on-ties = la main qui joue mène grâce à ses dés plus hauts
dice-behind-on-ties = la main qui joue est menée, avec des dés plus bas
dice-effect-best = { $choice }, { $chances } : il n'y a pas mieux.
dice-effect-costly = { $choice }, { $chances } ; il vaut mieux { $best }.
dice-effect-riskier = { $choice }, { $chances } ; pour perdre moins souvent, il faut { $best }.
dice-by-standing = En gardant tout
dice-by-rerolling-all = En relançant tout
dice-by-rerolling = En relançant { $count ->
        [one] ce dé
       *[other] ces { $count } dés
    }
dice-by-keeping = En gardant { $faces }
dice-always-wins = on gagne à coup sûr
dice-always-draws = on fait match nul à coup sûr
dice-always-loses = on perd à coup sûr
dice-wins-times = on gagne { $won ->
        [one] une
       *[other] { $won }
    } fois sur { $cells }
dice-draws-times = on ne gagne jamais, mais on fait match nul { $drawn ->
        [one] une
       *[other] { $drawn }
    } fois sur { $cells }
dice-and-draws-times = { $wins } et on fait match nul { $drawn ->
        [one] une
       *[other] { $drawn }
    } fois
dice-wins-share = on gagne dans { $win } des cas
dice-wins-and-draws-share = on gagne dans { $win } des cas et on fait match nul dans { $draw }
dice-wins-against-reply = on gagne dans { $win } des cas face à la meilleure réponse
dice-never-wins = on ne gagne jamais
dice-never-loses = on ne perd jamais
dice-safe-times = on évite de perdre { $count ->
        [one] une
       *[other] { $count }
    } fois sur { $cells }
dice-safe-share = on évite de perdre dans { $share } des cas
dice-safe-against-reply = on évite de perdre dans { $share } des cas face à la meilleure réponse
dice-theory = Le meilleur choix a la plus grande espérance. Ici, elle vaut { $win } − { $loss } = { $points }.
dice-theory-win = Le meilleur choix a la plus grande probabilité de gagner la manche. Ici, elle vaut { $win }.
dice-theory-draw = Le meilleur choix a la plus grande probabilité de ne pas perdre. Ici, elle vaut { $win } + { $draw } = { $sum }.
dice-note-no-roll = Sans relancer, il n'y a qu'une case.
dice-note-rolls = Chaque case est un lancer { $dice ->
        [one] du dé
       *[other] des { $dice } dés
    }.
dice-note-hundred = Chaque case est une chance sur 100.
dice-note-no-choice = Sans relance, il n'y a rien à choisir : seul le hasard décide.
dice-key-landed = Les dés sont tombés sur la case ▶.
dice-list-wins = gagne { $share }
dice-list-draws = nul { $share }
dice-best-choice = Meilleur choix : { $choice }
dice-this-choice = Ce choix : { $choice }
dice-list-loses = perd { $share }
dice-list-safe = ne perd pas { $share }
dice-reroll-count = relancer { $count ->
        [one] un dé
       *[other] { $count } dés
    }

## The Explorer

dice-page-choices = Choix
dice-page-polynomial = Polynôme
dice-choices-all = Voici vos { $count } choix, classés selon { $order }.
dice-choices-tried = Voici { $count } choix qui ne séparent pas les dés identiques, classés par estimation selon { $order }.
dice-choices-order = les chances de gagner moins celles de perdre
dice-choices-order-win = les chances de gagner
dice-choices-order-draw = les chances de ne pas perdre
dice-choices-page = Choix { $first } à { $last } sur { $count }
dice-column-choices = Les { $listed } meilleurs choix sur { $count }
dice-column-win = gagne
dice-column-draw = nul
dice-column-loss = perd
dice-column-mean = espérance
dice-column-safe = gagne+nul
dice-table-face = Face
dice-table-frequency = Fréquence
dice-table-faces = Nombre de faces
dice-chart-faces = Dés de chaque face
dice-chart-frequencies = Faces de chaque fréquence
dice-tables-method = Comptez les dés de chaque face, puis les faces de chaque fréquence.
dice-tables-other = Le polynôme de l'autre main est { $polynomial }.
dice-value-at = Pour X = { $base }, la main vaut { $value }.
dice-value-of-straight = Mais cinq faces se suivent, et une suite vaut { $value }.

## Challenges

lesson-name-keep-groups = Les groupes
lesson-idea-keep-groups = Garde tes groupes, et relance les dés isolés.
lesson-name-break-habits = Contre l'habitude
lesson-idea-break-habits = Regarde la main à battre : tes groupes ne suffisent pas toujours.
lesson-name-opening = Jouer en premier
lesson-idea-opening = L'adversaire relance après toi, en connaissant ta main.
challenge-ask-dice = Trouve le meilleur choix.
challenge-opening = L'adversaire relancera après toi.
challenge-responding = La main de l'adversaire est définitive.

## Commands

plain-ask-reroll = { $name }, pour chaque dé, tape 1 pour relancer ou 0 pour garder :
plain-bad-flags = Tape { $dice ->
        [one] un chiffre, 0 ou 1
       *[other] { $dice } chiffres, des 0 ou des 1
    }.
plain-hand = { $name } : { $faces } ({ $hand })
solve-example-dice = 3 3 6 1 2 --against 3 5 4 4 5
solve-hand = Main
solve-against = Contre
solve-now-ahead = Sans relance, cette main gagne.
solve-now-level = Sans relance, les deux mains sont à égalité.
solve-now-behind = Sans relance, cette main perd.
solve-rank = Rang : { $rank }, de 0 à 7
solve-blind = En ne voyant que cette main, comme rejoue, relancez { $flags }. On gagne ainsi { $chance } des manches contre keep-groups.
solve-flags = Relance : { $flags }
answer-form-dice = un 0 ou un 1 par dé
