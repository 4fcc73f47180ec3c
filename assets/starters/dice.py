#!/usr/bin/env python3
# [en] A jeux bot for `dice`. It already plays: improve rejoue().
# [en] Check it:  jeux bot check dice ./bot.py
# [en] Enter it:  jeux arena dice --bot me=./bot.py
# [en] Only answers may go to stdout. To debug, use print(..., file=sys.stderr).
# [fr] Un bot jeux pour `dice`. Il joue déjà : améliorez rejoue().
# [fr] Vérifier : jeux bot check dice ./bot.py
# [fr] Inscrire : jeux arena dice --bot moi=./bot.py
# [fr] Seules les réponses vont sur stdout. Pour déboguer : print(..., file=sys.stderr).
import os
import random
import sys


# [en] hand and theirs are lists of dice, each from 1 to 6. opening is True if they have yet to reroll.
# [en] Return one value for each of your dice: True to reroll it, False to keep it.
# [fr] hand et theirs sont des listes de dés, de 1 à 6. opening vaut True si l'adversaire relance après vous.
# [fr] Renvoyez une valeur par dé : True pour le relancer, False pour le garder.
def rejoue(hand, theirs, opening):
    return [die < 4 for die in hand]


# [en] Nothing to change below: it reads each position and sends your answer.
# [fr] Rien à changer ci-dessous : on lit chaque position et on envoie votre réponse.
random.seed(os.environ.get("JEUX_SEED"))
for line in sys.stdin:
    numbers = [int(word) for word in line.split()[1:]]
    size = numbers[1]
    flags = rejoue(numbers[2:2 + size], numbers[2 + size:], numbers[0] == 1)
    print(*(1 if flag else 0 for flag in flags), flush=True)
