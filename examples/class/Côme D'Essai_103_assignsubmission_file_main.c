#include <stdio.h>
#include "des.h"

int main(void) {
    int des[5] = {1, 2, 3, 4, 5};
    printf("%d\n", identifie(des));
    return 0;
}
