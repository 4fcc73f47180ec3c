// [en] A jeux bot for `matches`. It already plays: improve prend().
// [en] Build it:  cc -Wall -Wextra -o bot bot.c
// [en] Check it:  jeux bot check matches ./bot
// [en] Enter it:  jeux arena matches --bot me=./bot
// [en] Only answers may go to stdout. To debug, use fprintf(stderr, ...).
// [fr] Un bot jeux pour `matches`. Il joue déjà : améliorez prend().
// [fr] Compiler : cc -Wall -Wextra -o bot bot.c
// [fr] Vérifier : jeux bot check matches ./bot
// [fr] Inscrire : jeux arena matches --bot moi=./bot
// [fr] Seules les réponses vont sur stdout. Pour déboguer : fprintf(stderr, ...).
#include <stdio.h>
#include <stdlib.h>

struct move { int row; int take; };

// [en] The rules: last_loses is 1 if the last match loses; max_take is 0 if there is no limit.
// [fr] Les règles : last_loses vaut 1 si la dernière perd ; max_take vaut 0 s'il n'y a pas de limite.
int last_loses, max_take;

// [en] Row i, from 0 to count - 1, has rows[i] matches. Some may be empty, but not all.
// [en] Return a row and how many matches to take from it.
// [fr] La rangée i, de 0 à count - 1, a rows[i] allumettes. Certaines peuvent être vides, pas toutes.
// [fr] Renvoyez une rangée et le nombre d'allumettes à y prendre.
struct move prend(const int rows[], int count) {
    int row = 0;
    while (row < count - 1 && rows[row] == 0) row++;
    return (struct move){row, 1};
}

// [en] Nothing to change below: it reads each position and sends your answer.
// [fr] Rien à changer ci-dessous : on lit chaque position et on envoie votre réponse.
int main(void) {
    const char *seed = getenv("JEUX_SEED");
    srand(seed ? (unsigned)atoi(seed) : 1);
    int count, rows[10] = {0};
    while (scanf(" matches %d %d %d", &last_loses, &max_take, &count) == 3 && count <= 10) {
        for (int i = 0; i < count; i++)
            if (scanf("%d", &rows[i]) != 1) return 1;
        struct move move = prend(rows, count);
        printf("%d %d\n", move.row + 1, move.take);
        fflush(stdout);
    }
    return 0;
}
