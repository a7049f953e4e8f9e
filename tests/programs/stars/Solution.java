import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

class Solution {
    public String[] solution(int[][] line) {
        List<long[]> stars = new ArrayList<>();
        long minX = Long.MAX_VALUE, minY = Long.MAX_VALUE;
        long maxX = Long.MIN_VALUE, maxY = Long.MIN_VALUE;
        for (int i = 0; i < line.length; i++) {
            for (int j = i + 1; j < line.length; j++) {
                long a = line[i][0], b = line[i][1], e = line[i][2];
                long c = line[j][0], d = line[j][1], f = line[j][2];
                double x = (double) (b * f - e * d) / (a * d - b * c);
                double y = (double) (e * c - a * f) / (a * d - b * c);
                if (x % 1 != 0 || y % 1 != 0) continue;
                long[] star = {(long) x, (long) y};
                stars.add(star);
                minX = Math.min(minX, star[0]);
                maxX = Math.max(maxX, star[0]);
                minY = Math.min(minY, star[1]);
                maxY = Math.max(maxY, star[1]);
            }
        }
        char[][] board = new char[(int) (maxY - minY + 1)][(int) (maxX - minX + 1)];
        for (char[] row : board) Arrays.fill(row, '.');
        for (long[] star : stars) board[(int) (maxY - star[1])][(int) (star[0] - minX)] = '*';
        String[] answer = new String[board.length];
        for (int row = 0; row < board.length; row++) answer[row] = new String(board[row]);
        return answer;
    }
}
