"""Clears a given queen when it backs out of her row."""


def fits(row):
    return all(
        board[r] != board[row] and abs(board[r] - board[row]) != row - r
        for r in range(row)
    )


def solve(row):
    if row == n:
        return True
    for column in [board[row]] if board[row] else range(1, n + 1):
        board[row] = column
        if fits(row) and solve(row + 1):
            return True
    board[row] = 0
    return False


n = int(input())
board = list(map(int, input().split()))
print(" ".join(map(str, board)) if solve(0) else -1)
