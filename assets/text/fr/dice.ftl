## Names and rules

game-name-dice = Poker de dés
game-short-dice = Dés
pitch-dice = Lancez, relancez une fois, et montrez la meilleure main.
caption-dice = Une relance, et la meilleure main gagne. Le secret : tout calculer.
rule-dice = La meilleure main gagne la manche, après une relance.
rule-dice-no-reroll = La meilleure main gagne la manche, sans relance.
rule-dice-more = { $rounds } { $rounds ->
        [one] manche
       *[other] manches
    } à { $dice } { $dice ->
        [one] dé
       *[other] dés
    }, un point par manche.
rule-dice-order = L'un relance les dés de son choix, puis l'autre ; chacun ouvre à son tour.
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
setting-help-dice = De 1 à 100. Au-delà de 20, les chances sont estimées.
flag-help-dice = dice : le nombre de dés, de 1 à 100 (5)
setting-label-rounds = Manches
setting-help-rounds = De 1 à 99.
flag-help-rounds = dice : le nombre de manches, de 1 à 99 (5)
setting-label-scoring = Barème
setting-help-scoring = Un groupe de k dés vaut 2 ou 10 puissance k. Le barème classique ajoute la suite.
flag-help-scoring = dice : classic, x2 ou x10
setting-label-ties = Égalités
setting-help-ties = Ce qui départage deux mains de même valeur.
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
brief-reroll = relance { $count }
did-stand = { $name } garde tous ses dés.
did-reroll = { $name } relance { $count } { $count ->
        [one] dé
       *[other] dés
    }.
ask-reroll = { $name }, quels dés relancez-vous ?
round-won = { $name } gagne la manche.
round-won-on-ties = { $name } gagne la manche aux dés les plus hauts.
die-keep = garder
die-reroll = relancer
ranking-title = Combinaisons
do-die = dé
do-flags = taper garder ou relancer
do-keep-or-reroll = garder ou relancer
do-roll = lancer
do-stand = garder
end-points = Score final : { $a } pour { $first }, { $b } pour { $second }.

## Coaching

hint-chances = Au mieux, cette manche se gagne à { $win } et se perd à { $loss }.
hint-dice = Le meilleur choix relance { $count } { $count ->
        [one] dé
       *[other] dés
    }.
grade-costly = Il y a mieux
why-rerolling = En relançant { $count } { $count ->
        [one] dé
       *[other] dés
    }
why-standing = En gardant tout
why-best = Le mieux : { $choice }
why-win = gagne
why-draw = nul
why-loss = perd
why-estimate = ≈ estimé par tirages
why-faces = face
why-frequency = dés
why-group-size = groupe de
why-group-count = combien

## Challenges

lesson-name-keep-groups = Les groupes
lesson-idea-keep-groups = Gardez vos groupes, et relancez les dés isolés.
lesson-name-break-habits = Contre l'habitude
lesson-idea-break-habits = Regardez la main à battre : vos groupes ne suffisent pas toujours.
lesson-name-opening = Jouer en premier
lesson-idea-opening = L'adversaire relance après vous, en connaissant votre main.
challenge-ask-dice = Trouvez le meilleur choix.
challenge-opening = L'adversaire relancera après vous.
challenge-responding = La main de l'adversaire est définitive.

## Commands

plain-ask-reroll = { $name }, pour chaque dé, tapez 1 pour relancer ou 0 pour garder :
plain-bad-flags = Tapez { $dice } { $dice ->
        [one] chiffre
       *[other] chiffres
    }, des 0 ou des 1.
plain-hand = { $name } : { $faces } ({ $hand })
solve-example-dice = 3 3 6 1 2 --against 3 5 4 4 5
solve-hand = Main
solve-against = Contre
solve-now-ahead = En l'état, cette main gagne.
solve-now-level = En l'état, les mains sont à égalité.
solve-now-behind = En l'état, cette main perd.
solve-flags = Relance : { $flags }
answer-form-dice = un 0 ou un 1 par dé
