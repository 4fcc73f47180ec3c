// Béa : relance elle-même les dés isolés
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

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

int *rejoue(int *main, int taille_main) {
    int n[7] = {0};
    srand(time(NULL));
    printf("L'ordinateur réfléchit...\n");
    sleep(1);
    for (int i = 0; i < taille_main; i++) n[main[i]]++;
    for (int i = 0; i < taille_main; i++)
        if (n[main[i]] < 2) main[i] = rand() % 6 + 1;
    return main;
}

int main() {
    int des[5];
    printf("Vos dés ? ");
    for (int i = 0; i < 5; i++) scanf("%d", &des[i]);
    printf("%d\n", identifie(rejoue(des, 5)));
}
