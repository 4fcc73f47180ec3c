# Choosing an opponent and the rules.

setup-headline = Contre qui ?
