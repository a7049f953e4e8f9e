/* Has no case for N mod 6 = 3. */
#include <stdio.h>

int main(void) {
    int n;
    if (scanf("%d", &n) != 1) return 1;
    for (int c = 2; c <= n; c += 2) printf("%d\n", c);
    if (n % 6 == 2) {
        printf("3\n1\n");
        for (int c = 7; c <= n; c += 2) printf("%d\n", c);
        printf("5\n");
    } else {
        for (int c = 1; c <= n; c += 2) printf("%d\n", c);
    }
    return 0;
}
