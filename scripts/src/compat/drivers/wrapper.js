// Programmers lesson 1844 (game map), to submit as JavaScript.
// The solver is the breadth-first search in game-map/src/main.rs: Rust, compiled to WebAssembly
// and embedded below in base64.

/** @param {number[][]} maps @returns {number} */
function solution(maps) {
  const cols = maps.length > 0 ? maps[0].length : 0;
  const isRow = (row) => row.length === cols && row.every((cell) => cell === 0 || cell === 1);
  if (cols === 0 || !maps.every(isRow)) {
    throw new Error("maps must be a rectangle of 0s and 1s");
  }
  const solver = loadSolver();
  const draft = solver.new_draft(cols);
  const address = solver.row_address(draft);
  for (const row of maps) {
    // A new view each time, because growing the memory detaches the old one.
    new Uint8Array(solver.memory.buffer, address, cols).set(row);
    solver.add_row(draft);
  }
  return solver.solve_draft(draft);
}

/** @returns {WebAssembly.Exports} */
function loadSolver() {
  if (!loadSolver.loaded) {
    const digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    const text = solverInBase64().join("");
    const bytes = new Uint8Array((text.length * 3) >> 2);
    for (let i = 0, bits = 0, count = 0; i < text.length; i++) {
      bits = (bits << 6) | digits.indexOf(text[i]);
      if (i % 4 > 0) bytes[count++] = bits >> (6 - 2 * (i % 4));
    }
    loadSolver.loaded = new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports;
  }
  return loadSolver.loaded;
}

/** @returns {string[]} */
function solverInBase64() {
  return [
  // MODULE
  ];
}
