/** Stays on its line until it is told to go on, since lines matter in this input. */
static class Lines {
    final List<String> lines = new ArrayList<>();
    int row = -1;
    StringTokenizer words;

    Lines() throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        reader.lines().forEach(line -> lines.add(line.trim()));
        while (!lines.isEmpty() && lines.get(lines.size() - 1).isEmpty()) {
            lines.remove(lines.size() - 1);
        }
        endLine();
    }

    boolean hasNext() {
        return row < lines.size();
    }

    /** The next word of this line, which is empty if the line has no more. */
    String next() {
        return words.hasMoreTokens() ? words.nextToken() : "";
    }

    String restOfLine() {
        return words.hasMoreTokens() ? words.nextToken("\n").trim() : "";
    }

    void endLine() {
        row++;
        words = new StringTokenizer(hasNext() ? lines.get(row) : "");
    }

    /** Takes the line if it has just these words. The end of the input closes a list too. */
    boolean eatClosingLine(String closing) {
        if (!hasNext()) return true;
        boolean isClosing = lines.get(row).replaceAll("\\s+", " ").equals(closing);
        if (isClosing) endLine();
        return isClosing;
    }
}
