n = int(input())
free = list(range(n, 0, -1))
used = set()
for row in range(n):
    for i in range(len(free) - 1, -1, -1):
        if row + free[i] not in used:
            used.add(row + free[i])
            print(free.pop(i))
            break
