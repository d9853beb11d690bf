import { rejectOnAbort } from "./abort.ts";
import type { Executable } from "./compiler/build.ts";
import type { PageMessage, RunRequest, WorkerMessage } from "./program.worker.ts";
import { concatBytes } from "./runner/binary.ts";
import type { Program, RunLimits, RunResult } from "./types.ts";

interface Job extends RunRequest {
  signal?: AbortSignal;
  resolve(result: RunResult): void;
  reject(reason: unknown): void;
}

/** How long a run may continue after its timeout or abort. A result that is already on its way arrives within it. */
const gracePeriodMs = 50;

/** Queues runs in one worker, which it replaces when a run does not end. */
export class WorkerProgram implements Program {
  readonly #scriptUrl: string;
  readonly #program: PageMessage;
  #worker?: Worker;
  #disposeReason?: Error;
  #unsentJobs: Job[] = [];
  /** The worker is running the first one. */
  #sentJobs: Job[] = [];
  #hasWorkerStarted = false;
  #stderrChunks: Uint8Array[] = [];
  #timer?: ReturnType<typeof setTimeout>;

  /** The page holds `module`, so that its optimized code outlives a worker. */
  constructor(scriptUrl: string, module: WebAssembly.Module, executable: Executable) {
    this.#scriptUrl = scriptUrl;
    this.#program = { module, executable };
    this.#worker = this.#startWorker(); // early, to hide its startup; it runs nothing until `run` is called
  }

  run(stdin: Uint8Array, limits: RunLimits, signal?: AbortSignal): Promise<RunResult> {
    if (this.#disposeReason || signal?.aborted) return Promise.reject(this.#disposeReason ?? signal?.reason);
    const promise = new Promise<RunResult>((resolve, reject) => {
      const job: Job = { stdin: new Uint8Array(stdin), limits, signal, resolve, reject };
      if (this.#unsentJobs.push(job) === 1) queueMicrotask(() => this.#sendJobs());
    });
    return rejectOnAbort(promise, signal, () => {
      if (this.#sentJobs[0]?.signal === signal) this.#startTimer();
    });
  }

  dispose(): void {
    this.#disposeReason ??= new DOMException("the program was disposed", "AbortError");
    this.#rejectJobs(this.#disposeReason);
  }

  #sendJobs(): void {
    const jobs = this.#unsentJobs.splice(0).filter(({ signal }) => !signal?.aborted);
    if (jobs.length === 0) return;
    this.#worker ??= this.#startWorker();
    this.#worker.postMessage(jobs.map(({ stdin, limits }) => ({ stdin, limits })) satisfies PageMessage);
    if (this.#sentJobs.push(...jobs) === jobs.length) this.#startTimer();
  }

  #startWorker(): Worker {
    const worker = new Worker(this.#scriptUrl, { name: "program" });
    worker.onerror = ({ message }) => this.#rejectJobs(new Error(message || "the program's worker could not start"));
    worker.onmessage = ({ data }: MessageEvent<WorkerMessage>) => {
      if (worker === this.#worker) this.#handleMessage(data);
    };
    worker.postMessage(this.#program);
    return worker;
  }

  #handleMessage(message: WorkerMessage): void {
    if (message.kind === "stderr") {
      this.#stderrChunks.push(message.data);
    } else if (message.kind === "measure") {
      clearTimeout(this.#timer);
    } else {
      if (message.kind === "result") this.#sentJobs.shift()?.resolve(message.result);
      this.#hasWorkerStarted = true;
      this.#stderrChunks = [];
      this.#startTimer();
    }
  }

  #startTimer(): void {
    clearTimeout(this.#timer);
    const job = this.#sentJobs[0];
    if (!job || !this.#hasWorkerStarted) return;
    // With two timers, a page that was blocked handles the worker's messages before it terminates the worker.
    const startGracePeriod = (): void => {
      this.#timer = setTimeout(() => this.#terminateRun(job), gracePeriodMs);
    };
    this.#timer = setTimeout(startGracePeriod, job.signal?.aborted ? 0 : job.limits.timeMs);
  }

  #terminateRun({ resolve, limits }: Job): void {
    const [stdout, stderr] = [new Uint8Array(), concatBytes(this.#stderrChunks)];
    resolve({ outcome: "timeout", exitCode: 0, trapMessage: "", stdout, stderr, durationMs: limits.timeMs, memoryBytes: 0 });
    this.#unsentJobs.unshift(...this.#stopWorker().slice(1));
    // The caller may abort the remaining runs when it sees the timeout.
    setTimeout(() => this.#sendJobs());
  }

  #rejectJobs(reason: Error): void {
    for (const job of [...this.#stopWorker(), ...this.#unsentJobs.splice(0)]) job.reject(reason);
  }

  /** Returns the jobs that the worker had not finished. */
  #stopWorker(): Job[] {
    clearTimeout(this.#timer);
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#hasWorkerStarted = false;
    return this.#sentJobs.splice(0);
  }
}
