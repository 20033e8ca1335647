;{
  // Follows a solution: calls its function on stdin, and writes the result to OUTPUT_PATH.
  const files = FILES;
  const lines = files.readFileSync(0, "utf8").split("\n").filter((/** @type {string} */ line) => line);
  /** @param {unknown} value @returns {string} */
  const json = (value) => {
    if (Array.isArray(value) || ArrayBuffer.isView(value)) return `[${Array.from(value, json)}]`;
    return typeof value === "string" ? JSON.stringify(value) : String(value);
  };
  files.writeFileSync(process.env.OUTPUT_PATH, json(FUNCTION(...lines.map((line) => JSON.parse(line)))) + "\n");
}
