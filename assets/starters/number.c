// [en] A jeux bot for `number`. It already plays: improve propose().
// [en] Build it:  cc -Wall -Wextra -o bot bot.c
// [en] Check it:  jeux bot check number ./bot
// [en] Enter it:  jeux arena number --bot me=./bot
// [en] Only answers may go to stdout. To debug, use fprintf(stderr, ...).
// [fr] Un bot jeux pour `number`. Il joue déjà : améliorez propose().
// [fr] Compiler : cc -Wall -Wextra -o bot bot.c
// [fr] Vérifier : jeux bot check number ./bot
// [fr] Inscrire : jeux arena number --bot moi=./bot
// [fr] Seules les réponses vont sur stdout. Pour déboguer : fprintf(stderr, ...).
#include <stdio.h>
#include <stdlib.h>

// [en] The secret is between low and high, both included. Return your guess.
// [fr] Le secret est entre low et high, bornes comprises. Renvoyez votre proposition.
int propose(int low, int high) {
    return low + rand() % (high - low + 1);
}

// [en] Nothing to change below: it reads each position and sends your answer.
// [fr] Rien à changer ci-dessous : on lit chaque position et on envoie votre réponse.
int main(void) {
    const char *seed = getenv("JEUX_SEED");
    srand(seed ? (unsigned)atoi(seed) : 1);
    int low, high;
    while (scanf(" number %d %d", &low, &high) == 2) {
        printf("%d\n", propose(low, high));
        fflush(stdout);
    }
    return 0;
}
