# The show, and the names that visitors give.

stand-sign = Give my name
