#include <stdio.h>

int main(void) {
    int secret = 42, n = 0;
    while (n != secret) {
        printf("Devine : ");
        scanf("%d", &n);
        if (n < secret) printf("C'est plus\n");
        if (n > secret) printf("C'est moins\n");
    }
    printf("Bravo\n");
    return 0;
}
