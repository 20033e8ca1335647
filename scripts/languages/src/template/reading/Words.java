/** Reads words much faster than a Scanner does. */
static class Words {
    final BufferedReader reader;
    StringTokenizer words = new StringTokenizer("");

    Words() throws IOException {
        reader = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
    }

    boolean hasNext() throws IOException {
        while (!words.hasMoreTokens()) {
            String line = reader.readLine();
            if (line == null) return false;
            words = new StringTokenizer(line);
        }
        return true;
    }

    String next() throws IOException {
        if (!hasNext()) throw new EOFException();
        return words.nextToken();
    }
}
