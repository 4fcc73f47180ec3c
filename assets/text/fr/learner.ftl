## The machine that learns

learner-title = La machine qui apprend
learner-short-title = Elle apprend
learner-pitch = Elle n'a que des gobelets et des perles. Regardez-la apprendre à gagner.
about-learner = La machine a un gobelet pour chaque nombre d'allumettes. Elle y tire une perle, dont la couleur dit combien en prendre. Si elle gagne, elle double les perles tirées ; si elle perd, elle les jette. Un gobelet vide est rempli à nouveau.
about-training = Jouez contre elle, ou laissez votre place à un entraîneur, pour un coup ou pour 500 parties en accéléré. Sur la courbe, les pointillés montrent ce qu'un jeu parfait gagne contre cet entraîneur.
learner-trainer = Entraîneur (↑↓) : { $level }
learner-cups = Ses gobelets
learner-curve = Victoires : { $wins } sur { $games }
learner-perfect-play = jeu parfait
learner-untrained = Elle ne sait rien
learner-banner = { $games } { $games ->
        [one] partie
       *[other] parties
    }
learner-drew = Dans le gobelet { $cup }, elle a tiré la perle « prendre { $take } ».
learner-your-turn = À vous de jouer.
learner-its-turn = La machine tire une perle…
learner-training = Elle s'entraîne contre le niveau { $level }…
learner-gains = Elle double les perles qu'elle a tirées.
learner-loses = Elle jette les perles qu'elle a tirées.
learner-won = La machine gagne !
learner-lost = La machine perd.
learner-bad-habits = Le niveau facile ne punit pas ses erreurs : elle peut garder de mauvaises habitudes.
learner-takes-turns = Chacun commence à son tour : même un jeu parfait ne gagne ici que { $share }.
learner-ceiling = Contre le niveau { $level }, un jeu parfait gagne { $share } des parties.
learner-train = L'entraîner
learner-reset = Tout oublier
cups-left = allumettes
cups-take = prend { $take }
