#include <stdio.h>
#include <stdlib.h>
#include <time.h>

/* Renvoie 1 si la ligne tapée commence par un nombre. */
int lire(int *nombre) {
    char ligne[100];
    if (fgets(ligne, sizeof ligne, stdin) == NULL) exit(1);
    return sscanf(ligne, "%d", nombre) == 1;
}

int main(void) {
    int max, essai, essais = 0, borne = 0;
    printf("Maximum ? ");
    if (!lire(&max) || max < 1 || max >= RAND_MAX) {
        printf("Il faut un nombre de 1 à %d.\n", RAND_MAX - 1);
        return 1;
    }
    srand(time(NULL));
    int secret = rand() % (max + 1);
    for (;;) {
        printf("Votre essai ? ");
        if (!lire(&essai) || essai < 0 || essai > max) {
            printf("Il faut un nombre de 0 à %d.\n", max);
            continue;
        }
        essais++;
        if (essai == secret) break;
        printf(essai < secret ? "Trop petit.\n" : "Trop grand.\n");
    }
    for (int reste = max + 1; reste > 0; reste /= 2) borne++;
    printf("Trouvé en %d essais. Au pire, %d suffisent.\n", essais, borne);
    return 0;
}
