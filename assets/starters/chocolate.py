#!/usr/bin/env python3
# [en] A jeux bot for `chocolate`. It already plays: improve casse().
# [en] Check it:  jeux bot check chocolate ./bot.py
# [en] Enter it:  jeux arena chocolate --bot me=./bot.py
# [en] Only answers may go to stdout. To debug, use print(..., file=sys.stderr).
# [fr] Un bot jeux pour `chocolate`. Il joue déjà : améliorez casse().
# [fr] Vérifier : jeux bot check chocolate ./bot.py
# [fr] Inscrire : jeux arena chocolate --bot moi=./bot.py
# [fr] Seules les réponses vont sur stdout. Pour déboguer : print(..., file=sys.stderr).
import os
import random
import sys


# [en] bars is a list of (columns, rows). One is larger than 1x1.
# [en] Return the index of a bar (from 0), "columns" or "rows", and how many of them to eat.
# [fr] bars est une liste de (colonnes, lignes). L'une dépasse 1x1.
# [fr] Renvoyez l'indice d'une tablette (dès 0), "columns" ou "rows", et combien en manger.
def casse(bars):
    bar = next(index for index, size in enumerate(bars) if size != (1, 1))
    columns, rows = bars[bar]
    return (bar, "columns", 1) if columns > 1 else (bar, "rows", 1)


# [en] Nothing to change below: it reads each position and sends your answer.
# [fr] Rien à changer ci-dessous : on lit chaque position et on envoie votre réponse.
random.seed(os.environ.get("JEUX_SEED"))
for line in sys.stdin:
    numbers = [int(word) for word in line.split()[1:]]
    bar, cut, count = casse(list(zip(numbers[1::2], numbers[2::2])))
    print(bar + 1, cut, count, flush=True)
