/** Calls Solution.solution(maps) on stdin, and writes the result to OUTPUT_PATH. */
class Driver {
    public static void main(String[] args) throws Exception {
        java.io.Reader stdin = new java.io.InputStreamReader(System.in);
        String line = new java.io.BufferedReader(stdin).readLine();
        String[] rows = line.substring(2, line.length() - 2).split("\\],\\[");
        int[][] maps = new int[rows.length][(rows[0].length() + 1) / 2];
        for (int row = 0; row < rows.length; row++) {
            for (int col = 0; col < maps[row].length; col++) {
                maps[row][col] = rows[row].charAt(2 * col) - '0';
            }
        }
        int result = new Solution().solution(maps);
        try (java.io.PrintWriter answer = new java.io.PrintWriter(System.getenv("OUTPUT_PATH"))) {
            answer.println(result);
        }
    }
}
