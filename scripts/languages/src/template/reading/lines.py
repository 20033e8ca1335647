class Lines:
    """Stays on its line until it is told to go on, since lines matter in this input."""

    def __init__(self, text: str) -> None:
        self.lines = deque(text.rstrip().splitlines())
        self.start_line()

    def start_line(self) -> None:
        self.line = self.lines[0] if self.lines else ""
        self.words = deque(self.line.split())

    def has_line(self) -> bool:
        return bool(self.lines)

    def word(self) -> str:
        """The next word of this line, which is empty if the line has no more."""
        return self.words.popleft() if self.words else ""

    def rest_of_line(self) -> str:
        if not self.words:
            return ""
        taken = len(self.line.split()) - len(self.words)
        self.words.clear()
        return self.line.split(maxsplit=taken)[-1].strip()

    def end_line(self) -> None:
        if self.lines:
            self.lines.popleft()
        self.start_line()

    def eat_closing_line(self, words: str) -> bool:
        """Takes the line if it has just these words. The end of the input closes a list too."""
        is_closing = self.line.split() == words.split()
        if is_closing:
            self.end_line()
        return is_closing or not self.lines
