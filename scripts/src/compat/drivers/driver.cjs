// Calls solution(maps) from solution.cjs on stdin, and writes the result to OUTPUT_PATH.
{
  const fs = require("fs");
  const filename = require("path").join(__dirname, "solution.cjs");
  /** @type {number[][]} */
  const maps = JSON.parse(fs.readFileSync(0, "utf8"));
  const body = fs.readFileSync(filename, "utf8") + "\n;return solution;";
  const load = require("vm").compileFunction(body, ["require", "module", "exports"], { filename });
  const result = load(require, module, exports)(maps);
  // A string keeps its quotes, so that "11" is not taken for 11.
  fs.writeFileSync(process.env.OUTPUT_PATH, require("util").inspect(result) + "\n");
}
