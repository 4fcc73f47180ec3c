## The machine that learns

learner-title = The machine that learns
learner-short-title = It learns
learner-pitch = It has nothing but cups and beads. Watch it learn to win.
about-learner = The machine has a cup for each number of matches. It draws a bead, whose colour says how many to take. If it wins, it doubles the beads that it drew; if it loses, it throws them away. An empty cup is refilled.
about-training = Play against it, or let a trainer take your seat, for one move or for 500 games at speed. On the chart, the dotted line shows what perfect play wins against that trainer.
learner-trainer = Trainer (↑↓): { $level }
learner-cups = Its cups
learner-curve = Wins: { $wins } of { $games }
learner-perfect-play = perfect play
learner-untrained = It knows nothing
learner-banner = { $games } { $games ->
        [one] game
       *[other] games
    }
learner-drew = From cup { $cup } it drew a "take { $take }" bead.
learner-your-turn = It is your turn.
learner-its-turn = The machine draws a bead…
learner-training = It is training against the { $level } level…
learner-gains = It doubles the beads that it drew.
learner-loses = It throws away the beads that it drew.
learner-won = The machine wins!
learner-lost = The machine loses.
learner-bad-habits = The easy level lets its mistakes go unpunished, so it may keep bad habits.
learner-takes-turns = They take turns to start, so even perfect play wins only { $share } here.
learner-ceiling = Against the { $level } level, perfect play wins { $share } of the games.
learner-train = Train it
learner-reset = Forget all
cups-left = matches
cups-take = take { $take }
