## Names

game-name = { $id ->
        [number] Nombre secret
        [guess] Nombre secret inversé
        [chocolate] Tablette de chocolat
        [matches] Allumettes
        [dice] Poker de dés
       *[other] { $id }
    }
game-short = { $id ->
        [number] Nombre
        [guess] Devine
        [chocolate] Chocolat
        [matches] Allumettes
        [dice] Dés
       *[other] { $id }
    }
strategy-name = { $id ->
        [easy] facile
        [medium] moyen
        [perfect] parfait
        [exhaustive] exhaustif
        [random] au hasard
        [bisection] dichotomie
        [thirds] par tiers
        [doubling] doublement
        [keep-all] tout garder
        [reroll-all] tout relancer
        [coin-flip] pile ou face
        [keep-groups] garder les groupes
        [optimal] optimal
       *[other] { $id }
    }
computer = Ordinateur
computer-at = Ordinateur ({ $level })
computer-numbered = Ordinateur { $number }
the-devil = Diable
player-numbered = Joueur { $number }
visitor = Visiteur
forgotten-player = Anonyme
versus = { $first } contre { $second }
list-and = { $first } et { $last }
decimal-mark = ,
percent-of = { $number } %

## Rules

pitch = { $id ->
        [number] Trouvez le nombre en un minimum de coups.
        [guess] Pensez à un nombre : l'ordinateur le trouvera.
        [chocolate] Cassez la tablette à tour de rôle. Qui reçoit le carreau vert a perdu.
        [matches] Prenez des allumettes dans une rangée. Laissez la dernière à l'adversaire.
        [dice] Lancez, relancez une fois, et montrez la meilleure main.
       *[other] { $id }
    }
rule-number = Trouvez le nombre entre 0 et { $max }.
rule-devil = Le diable ne choisit aucun nombre : il garde toujours la plus grande moitié.
rule-guess = Pensez à un nombre entre 0 et { $max }.
rule-number-more = Après chaque coup, vous apprenez si le secret est plus petit ou plus grand. Trouvez-le en { $bound } { $bound ->
        [one] coup
       *[other] coups
    } au plus pour gagner.
rule-guess-more = Répondez <, > ou = en comparant la proposition à votre nombre : 12 < 20. Vous gagnez s'il lui faut plus de { $bound } coups. Sans tricher !
rule-chocolate = Qui reçoit le carreau vert tout seul a perdu.
rule-chocolate-many = Qui ne reçoit que des carreaux verts a perdu.
rule-chocolate-more = À votre tour, cassez une tablette d'un bord à l'autre, entre deux colonnes ou deux lignes, et mangez le morceau sans carreau vert.
rule-last-loses = Qui prend la dernière a perdu.
rule-last-wins = Qui prend la dernière a gagné.
rule-max-take = Au plus { $most } par coup.
rule-one-row = Prenez des allumettes dans une seule rangée.
rule-matches-more = À votre tour, prenez une ou plusieurs allumettes, toutes dans la même rangée.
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
rule-scoring = { $id ->
        [classic] Les grands groupes l'emportent ; cinq faces qui se suivent font une suite.
        [x2] Un groupe de k dés vaut 2 puissance k.
        [x10] Un groupe de k dés vaut 10 puissance k.
       *[other] { $id }
    }
rule-ties = { $id ->
        [none] À valeur égale, la manche est nulle.
        [groups] À valeur égale, les groupes les plus hauts gagnent.
        [kickers] À valeur égale, les groupes les plus hauts gagnent, puis les dés isolés.
       *[other] { $id }
    }
ctrl-c-quits = Ctrl-C pour quitter.

## Hands

combination = { $id ->
        [nothing] Rien
        [pair] Paire
        [two-pairs] Deux paires
        [three] Trois d'un coup
        [straight] Straight
        [full-house] House
        [four] Quatre d'un coup
        [five] Full (5 identiques)
       *[other] { $id }
    }

## The names of groups of 2 to 20 dice, in order. Each takes an s in the plural.

group-words = paire triple carré penta hexa hepta octa nona déca hendéca dodéca tridéca tétradéca pentadéca hexadéca heptadéca octadéca ennéadéca icosa
named-groups = { $count } { $count ->
        [one] { $word }
       *[other] { $word }s
    }
large-groups = { $count } { $count ->
        [one] groupe
       *[other] groupes
    } de { $size }

## Moves

count-columns = { $count } { $count ->
        [one] colonne
       *[other] colonnes
    }
count-rows = { $count } { $count ->
        [one] ligne
       *[other] lignes
    }
count-guesses = { $count } { $count ->
        [one] coup
       *[other] coups
    }
move-take = en prendre { $count } à la rangée { $row }
move-break = casser { $piece }
move-break-bar = casser { $piece } de la tablette { $bar }
move-guess = proposer { $guess }
move-answer = répondre { $sign }
move-keep-all = tout garder
move-reroll-all = tout relancer
move-keep = garder { $faces }
did-take = { $name } en prend { $count } à la rangée { $row }.
did-break = { $name } mange { $piece }.
did-break-bar = { $name } mange { $piece } de la tablette { $bar }.
did-guess = { $name } propose { $guess }.
did-stand = { $name } garde tous ses dés.
did-reroll = { $name } relance { $count } { $count ->
        [one] dé
       *[other] dés
    }.
secret-larger = C'est plus grand que { $guess } !
secret-smaller = C'est plus petit que { $guess } !
secret-found = C'était { $guess } !
answer-less = { $guess } < mon nombre : le mien est plus grand
answer-equal = { $guess } = mon nombre : trouvé !
answer-greater = { $guess } > mon nombre : le mien est plus petit
bad-guess = Il faut un nombre entier de 0 à { $max }. Ce coup ne compte pas.
round-of = Manche { $round } / { $rounds }
round-won = { $name } gagne la manche.
round-won-on-ties = { $name } gagne la manche aux dés les plus hauts.
round-drawn = Manche nulle.

## The end

wins-game = { $name } gagne !
game-drawn = Match nul.
end-found = { $secret } trouvé en { $guesses } ; avec la meilleure méthode, { $bound } suffisent toujours.
end-cheat-answers = Triche ! « { $first } » et « { $second } » se contredisent.
end-cheat-bound = Triche ! « { $answer } » est impossible entre 0 et { $max }.
claim = { $guess } { $sign } mon nombre
end-green = { $name } reste avec le carreau vert.
end-last-match = { $name } a pris la dernière allumette.
end-points = Score final : { $a } pour { $first }, { $b } pour { $second }.
end-forfeit = { $name } déclare forfait.
