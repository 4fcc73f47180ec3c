// [en] A jeux bot for `dice`. It already plays: improve rejoue().
// [en] Build it:  cc -Wall -Wextra -o bot bot.c
// [en] Check it:  jeux bot check dice ./bot
// [en] Enter it:  jeux arena dice --bot me=./bot
// [en] Only answers may go to stdout. To debug, use fprintf(stderr, ...).
// [fr] Un bot jeux pour `dice`. Il joue déjà : améliorez rejoue().
// [fr] Compiler : cc -Wall -Wextra -o bot bot.c
// [fr] Vérifier : jeux bot check dice ./bot
// [fr] Inscrire : jeux arena dice --bot moi=./bot
// [fr] Seules les réponses vont sur stdout. Pour déboguer : fprintf(stderr, ...).
#include <stdio.h>
#include <stdlib.h>

// [en] Leave these lines: with them rejoue may return memory from malloc, and call srand to no effect.
// [fr] Laissez ces lignes : grâce à elles rejoue peut renvoyer un malloc, et appeler srand sans effet.
static void *blocks[64];
static unsigned block_count;
void *noted(void *block) { return blocks[block_count++ % 64] = block; }
#define malloc(size) noted(malloc(size))
#define calloc(count, size) noted(calloc(count, size))
#define srand(seed) ((void)(seed))

// [en] To go further: the opponent's dice, and opening, which is 1 if they have yet to reroll.
// [fr] Pour aller plus loin : les dés adverses, et opening, qui vaut 1 si l'adversaire relance après vous.
int theirs[100], opening;

// [en] main holds your taille_main dice, each from 1 to 6. Return a flag for each: 1 to reroll it, 0 to keep it.
// [en] The array must be static or come from malloc. If you sort main, the flags are those of the sorted dice.
// [fr] main contient vos taille_main dés, de 1 à 6. Renvoyez un indicateur par dé : 1 pour le relancer, 0 pour le garder.
// [fr] Le tableau doit être static ou venir de malloc. Si vous triez main, les indicateurs sont ceux des dés triés.
int *rejoue(int *main, int taille_main) {
    static int relance[100];
    for (int i = 0; i < taille_main; i++) relance[i] = main[i] < 4;
    return relance;
}

// [en] Nothing to change below: it reads each position and sends your answer.
// [fr] Rien à changer ci-dessous : on lit chaque position et on envoie votre réponse.

// [en] Calls rejoue, and counts the dice of each face that it keeps. Returns 0 if it gave a new hand.
// [fr] Appelle rejoue, et compte les dés qu'il garde de chaque face. Renvoie 0 s'il a donné une nouvelle main.
static int ask_rejoue(const int hand[], int size, int kept[7]) {
    static int copy[101], *to_free, gives_flags, gives_hands;
    int zeros = 0, faces = 0;
    for (int i = 0; i < size; i++) copy[i] = hand[i];
    block_count = 0;
    int *result = rejoue(copy, size);
    if (to_free != result) free(to_free), to_free = NULL;
    for (unsigned i = 0; i < block_count && i < 64; i++)
        if (blocks[i] == result) to_free = result;
    for (int i = 0; i < size; i++) zeros += result[i] == 0, faces += result[i] > 1;
    gives_flags |= zeros;
    gives_hands |= faces;
    // [en] 1 1 1 1 1 may be either: the earlier results tell.
    // [fr] 1 1 1 1 1 peut être l'un ou l'autre : les résultats précédents tranchent.
    int are_flags = zeros || (!faces && (gives_flags || !gives_hands));
    for (int i = 0; i < size; i++) {
        int face = !are_flags ? result[i] : result[i] ? 0 : result == copy ? hand[i] : copy[i];
        if (face >= 1 && face <= 6) kept[face]++;
    }
    return are_flags;
}

int main(void) {
    const char *seed = getenv("JEUX_SEED");
    (srand)(seed ? (unsigned)atoi(seed) : 1);
    int size, hand[100] = {0};
    while (scanf(" dice %d %d", &opening, &size) == 2 && size <= 100) {
        for (int i = 0; i < 2 * size; i++)
            if (scanf("%d", i < size ? &hand[i] : &theirs[i - size]) != 1) return 1;
        int kept[7] = {0}, are_flags = ask_rejoue(hand, size, kept);
        // [en] If rejoue rolls the dice itself, those that it keeps are in all the hands that it gives.
        // [fr] Si rejoue lance lui-même les dés, ceux qu'il garde sont dans toutes les mains qu'il donne.
        for (int tries = 0; tries < 30 && !are_flags; tries++) {
            int again[7] = {0};
            ask_rejoue(hand, size, again);
            for (int face = 1; face <= 6; face++)
                if (again[face] < kept[face]) kept[face] = again[face];
        }
        for (int i = 0; i < size; i++) printf("%d%c", kept[hand[i]]-- <= 0, i < size - 1 ? ' ' : '\n');
        fflush(stdout);
    }
    return 0;
}
