"""A correct program for BOJ 2178."""
from collections import deque

rows, cols = map(int, input().split())
is_open = [[cell == "1" for cell in input()] for _ in range(rows)]
queue = deque([(0, 0, 1)])
while queue:
    row, col, cost = queue.popleft()
    if 0 <= row < rows and 0 <= col < cols and is_open[row][col]:
        is_open[row][col] = False
        if (row, col) == (rows - 1, cols - 1):
            print(cost)
        for y, x in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            queue.append((row + y, col + x, cost + 1))
