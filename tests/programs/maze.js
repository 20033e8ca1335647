// A correct program for BOJ 2178. The site takes this path without its leading slash.
const [, ...lines] = require("fs").readFileSync("./dev/stdin", "utf8").trim().split("\n");
const isOpen = lines.map((line) => [...line].map((cell) => cell === "1"));
const queue = [[0, 0, 1]];
for (const [row, col, cost] of queue) {
  if (!isOpen[row] || !isOpen[row][col]) continue;
  isOpen[row][col] = false;
  if (row === lines.length - 1 && col === lines[0].length - 1) console.log(cost);
  for (const [y, x] of [[0, 1], [1, 0], [0, -1], [-1, 0]]) {
    queue.push([row + y, col + x, cost + 1]);
  }
}
