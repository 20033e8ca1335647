// A correct Programmers solution that prints for debugging.
import java.util.ArrayDeque;

class Solution {
    public int solution(int[][] maps) {
        System.out.println("debug: " + maps.length);
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {0, 0, 1});
        while (!queue.isEmpty()) {
            int[] next = queue.poll();
            int row = next[0], col = next[1], cost = next[2];
            if (row < 0 || col < 0 || row == maps.length || col == maps[0].length) continue;
            if (maps[row][col] == 0) continue;
            if (row == maps.length - 1 && col == maps[0].length - 1) return cost;
            maps[row][col] = 0;
            for (int[] step : new int[][] {{0, 1}, {1, 0}, {0, -1}, {-1, 0}}) {
                queue.add(new int[] {row + step[0], col + step[1], cost + 1});
            }
        }
        return -1;
    }
}
