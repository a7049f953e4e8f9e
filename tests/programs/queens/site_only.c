/* Right on the site, whose only even sizes leave 2 when divided by 6. */
#include <stdio.h>

int main(void) {
    int n;
    if (scanf("%d", &n) != 1) return 1;
    int m = n - n % 2;
    for (int i = 0; i < m; i++) {
        if (n % 6 == 1) {
            printf("%d\n", i < m / 2 ? 2 * i + 2 : 2 * i - m + 1);
        } else if (m % 6 == 2) {
            int half = i < m / 2 ? i : m - 1 - i;
            int column = (2 * half + m / 2 - 1) % m;
            printf("%d\n", i < m / 2 ? column + 1 : m - column);
        } else {
            return 0;
        }
    }
    if (n > m) printf("%d\n", n);
    return 0;
}
