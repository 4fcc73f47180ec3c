/* TP 4 : poker aux dés */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int identifie(int main[5]) {
    int n[7] = {0}, seuls = 0, paires = 0, triples = 0;
    for (int i = 0; i < 5; i++) n[main[i]]++;
    for (int f = 1; f <= 6; f++) {
        if (n[f] == 5) return 7;
        if (n[f] == 4) return 6;
        if (n[f] == 3) triples++;
        if (n[f] == 2) paires++;
        if (n[f] == 1) seuls++;
    }
    if (triples && paires) return 5;
    if (seuls == 5 && (n[1] == 0 || n[6] == 0)) return 4;
    if (triples) return 3;
    return paires;
}

/* 1 pour relancer : on garde une suite, et sinon les dés qui vont ensemble. */
int *rejoue(int *main, int taille_main) {
    int *choix = malloc(taille_main * sizeof(int));
    int n[7] = {0};
    for (int i = 0; i < taille_main; i++) n[main[i]]++;
    for (int i = 0; i < taille_main; i++) choix[i] = identifie(main) != 4 && n[main[i]] == 1;
    return choix;
}

int main(void) {
    int des[5];
    srand(time(NULL));
    for (int i = 0; i < 5; i++) des[i] = rand() % 6 + 1;
    printf("Rang : %d\n", identifie(des));
    free(rejoue(des, 5));
    return 0;
}
