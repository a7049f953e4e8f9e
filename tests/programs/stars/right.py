def solution(line):
    points = set()
    for i in range(len(line)):
        a, b, e = line[i]
        for j in range(i + 1, len(line)):
            c, d, f = line[j]
            if a * d == b * c:
                continue
            x = (b * f - e * d) / (a * d - b * c)
            y = (e * c - a * f) / (a * d - b * c)
            if x == int(x) and y == int(y):
                points.add((int(x), int(y)))

    min_x = min_y = 10**18
    max_x = max_y = -(10**18)
    for x, y in points:
        min_x, max_x = min(min_x, x), max(max_x, x)
        min_y, max_y = min(min_y, y), max(max_y, y)

    board = [["."] * (max_x - min_x + 1) for _ in range(max_y - min_y + 1)]
    for x, y in points:
        board[max_y - y][x - min_x] = "*"
    return ["".join(row) for row in board]
