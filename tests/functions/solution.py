"""A correct Programmers solution that prints for debugging."""
from collections import deque


def solution(maps):
    print("debug:", len(maps))
    queue = deque([(0, 0, 1)])
    while queue:
        row, col, cost = queue.popleft()
        if 0 <= row < len(maps) and 0 <= col < len(maps[0]) and maps[row][col]:
            if (row, col) == (len(maps) - 1, len(maps[0]) - 1):
                return cost
            maps[row][col] = 0
            for y, x in ((0, 1), (1, 0), (0, -1), (-1, 0)):
                queue.append((row + y, col + x, cost + 1))
    return -1


if __name__ == "__main__":
    raise SystemExit("only the function should run")
