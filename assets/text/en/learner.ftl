## The machine that learns

learner-title = The machine that learns
learner-name = Machine
learner-pitch = It has nothing but cups and beads. Watch it learn to win.
about-learner = The machine has a cup for each number of matches. It draws a bead, whose colour says how many to take. If it wins, it doubles the beads that it drew; if it loses, it throws them away. An empty cup is refilled.
about-training = Play against it, or let a trainer take your seat, for one move or for 500 games at speed. On the chart, the dotted line shows what perfect play wins against that trainer.
learner-trainer = ↑↓ trainer: { $trainer }
learner-curve = Wins: { $wins } of { $games }
learner-perfect-play = perfect play { $share }
learner-drew = From cup { $cup } it drew a "take { $take }" bead.
learner-its-turn = The machine draws a bead…
learner-training = It is training against { $trainer }…
learner-won = The machine wins, so it doubles the beads that it drew.
learner-lost = The machine loses, so it throws away the beads that it drew.
learner-bad-habits = The Chick lets its mistakes go unpunished, so it may keep bad habits.
learner-takes-turns = They take turns to start, so even perfect play wins only { $share } here.
learner-ceiling = Against { $trainer }, perfect play wins { $share } of the games.
learner-train = Train it against { $trainer }
learner-reset = Forget all
cups-left = matches
cups-take = take { $take }
