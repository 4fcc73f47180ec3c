# How a hand-in was built, and why it failed.

hand-in-title = Lecture du rendu
