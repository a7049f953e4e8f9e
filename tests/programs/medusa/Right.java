// A right solution in a learner's style.
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.Scanner;

public class Right {
    static final int[][] FIRST = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    static final int[][] SECOND = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}};
    static int n;
    static int[] medusa;
    static List<int[]> warriors = new ArrayList<>();

    static boolean inside(int y, int x) {
        return y >= 0 && y < n && x >= 0 && x < n;
    }

    static void spread(boolean[][] sight, int[] from, List<int[]> ways, boolean value) {
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(from);
        while (!queue.isEmpty()) {
            int[] at = queue.poll();
            for (int[] way : ways) {
                int y = at[0] + way[0], x = at[1] + way[1];
                if (inside(y, x) && sight[y][x] != value) {
                    sight[y][x] = value;
                    queue.add(new int[] {y, x});
                }
            }
        }
    }

    static int[] slanted(int[] facing, int side) {
        return facing[0] == 0 ? new int[] {side, facing[1]} : new int[] {facing[0], side};
    }

    static boolean[][] look(int[] facing) {
        boolean[][] sight = new boolean[n][n];
        spread(sight, medusa, List.of(facing, slanted(facing, -1), slanted(facing, 1)), true);
        int axis = facing[0] == 0 ? 0 : 1;
        for (int[] warrior : warriors) {
            if (!sight[warrior[0]][warrior[1]]) continue;
            int side = Integer.signum(warrior[axis] - medusa[axis]);
            spread(sight, warrior, List.of(facing, slanted(facing, side)), false);
        }
        return sight;
    }

    static int away(int y, int x) {
        return Math.abs(y - medusa[0]) + Math.abs(x - medusa[1]);
    }

    static int step(int[] warrior, int[][] order, boolean[][] sight) {
        for (int[] way : order) {
            int y = warrior[0] + way[0], x = warrior[1] + way[1];
            if (away(y, x) < away(warrior[0], warrior[1]) && !sight[y][x]) {
                warrior[0] = y;
                warrior[1] = x;
                return 1;
            }
        }
        return 0;
    }

    static String turn() {
        warriors.removeIf(warrior -> away(warrior[0], warrior[1]) == 0);
        boolean[][] best = null;
        int stones = -1, steps = 0, before = warriors.size();
        for (int[] facing : FIRST) {
            boolean[][] sight = look(facing);
            int seen = 0;
            for (int[] warrior : warriors) if (sight[warrior[0]][warrior[1]]) seen++;
            if (seen > stones) {
                stones = seen;
                best = sight;
            }
        }
        for (int[] warrior : warriors)
            if (!best[warrior[0]][warrior[1]]) steps += step(warrior, FIRST, best) + step(warrior, SECOND, best);
        warriors.removeIf(warrior -> away(warrior[0], warrior[1]) == 0);
        return steps + " " + stones + " " + (before - warriors.size());
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        int m = in.nextInt();
        int[] house = {in.nextInt(), in.nextInt()}, park = {in.nextInt(), in.nextInt()};
        for (int i = 0; i < m; i++) warriors.add(new int[] {in.nextInt(), in.nextInt()});
        boolean[][] closed = new boolean[n][n];
        for (int i = 0; i < n * n; i++) closed[i / n][i % n] = in.nextInt() == 1;

        int[][][] parent = new int[n][n][];
        Queue<int[]> queue = new ArrayDeque<>(List.of(house));
        closed[house[0]][house[1]] = true;
        while (!queue.isEmpty()) {
            int[] at = queue.poll();
            for (int[] way : FIRST) {
                int y = at[0] + way[0], x = at[1] + way[1];
                if (!inside(y, x) || closed[y][x]) continue;
                closed[y][x] = true;
                parent[y][x] = at;
                queue.add(new int[] {y, x});
            }
        }
        if (parent[park[0]][park[1]] == null) {
            System.out.println(-1);
            return;
        }
        ArrayDeque<int[]> route = new ArrayDeque<>();
        for (int[] at = parent[park[0]][park[1]]; at != house; at = parent[at[0]][at[1]]) route.push(at);
        StringBuilder out = new StringBuilder();
        for (int[] at : route) {
            medusa = at;
            out.append(turn()).append('\n');
        }
        System.out.println(out.append(0));
    }
}
