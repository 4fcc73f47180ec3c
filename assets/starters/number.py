#!/usr/bin/env python3
# [en] A jeux bot for `number`. It already plays: improve propose().
# [en] Check it:  jeux bot check number ./bot.py
# [en] Enter it:  jeux arena number --bot me=./bot.py
# [en] Only answers may go to stdout. To debug, use print(..., file=sys.stderr).
# [fr] Un bot jeux pour `number`. Il joue déjà : améliorez propose().
# [fr] Vérifier : jeux bot check number ./bot.py
# [fr] Inscrire : jeux arena number --bot moi=./bot.py
# [fr] Seules les réponses vont sur stdout. Pour déboguer : print(..., file=sys.stderr).
import os
import random
import sys


# [en] The secret is between low and high, both included. Return your guess.
# [fr] Le secret est entre low et high, bornes comprises. Renvoyez votre proposition.
def propose(low, high):
    return random.randint(low, high)


# [en] Nothing to change below: it reads each position and sends your answer.
# [fr] Rien à changer ci-dessous : on lit chaque position et on envoie votre réponse.
random.seed(os.environ.get("JEUX_SEED"))
for line in sys.stdin:
    numbers = [int(word) for word in line.split()[1:]]
    print(propose(*numbers), flush=True)
