# The largest sum of one or more neighbouring numbers, by trying every stretch.
n = int(input())
numbers = list(map(int, input().split()))
print(max(sum(numbers[start:end]) for end in range(1, n + 1) for start in range(end)))
