#ifndef DES_H
#define DES_H
int identifie(int main[5]);
int *rejoue(int *main, int taille_main);
#endif
