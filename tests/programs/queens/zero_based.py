n = int(input())
board = [0] * n
half = n // 2
for i in range(half):
    if n % 6 in (2, 3):
        board[i] = (2 * i + half - 1) % (2 * half)
        board[2 * half - 1 - i] = 2 * half - 1 - board[i]
    else:
        board[i] = 2 * i + 1
        board[half + i] = 2 * i
if n % 2:
    board[n - 1] = n - 1
for column in board:
    print(column)
