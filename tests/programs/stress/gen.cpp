// A list of numbers for right.cpp. `oj` gives no seed, so there the process's id is one.
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <random>

int main(int count, char **arguments) {
    std::mt19937 random(count > 1 ? std::atoi(arguments[1]) : getpid());
    int n = 5 + random() % 16, shift = random() % 120;
    std::printf("%d\n", n);
    while (n-- > 0) std::printf("%d%c", int(random() % 100) - shift, n > 0 ? ' ' : '\n');
}
