// The largest sum of one or more neighbouring numbers.
#include <algorithm>
#include <cstdio>

int main() {
    long long n, number, here = 0, best = -(1LL << 62);
    if (std::scanf("%lld", &n) != 1) return 1;
    while (n-- > 0 && std::scanf("%lld", &number) == 1) {
        here = std::max(here + number, number);
        best = std::max(best, here);
    }
    std::printf("%lld\n", best);
}
