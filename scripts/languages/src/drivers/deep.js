
/**
 * The solver asks for a deep stack, which Node gives only to a worker thread.
 * @param {WebAssembly.Module} module @param {string} input @returns {{text?: string, error?: string}}
 */
function callSolverDeep(module, input) {
  const { MessageChannel, Worker, receiveMessageOnPort } = require("worker_threads");
  const { port1, port2: port } = new MessageChannel();
  const done = new Int32Array(new SharedArrayBuffer(4));
  const work = `const { module: solver, input, port, done } = require("worker_threads").workerData;
    try { port.postMessage((${callSolver})(solver, input)); }
    catch (error) { port.postMessage({ error: String(error) }); }
    Atomics.store(done, 0, 1);
    Atomics.notify(done, 0);`;
  const workerData = { module, input, port, done };
  new Worker(work, { eval: true, workerData, transferList: [port], resourceLimits: { stackSizeMb: 1024 } }).unref();
  Atomics.wait(done, 0, 0);
  return receiveMessageOnPort(port1).message;
}
