# The opponents: their names, what they say, and what follows a game.

the-chick = Le Poussin
the-fox = Le Renard
the-robot = Le Robot
