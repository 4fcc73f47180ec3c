# A tournament's tiers, in the report and on the screen, and the headings of --spreadsheet.

flag-help-spreadsheet = Afficher du CSV pour un tableur dans votre langue

column-tier = Groupe
column-possible-ranks = Rangs
tier-short = G{ $number }
tiers-explained = Chaque groupe est nettement meilleur que tous les suivants.
tiers-level = { $count ->
        [one] On ne peut pas départager les participants du groupe { $tiers }.
       *[other] Dans chacun des groupes { $tiers }, on ne peut pas départager les participants.
    }
tiers-sloping = { $count ->
        [one] Dans le groupe { $tiers }, certains diffèrent, mais sans frontière nette.
       *[other] Dans les groupes { $tiers }, certains diffèrent, mais sans frontière nette.
    }
top-needs-games = Si { $first } devance vraiment { $second }, il faudrait environ --games { $games } pour le montrer.
top-plays-alike = { $first } et { $second } jouent aussi bien : aucune avance dans ces parties.
tiers-between = Entre deux groupes figurent ceux qui sont trop proches des deux pour trancher.
ranks-explained = La colonne « Rangs » donne ceux que les parties laissent possibles.
ranking-excluded = exclu
ranking-excluded-for = exclu : { $reason }
ranking-failures = { $reason } ({ $count }) : { $names }
ranking-failure-example = Par exemple, { $name } :
ranking-failure-details = `jeux bot check` explique en détail l'échec d'un bot.
ranking-page = page { $page } sur { $pages }
ranking-entrant = { $name } : { $figure }, rang { $ranks }
ranking-against = { $score } contre { $name }
about-tiers = G1 est le premier groupe, et chaque groupe est nettement meilleur que tous les suivants. Dans un groupe, l'ordre n'est pas établi. Chaque marche du podium est un groupe. Entre deux groupes figurent ceux qui sont trop proches des deux pour trancher. Jusqu'à la dernière partie, les groupes peuvent changer.

sheet-rank = Rang
sheet-name = Nom
sheet-score = Score (%)
sheet-low = Intervalle à 95 % : de
sheet-high = Intervalle à 95 % : à
sheet-best-rank = Meilleur rang possible
sheet-worst-rank = Pire rang possible
sheet-wins = Victoires
sheet-draws = Nuls
sheet-losses = Défaites
sheet-games = Parties
sheet-excluded = Motif d'exclusion
sheet-seed = Graine
sheet-id = Identifiant
sheet-time = Heure
sheet-player = Joueur { $seat }
sheet-kind = Type du joueur { $seat }
sheet-result = Résultat
sheet-assisted = Avec aide
sheet-guesses = Coups
sheet-bound = Coups toujours suffisants
sheet-person = personne
sheet-computer = ordinateur
sheet-bot = bot
sheet-won-by = victoire du joueur { $seat }
sheet-draw = match nul
