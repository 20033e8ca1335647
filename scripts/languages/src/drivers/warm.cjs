// A warm server: runs the script named by its argument once a case, each time in a new context.
//
// A context gets only what solutions use to read and write. One that asks for more is marked as
// failed, whatever it does next, so its case goes to a fresh process.
const fs = require("fs");
const readline = require("readline");
const { Readable } = require("stream");
const { format } = require("util");
const vm = require("vm");

const { JUDGE_INPUT, JUDGE_MARKER, OUTPUT_PATH } = process.env;
const STDIN = [0, "/dev/stdin", "./dev/stdin", "dev/stdin"];
const UNOFFERED = Object.getOwnPropertyNames(globalThis).filter(
  ((/** @type {string[]} */ bare) => (name) => !bare.includes(name) && name !== "process")(
    vm.runInNewContext("Object.getOwnPropertyNames(globalThis)")));
const source = fs.readFileSync(process.argv[2], "utf8").replace(/^#!/, "//");
const script = new vm.Script(`(function (require, module, exports, __dirname, __filename) {${source}\n})`);

/** @type {{status: number | undefined, output: string[]}} */
let current = { status: undefined, output: [] };

/** Ends the case: nothing that it does later counts. @param {number} status @returns {never} */
function end(status) {
  if (current.status === undefined) current.status = status;
  throw new Error("the case has ended");
}

/** @param {string} text @returns {boolean} */
function write(text) {
  if (typeof text !== "string") end(1);
  if (current.status === undefined) current.output.push(text);
  return true;
}

/** @param {object} members @returns {object} an object that has these and nothing else */
function only(members) {
  const get = (target, name) => (name in target ? target[name] : end(1));
  return new Proxy(members, { get, set: () => end(1), has: () => end(1), ownKeys: () => end(1) });
}

/** @returns {void} */
function start() {
  const input = fs.readFileSync(JUDGE_INPUT);
  let isRead = false, stream;
  const take = () => (isRead ? end(1) : ((isRead = true), input));
  const stdout = only({ write: (text, ...more) => (more.length > 0 ? end(1) : write(text)) });
  const modules = {
    fs: only({
      readFileSync: (file, options) => {
        const encoding = typeof options === "object" ? options.encoding : options;
        return !STDIN.includes(file) ? end(1) : encoding ? take().toString(encoding) : take();
      },
      writeFileSync: (file, text) => (OUTPUT_PATH && file === OUTPUT_PATH ? fs.writeFileSync(file, text) : end(1)),
    }),
    readline: only({ createInterface: (options) => readline.createInterface({ input: options.input || options }) }),
  };
  const sandbox = {
    console: only({ log: (...values) => void write(format(...values) + "\n"), error() {} }),
    process: only({
      stdout,
      platform: process.platform,
      env: { ...process.env },
      exit: (status) => end(status || 0),
      get stdin() {
        return stream || (stream = Readable.from([take()].filter((bytes) => bytes.length > 0), { objectMode: false }));
      },
    }),
  };
  UNOFFERED.forEach((name) => Object.defineProperty(sandbox, name, { get: () => end(1) }));
  const module = { exports: {} };
  const require = Object.assign((name) => modules[name.replace(/^node:/, "")] || end(1), { main: module });
  script.runInContext(vm.createContext(sandbox)).call(module.exports, require, module, module.exports, ".", "solution.cjs");
}

/** @returns {void} */
function fail() {
  if (current.status === undefined) current.status = 1;
}

/** Calls `action` until the pipe is ready for it. @param {() => number} action @returns {number} */
function patiently(action) {
  for (;;) {
    try {
      return action();
    } catch (error) {
      if (error.code !== "EAGAIN") process.exit(0);
    }
  }
}

/** @returns {void} */
function serve() {
  if (patiently(() => fs.readSync(0, Buffer.alloc(4096))) === 0) return;
  current = { status: undefined, output: [] };
  // A context has no timers, so all that it sets going is done before the next turn of the loop.
  setImmediate(() => {
    const trailer = `\n${current.status || 0} ${process.memoryUsage.rss()}${JUDGE_MARKER}`;
    let reply = Buffer.from(current.output.join("") + trailer);
    while (reply.length > 0) reply = reply.subarray(patiently(() => fs.writeSync(1, reply)));
    serve();
  });
  try {
    start();
  } catch {
    fail();
  }
}

process.on("uncaughtException", fail).on("unhandledRejection", fail);
serve();
