import { proxy, type Remote, transfer, wrap } from "comlink";
import type { Exports } from "../../generated/protocol.ts";
import { getErrorMessage, LocalizedError, type Message } from "../i18n/message.ts";
import type { Bytes } from "../util/blob.ts";
import { createWorkerScriptLoader } from "./assets.ts";
import type { GoWorker, ProgressCallback } from "./go.worker.ts";
import workerUrl from "./go.worker.ts?worker&url";
import { loadGoLocale } from "./locale.ts";
import { loadModule, type ModuleName } from "./modules.ts";

const loadScript = createWorkerScriptLoader(workerUrl);

export type ExportName = keyof Exports;
export type ExportRequest<Name extends ExportName> = Exports[Name]["request"];
export interface ExportResponse<Name extends ExportName> {
  value: Exports[Name]["response"];
  bytes: Bytes;
  /** Set if the call was given a File. */
  fileContent?: Bytes;
}

export interface Progress {
  phase: string;
  /** From 0 to 1; 0 also means unknown. */
  fraction: number;
}

/** Rejects the pending calls of an engine that the page stopped deliberately. */
export class CanceledError extends Error {}

/** One Go instance in one worker. A stopped or crashed engine cannot be restarted. */
export class Engine {
  readonly moduleName: ModuleName;
  readonly ready: Promise<Remote<GoWorker>>;
  /** Resolves with the stop reason when the engine stops or crashes. */
  readonly stopped: Promise<Error>;
  #worker?: Worker;
  #stopReason?: Error;
  #resolveStopped: (reason: Error) => void = () => {};
  /** The promise of each pending call, by the function that rejects it. */
  #pendingCalls = new Map<(reason: Error) => void, Promise<unknown>>();

  constructor(moduleName: ModuleName, onProgress: (progress: Progress) => void) {
    this.moduleName = moduleName;
    this.stopped = new Promise((resolve) => {
      this.#resolveStopped = resolve;
    });
    this.ready = this.#rejectOnStop(
      this.#startWorker((phase, fraction) => onProgress({ phase, fraction })).catch((cause: unknown) => {
        throw this.#fail((messages) => messages.engine.loadFailed(getErrorMessage(cause)(messages)));
      }),
    );
    this.ready.catch(() => {}); // each call reports the rejection
  }

  get isAlive(): boolean {
    return !this.#stopReason;
  }

  get isBusy(): boolean {
    return this.#pendingCalls.size > 0;
  }

  /** Calls an export of the module. The buffer of `bytes` is transferred to the worker, as is `port`, for messages during the call. */
  async call<Name extends ExportName>(
    name: Name,
    request: ExportRequest<Name>,
    bytes?: Bytes | Blob,
    port?: MessagePort,
  ): Promise<ExportResponse<Name>> {
    const [remote, locale] = await Promise.all([this.ready, loadGoLocale(this.moduleName)]);
    const data = bytes instanceof Uint8Array ? transfer(bytes, [bytes.buffer]) : bytes;
    const pending = remote.callExport(name, request, data, locale, port && transfer(port, [port]));
    const reply = await this.#rejectOnStop(pending.catch((cause: unknown) => Promise.reject(this.#crash(cause))));
    if (!reply) throw this.#fail((messages) => messages.engine.runtimeExited);
    if (reply.panic) throw this.#crash(reply.panic);
    if (reply.isUnreadable)
      throw new LocalizedError((messages) =>
        messages.input.unreadableFile(bytes instanceof File ? bytes.name : messages.input.title),
      );
    if (reply.diagnostic) throw new Error(reply.diagnostic.message);
    const { value, bytes: output = new Uint8Array(), fileContent } = reply;
    return { value: value as ExportResponse<Name>["value"], bytes: output, fileContent };
  }

  /** Waits until no call is pending. A call that `stop` interrupts never ends, so the caller needs a timeout. */
  async waitUntilIdle(): Promise<void> {
    while (this.isAlive && this.isBusy) await Promise.allSettled(this.#pendingCalls.values());
  }

  /** Terminates the worker and rejects the pending calls. Returns the first stop reason. */
  stop(reason: Error = new CanceledError()): Error {
    this.#stopReason ??= reason;
    this.#worker?.terminate();
    for (const reject of this.#pendingCalls.keys()) reject(this.#stopReason);
    this.#resolveStopped(this.#stopReason);
    return this.#stopReason;
  }

  async #startWorker(onProgress: ProgressCallback): Promise<Remote<GoWorker>> {
    const [script, module] = await Promise.all([loadScript(), loadModule(this.moduleName)]);
    if (this.#stopReason) throw this.#stopReason;
    this.#worker = new Worker(script, { name: "solver" });
    this.#worker.onerror = ({ message }) =>
      message ? this.#crash(message) : this.#fail((messages) => messages.engine.workerStartFailed);
    const remote = wrap<GoWorker>(this.#worker);
    const lockName = await remote.startRuntime(module, proxy(onProgress));
    if (lockName) void navigator.locks.request(lockName, () => this.#fail((messages) => messages.engine.workerTerminated));
    return remote;
  }

  #fail(message: Message): Error {
    return this.stop(new LocalizedError(message));
  }

  #crash(cause: unknown): Error {
    return this.#fail((messages) => messages.engine.crashed(getErrorMessage(cause)(messages)));
  }

  // Promise.race with `stopped` would retain every reply for the lifetime of the engine.
  #rejectOnStop<T>(promise: Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      if (this.#stopReason) reject(this.#stopReason);
      const settled = promise.finally(() => this.#pendingCalls.delete(reject)).then(resolve, reject);
      this.#pendingCalls.set(reject, settled);
    });
  }
}
