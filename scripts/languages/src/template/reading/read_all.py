def read_all() -> str:
    """The whole input. The site is reported to refuse the usual module for that."""
    lines = []
    try:
        while True:
            lines.append(input())
    except EOFError:
        return "\n".join(lines)
