#include <stdio.h>

int full;

int count(int columns, int left, int right) {
    if (columns == full) return 1;
    int total = 0;
    for (int open = full & ~(columns | left | right); open; open &= open - 1) {
        int bit = open & -open;
        total += count(columns | bit, (left | bit) << 1, (right | bit) >> 1);
    }
    return total;
}

int main(void) {
    int n;
    if (scanf("%d", &n) != 1) return 1;
    full = (1 << n) - 1;
    printf("%d\n", count(0, 0, 0));
    return 0;
}
