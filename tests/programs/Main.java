// A correct program for BOJ 2178, with its state in statics, as such programs often have.
import java.io.*;
import java.util.ArrayDeque;

public class Main {
    static boolean[][] isOpen = new boolean[102][102];
    static ArrayDeque<int[]> queue = new ArrayDeque<>();

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        String[] sides = in.readLine().split(" ");
        int rows = Integer.parseInt(sides[0]), cols = Integer.parseInt(sides[1]);
        for (int row = 1; row <= rows; row++) {
            String line = in.readLine();
            for (int col = 1; col <= cols; col++) isOpen[row][col] = line.charAt(col - 1) == '1';
        }
        queue.add(new int[] {1, 1, 1});
        while (!queue.isEmpty()) {
            int[] next = queue.poll();
            int row = next[0], col = next[1], cost = next[2];
            if (!isOpen[row][col]) continue;
            isOpen[row][col] = false;
            if (row == rows && col == cols) {
                System.out.println(cost);
                System.exit(0);
            }
            for (int[] step : new int[][] {{0, 1}, {1, 0}, {0, -1}, {-1, 0}}) {
                queue.add(new int[] {row + step[0], col + step[1], cost + 1});
            }
        }
    }
}
