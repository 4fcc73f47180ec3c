# Choosing an opponent and the rules.

setup-headline = Against whom?
