# The largest sum of one or more neighbouring numbers. This solution has a mistake.
n = int(input())
numbers = list(map(int, input().split()))
best = here = 0
for number in numbers:
    here = max(here + number, 0)
    best = max(best, here)
print(best)
