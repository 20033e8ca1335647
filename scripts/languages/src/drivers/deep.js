
/**
 * The solver asks for a deep stack, which Node gives only to a worker thread.
 * @param {WebAssembly.Module} module
 * @param {string} input the arguments as JSON, one on each line
 * @returns {{text?: string, error?: string}}
 */
function callSolverDeep(module, input) {
  const { MessageChannel, Worker, receiveMessageOnPort } = require("worker_threads");
  const { port1: receiver, port2: sender } = new MessageChannel();
  // The site expects a result and not a promise, so this thread sleeps until the worker sets this.
  const isDone = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  const workerSource = `
    const { module: solver, input, sender, isDone } = require("worker_threads").workerData;
    try {
      sender.postMessage((${callSolver})(solver, input));
    } catch (error) {
      sender.postMessage({ error: String(error) });
    }
    Atomics.store(isDone, 0, 1);
    Atomics.notify(isDone, 0);`;
  const worker = new Worker(workerSource, {
    eval: true,
    workerData: { module, input, sender, isDone },
    transferList: [sender],
    resourceLimits: { stackSizeMb: 1024 },
  });
  worker.unref();
  Atomics.wait(isDone, 0, 0);
  return receiveMessageOnPort(receiver).message;
}
