def count(queens):
    row = len(queens)
    if row == n:
        return 1
    total = 0
    for c in range(n):
        if all(c != q and abs(c - q) != row - r for r, q in enumerate(queens)):
            total += count([*queens, c])
    return total


n = int(input())
if n == 1:
    print(1)
else:
    print(2 * sum(count([c]) for c in range((n + 1) // 2)))
