#include <stdio.h>

int n, queen[100000];
char column[100000], sum[200000], difference[200000];

int solve(int r) {
    if (r == n) return 1;
    for (int c = 0; c < n; c++) {
        if (column[c] || sum[r + c] || difference[r - c + n]) continue;
        column[c] = sum[r + c] = difference[r - c + n] = 1;
        queen[r] = c + 1;
        if (solve(r + 1)) return 1;
        column[c] = sum[r + c] = difference[r - c + n] = 0;
    }
    return 0;
}

int main(void) {
    if (scanf("%d", &n) != 1) return 1;
    solve(0);
    for (int r = 0; r < n; r++) printf("%d\n", queen[r]);
    return 0;
}
