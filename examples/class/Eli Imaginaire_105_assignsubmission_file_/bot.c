// Un bot jeux pour `dice`. Il joue déjà : améliorez rejoue().
// Compiler : cc -Wall -Wextra -o bot bot.c
// Vérifier : jeux bot check dice ./bot
// Inscrire : jeux arena dice --bot moi=./bot
// Seules les réponses vont sur stdout. Pour déboguer : fprintf(stderr, ...).
#include <stdio.h>
#include <stdlib.h>

// Pour aller plus loin : les dés adverses, et opening, qui vaut 1 si l'adversaire relance après vous.
int theirs[100], opening;

// hand contient vos `size` dés, de 1 à 6. Mettez reroll[i] à 1 pour relancer le dé i, à 0 pour le garder.
void rejoue(const int hand[], int size, int reroll[]) {
    for (int i = 0; i < size; i++) reroll[i] = hand[i] < 4;
}

// Rien à changer ci-dessous : on lit chaque position et on envoie votre réponse.
int main(void) {
    const char *seed = getenv("JEUX_SEED");
    srand(seed ? (unsigned)atoi(seed) : 1);
    int size, hand[100] = {0};
    while (scanf(" dice %d %d", &opening, &size) == 2 && size <= 100) {
        for (int i = 0; i < 2 * size; i++)
            if (scanf("%d", i < size ? &hand[i] : &theirs[i - size]) != 1) return 1;
        int reroll[100] = {0};
        rejoue(hand, size, reroll);
        for (int i = 0; i < size; i++) printf("%d%c", reroll[i] != 0, i < size - 1 ? ' ' : '\n');
        fflush(stdout);
    }
    return 0;
}
