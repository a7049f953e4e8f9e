// A right solution in a learner's style. The tests plant one mistake at a time in its text.
#include <cstdio>
#include <cstdlib>
#include <queue>
#include <utility>
#include <vector>
using namespace std;

const int MAX_N = 50;
const int DR[4] = {-1, 1, 0, 0}, DC[4] = {0, 0, -1, 1};
int n, r, c;
int ground[MAX_N][MAX_N];
int dist[MAX_N][MAX_N];
typedef vector<vector<int>> Grid;

bool inside(int y, int x) { return y >= 0 && y < n && x >= 0 && x < n; }

// Fills `sight` with 1 for seen and 2 for hidden, and gives the number of warriors seen.
int look(int d, const Grid &count, Grid &sight) {
    sight.assign(n, vector<int>(n, 0));
    int seen = 0, across_r = abs(DC[d]), across_c = abs(DR[d]);
    for (int depth = 1; depth < n; depth++)
        for (int side = -depth; side <= depth; side++) {
            int y = r + DR[d] * depth + across_r * side, x = c + DC[d] * depth + across_c * side;
            if (!inside(y, x)) continue;
            if (sight[y][x] == 0) sight[y][x] = 1, seen += count[y][x];
            if (sight[y][x] == 1 && count[y][x] == 0) continue;
            for (int spread : {0, (side > 0) - (side < 0)}) {
                int ny = y + DR[d] + across_r * spread, nx = x + DC[d] + across_c * spread;
                if (inside(ny, nx)) sight[ny][nx] = 2;
            }
        }
    return seen;
}

int main() {
    int m, park_r, park_c;
    if (scanf("%d %d %d %d %d %d", &n, &m, &r, &c, &park_r, &park_c) != 6) return 1;
    vector<pair<int, int>> warriors(m);
    for (auto &[y, x] : warriors)
        if (scanf("%d %d", &y, &x) != 2) return 1;
    for (int y = 0; y < n; y++)
        for (int x = 0; x < n; x++) {
            if (scanf("%d", &ground[y][x]) != 1) return 1;
            dist[y][x] = -1;
        }

    queue<pair<int, int>> open;
    open.push({park_r, park_c});
    dist[park_r][park_c] = 0;
    for (; !open.empty(); open.pop()) {
        auto [y, x] = open.front();
        for (int d = 0; d < 4; d++) {
            int ny = y + DR[d], nx = x + DC[d];
            if (!inside(ny, nx) || ground[ny][nx] || dist[ny][nx] >= 0) continue;
            dist[ny][nx] = dist[y][x] + 1;
            open.push({ny, nx});
        }
    }

    for (int left = dist[r][c] - 1; left > 0; left--) {
        int d = 0;
        while (d < 3 && !(inside(r + DR[d], c + DC[d]) && dist[r + DR[d]][c + DC[d]] == left)) d++;
        r += DR[d], c += DC[d];

        Grid count(n, vector<int>(n, 0)), best, sight;
        for (auto [y, x] : warriors) count[y][x]++;
        int stones = -1, steps = 0, attackers = 0;
        for (d = 0; d < 4; d++) {
            int seen = look(d, count, sight);
            if (seen > stones) stones = seen, best = sight;
        }

        vector<pair<int, int>> alive;
        for (auto [y, x] : warriors) {
            if (y == r && x == c) continue;
            for (int first = 0; first <= 2 && best[y][x] != 1; first += 2)
                for (int i = 0; i < 4; i++) {
                    int ny = y + DR[(first + i) % 4], nx = x + DC[(first + i) % 4];
                    if (abs(ny - r) + abs(nx - c) > abs(y - r) + abs(x - c) || best[ny][nx] == 1) continue;
                    y = ny, x = nx, steps++;
                    break;
                }
            if (y == r && x == c) attackers++;
            else alive.push_back({y, x});
        }
        warriors = alive;
        printf("%d %d %d\n", steps, stones, attackers);
    }
    puts(dist[r][c] < 0 ? "-1" : "0");
}
