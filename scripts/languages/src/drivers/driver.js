;{
  // This block follows a solution. It calls the solution's function on stdin, where each line is
  // one argument as JSON, and writes the result to OUTPUT_PATH. A name that is declared here would
  // hide a function of that name, so the block declares few.
  const files = FILES;
  /** @type {string[]} */
  const lines = files.readFileSync(0, "utf8").split("\n").filter((line) => line !== "");
  /** @param {unknown} value @returns {string} */
  const json = (value) => {
    if (Array.isArray(value) || ArrayBuffer.isView(value)) return `[${Array.from(value, json)}]`;
    return typeof value === "string" ? JSON.stringify(value) : String(value);
  };
  files.writeFileSync(
    process.env.OUTPUT_PATH,
    json(FUNCTION(...lines.map((line) => JSON.parse(line)))) + "\n"
  );
}
