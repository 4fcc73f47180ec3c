## History

history-title = Scores
history-pitch = Regarde le classement et le bilan de chacun, ou revois une partie.
history-players = Classement
history-games = Parties
history-loading = Lecture de l'historique
history-empty = Aucune partie n'est encore terminée.
count-games = { $count } { $count ->
        [one] partie
       *[other] parties
    }
column-player = Joueur
column-wins = V
column-draws = N
column-losses = D
column-assisted = aidé
column-date = Date
column-winner = Gagnant
short-date = %d/%m %R
record-two-players = à deux
record-assisted = Parties aidées
record-streaks = Victoires de suite : { $streak } (record { $best })
record-guesses = Coups en moyenne : { $guesses } (limite { $bound })
forget-question = Veux-tu oublier { $name } ? Ses parties et ses étoiles seront effacées pour de bon. Dans les parties jouées contre une autre personne, seul son nom sera effacé.
rename-title = Renommer
rename-label = Nouveau nom
rename-question = Veux-tu renommer { $old } en { $new } dans toutes ses parties ?
about-rename = Tape le nouveau nom de { $name }, puis appuie sur Entrée.
record-no-game = { $name } n'a encore fini aucune partie sans aide.
record-wins = { $name } a gagné { $wins } { $wins ->
        [one] partie
       *[other] parties
    } sur { $games }.
history-won = { $winner } a gagné contre { $loser }.
history-drawn = { $first } a fait match nul avec { $second }.
