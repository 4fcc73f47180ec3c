#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main() {
    int max = 0, guess = -1, tries = 0;
    printf("Choose the maximum: ");
    scanf("%d", &max);
    if (max < 1 || max >= RAND_MAX) {
        printf("Bad maximum\n");
        return 0;
    }
    srand(time(NULL));
    int secret = rand() % max;
    while (guess != secret) {
        printf("Guess: ");
        scanf("%d", &guess);
        if (guess < 0 || guess > max) {
            printf("Between 0 and %d, please\n", max);
        } else {
            tries++;
            if (guess < secret) printf("Higher!\n");
            if (guess > secret) printf("Lower!\n");
        }
    }
    printf("You won in %d tries (best worst case: %d)\n", tries, (int)log2(max + 1) + 1);
}
