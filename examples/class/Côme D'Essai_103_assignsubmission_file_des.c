#include "des.h"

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
    if (seuls == 5 && n[6] == 0) return 4;
    if (triples) return 3;
    return paires;
}

int *rejoue(int *main, int taille_main) {
    static int choix[5];
    for (int i = 0; i < taille_main; i++) choix[i] = main[i] != 6;
    return choix;
}
