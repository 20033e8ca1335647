// A warm server: runs the script named by its argument once for each case, each time in a new
// context. Each line on stdin asks for a run on the file JUDGE_INPUT. The reply is the case's
// output, a line break, its exit status and memory, and JUDGE_MARKER.
//
// A context is offered only what solutions use to read and write. A case that asks for more counts
// as failed, whatever it does next, and the judge runs it again in a fresh process.
const fs = require("fs");
const readline = require("readline");
const { Readable } = require("stream");
const { format } = require("util");
const vm = require("vm");

const { JUDGE_INPUT, JUDGE_MARKER, OUTPUT_PATH } = process.env;
const STDIN = 0;
const STDOUT = 1;
const MAX_REQUEST_BYTES = 4096;
const NAMES_OF_STDIN = [STDIN, "/dev/stdin", "./dev/stdin", "dev/stdin"];

/** @type {string[]} */
const LANGUAGE_GLOBALS = vm.runInNewContext("Object.getOwnPropertyNames(globalThis)");
/** These are the globals that Node adds to the language's own, such as setTimeout. */
const REFUSED_GLOBALS = Object.getOwnPropertyNames(globalThis).filter(
  (name) => !LANGUAGE_GLOBALS.includes(name) && name !== "process"
);

const source = fs.readFileSync(process.argv[2], "utf8").replace(/^#!/, "//");
// Node wraps a module in such a function too.
const script = new vm.Script(
  `(function (require, module, exports, __dirname, __filename) {${source}\n})`
);

/**
 * The case that is running. It has a status once it has ended, and nothing after that counts.
 * @type {{status: number | undefined, output: string[]}}
 */
let current = { status: undefined, output: [] };

/** @returns {void} */
function markFailed() {
  if (current.status === undefined) current.status = 1;
}

/** @param {number} status @returns {never} */
function endCase(status) {
  if (current.status === undefined) current.status = status;
  throw new Error("the case has ended");
}

/** Ends a case that asks for what is not offered. @returns {never} */
function refuse() {
  return endCase(1);
}

/** @param {object} members @returns {object} an object that refuses all but reading `members` */
function offerOnly(members) {
  const get = (target, name) => (name in target ? target[name] : refuse());
  return new Proxy(members, { get, set: refuse, has: refuse, ownKeys: refuse });
}

/** @param {string} text @param {...unknown} options @returns {boolean} */
function write(text, ...options) {
  if (typeof text !== "string" || options.length > 0) refuse();
  if (current.status === undefined) current.output.push(text);
  return true;
}

/** @returns {() => Buffer} a function that gives the case's input, but only once */
function loadInput() {
  const input = fs.readFileSync(JUDGE_INPUT);
  let isTaken = false;
  return () => {
    if (isTaken) refuse();
    isTaken = true;
    return input;
  };
}

/** @param {() => Buffer} takeInput @returns {Object<string, object>} what `require` can give */
function offeredModules(takeInput) {
  const readFileSync = (file, options) => {
    const encoding = typeof options === "object" ? options.encoding : options;
    if (!NAMES_OF_STDIN.includes(file)) refuse();
    return encoding ? takeInput().toString(encoding) : takeInput();
  };
  const writeFileSync = (file, text) => {
    if (!OUTPUT_PATH || file !== OUTPUT_PATH) refuse();
    fs.writeFileSync(file, text);
  };
  const createInterface = (options) => {
    const input = options.input || options;
    return readline.createInterface({ input });
  };
  return {
    fs: offerOnly({ readFileSync, writeFileSync }),
    readline: offerOnly({ createInterface }),
  };
}

/** @param {() => Buffer} takeInput @returns {object} the globals of a new context */
function offeredGlobals(takeInput) {
  const log = (...values) => {
    write(format(...values) + "\n");
  };
  /** @type {Readable | undefined} */
  let stdin;
  const globals = {
    console: offerOnly({ log, error() {} }),
    process: offerOnly({
      stdout: offerOnly({ write }),
      platform: process.platform,
      env: { ...process.env },
      exit: (status) => endCase(status || 0),
      get stdin() {
        if (!stdin) {
          const input = takeInput();
          const chunks = input.length > 0 ? [input] : [];
          stdin = Readable.from(chunks, { objectMode: false });
        }
        return stdin;
      },
    }),
  };
  for (const name of REFUSED_GLOBALS) Object.defineProperty(globals, name, { get: refuse });
  return globals;
}

/** @returns {void} */
function startCase() {
  const takeInput = loadInput();
  const modules = offeredModules(takeInput);
  const module = { exports: {} };
  const require = (name) => modules[name.replace(/^node:/, "")] || refuse();
  require.main = module;
  const runModule = script.runInContext(vm.createContext(offeredGlobals(takeInput)));
  runModule.call(module.exports, require, module, module.exports, ".", "solution.cjs");
}

/**
 * Calls `transfer` until the pipe is ready for it. Any other error means that the judge has gone.
 * @param {() => number} transfer @returns {number} how many bytes it read or wrote
 */
function whenPipeIsReady(transfer) {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      if (error.code !== "EAGAIN") process.exit(0);
    }
  }
}

/** @returns {void} */
function sendReply() {
  const trailer = `\n${current.status || 0} ${process.memoryUsage.rss()}${JUDGE_MARKER}`;
  let unsent = Buffer.from(current.output.join("") + trailer);
  while (unsent.length > 0) {
    const sent = whenPipeIsReady(() => fs.writeSync(STDOUT, unsent));
    unsent = unsent.subarray(sent);
  }
}

/** @returns {void} */
function serveNextRequest() {
  const received = whenPipeIsReady(() => fs.readSync(STDIN, Buffer.alloc(MAX_REQUEST_BYTES)));
  if (received === 0) return;
  current = { status: undefined, output: [] };
  // A context has no timers, so all that it sets going is done before the next turn of the loop.
  setImmediate(() => {
    sendReply();
    serveNextRequest();
  });
  try {
    startCase();
  } catch {
    markFailed();
  }
}

process.on("uncaughtException", markFailed);
process.on("unhandledRejection", markFailed);
serveNextRequest();
