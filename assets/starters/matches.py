#!/usr/bin/env python3
# [en] A jeux bot for `matches`. It already plays: improve prend().
# [en] Check it:  jeux bot check matches ./bot.py
# [en] Enter it:  jeux arena matches --bot me=./bot.py
# [en] Only answers may go to stdout. To debug, use print(..., file=sys.stderr).
# [fr] Un bot jeux pour `matches`. Il joue déjà : améliorez prend().
# [fr] Vérifier : jeux bot check matches ./bot.py
# [fr] Inscrire : jeux arena matches --bot moi=./bot.py
# [fr] Seules les réponses vont sur stdout. Pour déboguer : print(..., file=sys.stderr).
import os
import random
import sys


# [en] rows lists the matches in each row. Some may be empty, but not all. max_take is 0 for no limit.
# [en] Return the index of a row (from 0) and how many matches to take from it.
# [fr] rows donne les allumettes de chaque rangée, parfois 0. max_take vaut 0 s'il n'y a pas de limite.
# [fr] Renvoyez l'indice d'une rangée (dès 0) et le nombre d'allumettes à y prendre.
def prend(rows, last_loses, max_take):
    row = next(index for index, matches in enumerate(rows) if matches > 0)
    return row, 1


# [en] Nothing to change below: it reads each position and sends your answer.
# [fr] Rien à changer ci-dessous : on lit chaque position et on envoie votre réponse.
random.seed(os.environ.get("JEUX_SEED"))
for line in sys.stdin:
    numbers = [int(word) for word in line.split()[1:]]
    row, take = prend(numbers[3:], numbers[0] == 1, numbers[1])
    print(row + 1, take, flush=True)
