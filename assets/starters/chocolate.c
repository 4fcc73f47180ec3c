// [en] A jeux bot for `chocolate`. It already plays: improve casse().
// [en] Build it:  cc -Wall -Wextra -o bot bot.c
// [en] Check it:  jeux bot check chocolate ./bot
// [en] Enter it:  jeux arena chocolate --bot me=./bot
// [en] Only answers may go to stdout. To debug, use fprintf(stderr, ...).
// [fr] Un bot jeux pour `chocolate`. Il joue déjà : améliorez casse().
// [fr] Compiler : cc -Wall -Wextra -o bot bot.c
// [fr] Vérifier : jeux bot check chocolate ./bot
// [fr] Inscrire : jeux arena chocolate --bot moi=./bot
// [fr] Seules les réponses vont sur stdout. Pour déboguer : fprintf(stderr, ...).
#include <stdio.h>
#include <stdlib.h>

enum cut { COLUMNS, ROWS };
struct move { int bar; enum cut cut; int count; };

// [en] Bar i, from 0 to count - 1, has columns[i] columns and rows[i] rows. One is larger than 1x1.
// [en] Return the bar to break, COLUMNS or ROWS, and how many of them to eat.
// [fr] La tablette i, de 0 à count - 1, a columns[i] colonnes et rows[i] lignes. L'une dépasse 1x1.
// [fr] Renvoyez la tablette à casser, COLUMNS ou ROWS, et combien en manger.
struct move casse(const int columns[], const int rows[], int count) {
    int bar = 0;
    while (bar < count - 1 && columns[bar] == 1 && rows[bar] == 1) bar++;
    if (columns[bar] > 1) return (struct move){bar, COLUMNS, 1};
    return (struct move){bar, ROWS, 1};
}

// [en] Nothing to change below: it reads each position and sends your answer.
// [fr] Rien à changer ci-dessous : on lit chaque position et on envoie votre réponse.
int main(void) {
    const char *seed = getenv("JEUX_SEED");
    srand(seed ? (unsigned)atoi(seed) : 1);
    int count, columns[6] = {0}, rows[6] = {0};
    while (scanf(" chocolate %d", &count) == 1 && count <= 6) {
        for (int i = 0; i < count; i++)
            if (scanf("%d %d", &columns[i], &rows[i]) != 2) return 1;
        struct move move = casse(columns, rows, count);
        printf("%d %s %d\n", move.bar + 1, move.cut == COLUMNS ? "columns" : "rows", move.count);
        fflush(stdout);
    }
    return 0;
}
