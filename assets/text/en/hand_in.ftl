# How a hand-in was built, and why it failed.

hand-in-title = How it was read
