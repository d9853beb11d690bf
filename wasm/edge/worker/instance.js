// One Go instance serves every request. The workers library's default entry point starts one per request,
// and their memories accumulate until the next JavaScript garbage collection.

import "./wasm_exec.js";
import module from "./app.wasm";

/**
 * @typedef {import("./transfer.js").Upload & { responseBody: Uint8Array<ArrayBuffer> }} Exchange
 *   Passed to Go as the request body. Go stores the response body in it.
 * @typedef {object} Binding The properties that Go sets at startup.
 * @property {number} maxBytes
 * @property {(request: Omit<RequestInit, "body"> & { url: string, body: Exchange }) => Promise<Response>} handleRequest
 * @typedef {{ go: Go, binding: Binding, memory: WebAssembly.Memory }} Instance
 */

/** @type {Instance | undefined} */
let cachedInstance;

function getInstance() {
  if (!cachedInstance) {
    const go = new Go();
    const binding = /** @type {Binding} */ ({});
    const wasm = new WebAssembly.Instance(module, { ...go.importObject, workers: { ready() {} } });
    go.run(wasm, { binding }); // returns once main is waiting for requests
    cachedInstance = { go, binding, memory: /** @type {WebAssembly.Memory} */ (wasm.exports.mem) };
  }
  return cachedInstance;
}

/** Returns the maximum size of a request body. */
export const getMaxBodyBytes = () => getInstance().binding.maxBytes;

/** Returns the size of the linear memory. It never shrinks, so this is also the peak. */
export const getWasmMemoryBytes = () => getInstance().memory.buffer.byteLength;

/**
 * Runs the Go handler.
 * @param {Request} request
 * @param {import("./transfer.js").Upload} upload
 */
export async function callHandler({ url, method, headers }, upload) {
  const exchange = { ...upload, responseBody: new Uint8Array() };
  const current = getInstance();
  // If Go exits, or the platform terminates it, the next request starts a new instance.
  cachedInstance = undefined;
  const pending = current.binding.handleRequest({ url, method, headers, body: exchange });
  if (current.go.exited) throw new Error("the Go program exited");
  cachedInstance = current;

  const response = await pending;
  return { status: response.status, headers: new Headers(response.headers), responseBody: exchange.responseBody };
}
