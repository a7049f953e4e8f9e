/* Always fills the row with the fewest safe squares. */
#include <stdio.h>

int n, queen[32];

int solve(unsigned columns, unsigned long long sums, unsigned long long differences) {
    int best = -1;
    unsigned choices = 0;
    for (int r = 0; r < n; r++) {
        if (queen[r]) continue;
        unsigned safe = ((1u << n) - 1) & ~(columns | sums >> r | differences >> (n - r));
        if (best < 0 || __builtin_popcount(safe) < __builtin_popcount(choices)) {
            best = r;
            choices = safe;
        }
    }
    if (best < 0) return 1;
    for (; choices; choices &= choices - 1) {
        unsigned long long bit = choices & -choices;
        queen[best] = __builtin_ctz(choices) + 1;
        if (solve(columns | bit, sums | bit << best, differences | bit << (n - best))) return 1;
    }
    queen[best] = 0;
    return 0;
}

int main(void) {
    unsigned long long columns = 0, sums = 0, differences = 0;
    if (scanf("%d", &n) != 1) return 1;
    for (int r = 0; r < n; r++) {
        if (scanf("%d", &queen[r]) != 1) return 1;
        unsigned long long bit = queen[r] ? 1ull << (queen[r] - 1) : 0;
        columns |= bit;
        sums |= bit << r;
        differences |= bit << (n - r);
    }
    if (!solve(columns, sums, differences)) {
        puts("-1");
        return 0;
    }
    for (int r = 0; r < n; r++) printf("%d ", queen[r]);
    return 0;
}
