# The opponents: their names, what they say, and what follows a game.

the-chick = The Chick
the-fox = The Fox
the-robot = The Robot
