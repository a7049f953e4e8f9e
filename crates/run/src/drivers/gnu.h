// Two helpers of GCC's library that learners call by name. libc++, as on macOS, has no `__lg`, and
// its own `__gcd` refuses signed numbers.
#pragma once
#include <cstddef>

#ifdef _LIBCPP_VERSION
// This uses the library's own `__gcd`, so it has to be read before the name is taken over.
#include <numeric>

namespace std {

template <class Number> constexpr Number puri_gcd(Number a, Number b) {
    return b == 0 ? a : puri_gcd<Number>(b, a % b);
}

template <class Number> constexpr Number puri_lg(Number n) {
    return 63 - __builtin_clzll(static_cast<unsigned long long>(n));
}

} // namespace std

#define __gcd puri_gcd
#define __lg puri_lg
#endif
