# A tournament's tiers, in the report and on the screen, and the headings of --spreadsheet.

flag-help-spreadsheet = Print CSV for a spreadsheet in your language

column-tier = Tier
column-possible-ranks = Could be
tier-short = T{ $number }
tiers-explained = Each tier is shown to be better than all those below it.
tiers-level = { $count ->
        [one] The entrants of tier { $tiers } cannot be told apart.
       *[other] Within each of tiers { $tiers }, the entrants cannot be told apart.
    }
tiers-sloping = { $count ->
        [one] In tier { $tiers } some entrants differ, but no clear line divides them.
       *[other] In tiers { $tiers } some entrants differ, but no clear line divides them.
    }
top-needs-games = If { $first } is really ahead of { $second }, about --games { $games } would show it.
top-plays-alike = { $first } and { $second } play alike: neither has any lead in these games.
tiers-between = Those between two tiers are too close to both to be put in either.
ranks-explained = “Could be” gives the ranks that the games leave possible.
ranking-excluded = excluded
ranking-excluded-for = excluded: { $reason }
ranking-failures = { $reason } ({ $count }): { $names }
ranking-failure-example = For example, { $name }:
ranking-failure-details = `jeux bot check` explains one bot's failure in full.
ranking-page = page { $page } of { $pages }
ranking-entrant = { $name }: { $figure }, rank { $ranks }
ranking-against = { $score } against { $name }
about-tiers = T1 is the first tier, and each tier is shown to be better than all those below it. Inside a tier, the order is not settled. Each step of the podium is a tier. Those between two tiers are too close to both to be put in either. Until the last game, the tiers may change.

sheet-rank = Rank
sheet-name = Name
sheet-score = Score (%)
sheet-low = 95% interval: from
sheet-high = 95% interval: to
sheet-best-rank = Best possible rank
sheet-worst-rank = Worst possible rank
sheet-wins = Wins
sheet-draws = Draws
sheet-losses = Losses
sheet-games = Games
sheet-excluded = Excluded for
sheet-seed = Seed
sheet-id = Identifier
sheet-time = Time
sheet-player = Player { $seat }
sheet-kind = Kind of player { $seat }
sheet-result = Result
sheet-assisted = Aided
sheet-guesses = Guesses
sheet-bound = Guesses that always suffice
sheet-person = person
sheet-computer = computer
sheet-bot = bot
sheet-won-by = player { $seat } wins
sheet-draw = draw
