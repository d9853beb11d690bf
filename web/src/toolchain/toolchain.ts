import { type Remote, wrap } from "comlink";
import { rejectOnAbort } from "./abort.ts";
import type { BuildResult } from "./compiler/build.ts";
import type { CompilerWorker } from "./compiler.worker.ts";
import { WorkerProgram } from "./program.ts";
import type { CompileOptions, CompileResult, Toolchain } from "./types.ts";
import warmUpSource from "./warm-up.cpp?raw";

export interface ToolchainFiles {
  /** The page holds the module, so that its compiled code outlives a worker. */
  module: WebAssembly.Module;
  sysroot: ArrayBuffer;
  compilerScriptUrl: string;
  programScriptUrl: string;
}

const compileTimeoutMs = 90_000;

/** Compiles in one worker, which it keeps until a compilation is aborted, times out or crashes. */
export class WorkerToolchain implements Toolchain {
  readonly #files: ToolchainFiles;
  #compiler?: { worker: Worker; remote: Remote<CompilerWorker> };
  #queue: Promise<unknown> = Promise.resolve();
  #isWarm = false;

  constructor(files: ToolchainFiles) {
    this.#files = files;
  }

  compile(source: Uint8Array, { checked }: CompileOptions, signal?: AbortSignal): Promise<CompileResult> {
    this.#isWarm = true;
    const pending = this.#queue.then(() => this.#compileNow(source, checked, signal));
    this.#queue = pending.catch(() => {});
    return rejectOnAbort(pending, signal, () => {});
  }

  warmUp(): void {
    if (!this.#isWarm) this.compile(new TextEncoder().encode(warmUpSource), { checked: false }).catch(() => {});
  }

  async #compileNow(source: Uint8Array, isChecked: boolean, signal?: AbortSignal): Promise<CompileResult> {
    signal?.throwIfAborted();
    const result = await rejectOnAbort(this.#build(source, isChecked), signal, () => this.#stopWorker());
    if (!result) return { program: null, log: "", timedOut: true, hasNarrowLong: false };
    const { executable, log, hasNarrowLong } = result;
    const program =
      executable && new WorkerProgram(this.#files.programScriptUrl, await WebAssembly.compile(executable.wasm), executable);
    return { program, log, timedOut: false, hasNarrowLong };
  }

  /** Resolves with null after the timeout, and rejects if the compiler crashes. */
  #build(source: Uint8Array, isChecked: boolean): Promise<BuildResult | null> {
    this.#compiler ??= this.#startWorker();
    const { worker, remote } = this.#compiler;
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        if (worker === this.#compiler?.worker) this.#stopWorker();
        resolve(null);
      }, compileTimeoutMs);
      const fail = (cause: unknown): void => {
        this.#stopWorker();
        reject(cause);
      };
      worker.onerror = ({ message }) => fail(new Error(message || "the compiler's worker could not start"));
      remote
        .build(source, isChecked)
        .then(resolve, fail)
        .then(() => clearTimeout(timer));
    });
  }

  #startWorker(): { worker: Worker; remote: Remote<CompilerWorker> } {
    const worker = new Worker(this.#files.compilerScriptUrl, { name: "compiler" });
    const remote = wrap<CompilerWorker>(worker);
    // If this fails, so does the call to build that follows it.
    remote.initialize(this.#files.module, this.#files.sysroot).catch(() => {});
    return { worker, remote };
  }

  #stopWorker(): void {
    this.#compiler?.worker.terminate();
    this.#compiler = undefined;
  }
}
