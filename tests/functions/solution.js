// A correct Programmers solution that prints for debugging.
function solution(maps) {
  console.log("debug:", maps.length);
  const queue = [[0, 0, 1]];
  for (const [row, col, cost] of queue) {
    if (!maps[row] || !maps[row][col]) continue;
    if (row === maps.length - 1 && col === maps[0].length - 1) return cost;
    maps[row][col] = 0;
    for (const [y, x] of [[0, 1], [1, 0], [0, -1], [-1, 0]]) {
      queue.push([row + y, col + x, cost + 1]);
    }
  }
  return -1;
}
