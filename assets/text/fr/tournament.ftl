## Tournament

tournament-title = Tournoi des IA
tournament-pitch = Les stratégies s'affrontent des milliers de fois. Laquelle est la meilleure ?
tournament-rules = Les règles et les bots sont ceux des réglages.
tournament-entrants = Participants
tournament-games = Parties par duel
tournament-needs-two = Choisis au moins deux participants.
tournament-scores = Plus ils gagnent de parties, plus ils courent vite.
tournament-guesses = Moins il leur faut de coups, plus ils courent vite.
tournament-over = Le tournoi est terminé.
tournament-won = Le tournoi est terminé, et « { $name } » a gagné.
tournament-stopped = Le tournoi est arrêté.
tournament-forfeits = { $name } a déclaré forfait { $count ->
        [one] une fois
       *[other] { $count } fois
    } : l'aide dit pourquoi.
games-played = Parties : { $played } sur { $planned }
seed-is = graine { $seed }
about-tournament = Chacun rencontre tous les autres, et commence une partie sur deux. Une victoire vaut un point, et un match nul un demi-point. Le signe ± donne la marge d'erreur, à 95 %. Choisis un participant et son adversaire avec les flèches, puis appuie sur Entrée pour voir leur duel.
about-solo = Tous cherchent les mêmes nombres, et celui qui les trouve le plus vite l'emporte. Le chiffre est son nombre moyen de coups. Le signe ± donne la marge d'erreur, à 95 %.
tournament-paused = Le tournoi est en pause.
tournament-shared = Trop serré !
