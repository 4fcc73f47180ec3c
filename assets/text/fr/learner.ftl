## The machine that learns

learner-title = La machine qui apprend
learner-name = Machine
learner-pitch = Elle n'a que des gobelets et des perles. Regarde-la apprendre à gagner.
about-learner = La machine a un gobelet pour chaque nombre d'allumettes. Elle y tire une perle, dont la couleur dit combien en prendre. Si elle gagne, elle double les perles tirées ; si elle perd, elle les jette. Un gobelet vide est rempli à nouveau.
about-training = Joue contre elle, ou laisse ta place à un entraîneur, pour un coup ou pour 500 parties en accéléré. Sur la courbe, les pointillés montrent ce qu'un jeu parfait gagne contre cet entraîneur.
learner-trainer = ↑↓ entraîneur : { $trainer }
learner-curve = Victoires : { $wins } sur { $games }
learner-perfect-play = jeu parfait { $share }
learner-drew = Dans le gobelet { $cup }, elle a tiré la perle « prendre { $take } ».
learner-its-turn = La machine tire une perle…
learner-training = Elle s'entraîne contre { $trainer }…
learner-won = La machine gagne : elle double les perles qu'elle a tirées.
learner-lost = La machine perd : elle jette les perles qu'elle a tirées.
learner-bad-habits = Le Poussin ne punit pas ses erreurs : elle peut garder de mauvaises habitudes.
learner-takes-turns = Chacun commence à son tour : même un jeu parfait ne gagne ici que { $share }.
learner-ceiling = Contre { $trainer }, un jeu parfait gagne { $share } des parties.
learner-train = L'entraîner contre { $trainer }
learner-reset = Tout oublier
cups-left = allumettes
cups-take = prend { $take }
