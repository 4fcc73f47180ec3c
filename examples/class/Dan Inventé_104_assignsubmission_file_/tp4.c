#include <stdio.h>
#include <stdlib.h>

int *rejoue(int *main, int taille_main) {
    int *choix = calloc(taille_main, sizeof(int))
    for (int i = 0; i < taille_main; i++)
        if (main[i] == 1) choix[i] = 1;
    return choix;
}

int main(void) {
    printf("pas fini\n");
}
