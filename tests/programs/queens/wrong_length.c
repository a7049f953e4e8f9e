/* Solves the even board inside an odd one, and forgets the last corner. */
#include <stdio.h>

int queen[100001];

int main(void) {
    int n;
    if (scanf("%d", &n) != 1) return 1;
    if (n % 2 == 1) n--;
    for (int i = 1; i <= n / 2; i++) {
        queen[i] = n % 6 == 2 ? 1 + (2 * i + n / 2 - 3) % n : 2 * i;
        queen[n + 1 - i] = n + 1 - queen[i];
    }
    for (int i = 1; i <= n; i++) printf("%d\n", queen[i]);
    return 0;
}
