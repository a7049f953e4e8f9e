#include <string>
#include <vector>

using namespace std;

vector<string> solution(vector<vector<int>> line) {
    vector<long long> xs, ys;
    for (size_t i = 0; i < line.size(); i++) {
        for (size_t j = i + 1; j < line.size(); j++) {
            long long a = line[i][0], b = line[i][1], e = line[i][2];
            long long c = line[j][0], d = line[j][1], f = line[j][2];
            long long det = a * d - b * c;
            if (det == 0) continue;
            long long x = b * f - e * d, y = e * c - a * f;
            if (x % det != 0 || y % det != 0) continue;
            xs.push_back(x / det);
            ys.push_back(y / det);
        }
    }
    long long minX = xs[0], maxX = xs[0], minY = ys[0], maxY = ys[0];
    for (size_t k = 0; k < xs.size(); k++) {
        minX = min(minX, xs[k]), maxX = max(maxX, xs[k]);
        minY = min(minY, ys[k]), maxY = max(maxY, ys[k]);
    }
    vector<string> answer(maxY - minY + 1, string(maxX - minX + 1, '.'));
    for (size_t k = 0; k < xs.size(); k++) answer[maxY - ys[k]][xs[k] - minX] = '*';
    return answer;
}
