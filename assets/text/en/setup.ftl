# Choosing an opponent and the rules.

setup-headline = Against who?
setup-who-starts = Who starts?
setup-duel = A duel!
setup-name-help = Type a name of up to { $most } characters, or choose one with the arrows.
do-choose-opponent = opponent
do-rules = rules
value-word-bot = the bot

## The cards. A line has room for 22 characters.

card-easy = plays without thinking
card-medium = sometimes slips
card-perfect = never makes a mistake
card-bot = is a guest bot
card-honest = picks a number
card-devil = brings you bad luck
card-swap = You hide it
card-keep = the computer guesses
card-starts = makes the first move
card-chance = At random
card-toss = a coin decides
beaten = beaten
beaten-with-help = beaten with help
not-beaten = not beaten yet
