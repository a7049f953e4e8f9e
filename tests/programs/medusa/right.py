"""A right solution in a learner's style. The tests plant one mistake at a time in its text."""

from collections import deque

UP, DOWN, LEFT, RIGHT = (-1, 0), (1, 0), (0, -1), (0, 1)
INF = 10**9

n, m = map(int, input().split())
r, c, park_r, park_c = map(int, input().split())
numbers = list(map(int, input().split()))
ground = [list(map(int, input().split())) for _ in range(n)]
count = [[0] * n for _ in range(n)]
for i in range(m):
    count[numbers[2 * i]][numbers[2 * i + 1]] += 1


def inside(y, x):
    return 0 <= y < n and 0 <= x < n


def distances():
    dist = [[INF] * n for _ in range(n)]
    dist[park_r][park_c] = 0
    queue = deque([(park_r, park_c)])
    while queue:
        y, x = queue.popleft()
        for dy, dx in (UP, DOWN, LEFT, RIGHT):
            ny, nx = y + dy, x + dx
            if inside(ny, nx) and ground[ny][nx] == 0 and dist[y][x] + 1 < dist[ny][nx]:
                dist[ny][nx] = dist[y][x] + 1
                queue.append((ny, nx))
    return dist


def look(facing):
    sight = [[False] * n for _ in range(n)]
    seen = 0
    dy, dx = facing
    hidden = set()
    for depth in range(1, n):
        if not inside(r + dy * depth, c + dx * depth):
            break
        hidden_next = set()
        for side in range(-depth, depth + 1):
            y, x = r + dy * depth + abs(dx) * side, c + dx * depth + abs(dy) * side
            if not inside(y, x):
                continue
            if side not in hidden:
                sight[y][x] = True
                seen += count[y][x]
            if side in hidden or count[y][x]:
                hidden_next.add(side)
                if side < 0:
                    hidden_next.add(side - 1)
                if side > 0:
                    hidden_next.add(side + 1)
        hidden = hidden_next
    return seen, sight


def step(y, x, order, sight):
    for dy, dx in order:
        ny, nx = y + dy, x + dx
        if abs(ny - r) + abs(nx - c) < abs(y - r) + abs(x - c) and not sight[ny][nx]:
            return ny, nx
    return y, x


dist = distances()
if dist[r][c] == INF:
    print(-1)
    raise SystemExit
sight = [[False] * n for _ in range(n)]
while True:
    for dr, dc in (UP, DOWN, LEFT, RIGHT):
        if inside(r + dr, c + dc) and dist[r + dr][c + dc] < dist[r][c]:
            r, c = r + dr, c + dc
            break
    if (r, c) == (park_r, park_c):
        print(0)
        break
    steps = attackers = 0
    count[r][c] = 0

    stones, best = max(map(look, (UP, DOWN, LEFT, RIGHT)), key=lambda view: view[0])
    sight = best

    moved = [[0] * n for _ in range(n)]
    for y in range(n):
        for x in range(n):
            here = count[y][x]
            if not here:
                continue
            ny, nx = y, x
            if not best[y][x]:
                ny, nx = step(ny, nx, (UP, DOWN, LEFT, RIGHT), sight)
                ny, nx = step(ny, nx, (LEFT, RIGHT, UP, DOWN), sight)
                steps += here * (abs(ny - y) + abs(nx - x))
            moved[ny][nx] += here
    count = moved

    attackers += count[r][c]
    count[r][c] -= count[r][c]
    print(steps, stones, attackers)
