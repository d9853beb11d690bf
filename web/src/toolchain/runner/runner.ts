import { WASIProcExit } from "@bjorn3/browser_wasi_shim";
import type { Executable } from "../compiler/build.ts";
import type { RunLimits, RunOutcome, RunResult } from "../types.ts";
import { addCallWrappers } from "./call-wrappers.ts";
import { FileSystem, OutputLimitError } from "./file-system.ts";
import { Process, type Status } from "./process.ts";

/** Lets the page time a run, since a worker cannot interrupt itself. */
export interface RunListener {
  /** The run starts again, with a large stack. */
  onRestart(): void;
  /** The program has ended, and a slow measurement of its memory follows. */
  onMeasure(): void;
  onStderr(data: Uint8Array): void;
}

type Ending = Pick<RunResult, "outcome" | "exitCode" | "trapMessage">;

/** A shorter run cannot have written more than a few tens of MiB. */
const maxEstimatedRunMs = 5;
const maxLargeStackBytes = 1 << 30;

const createEnding = (outcome: RunOutcome, trapMessage = ""): Ending => ({ outcome, exitCode: 0, trapMessage });

/** Firefox throws its own InternalError, and the other browsers a RangeError. */
const isCallStackError = (error: unknown): boolean =>
  error instanceof Error && /call stack|too much recursion/i.test(error.message);

function classifyError(error: unknown, status: Status, hasStackOverflow: boolean, hasCatch: boolean): Ending {
  if (error === undefined) return createEnding("exited");
  if (error instanceof WASIProcExit) return { ...createEnding("exited"), exitCode: error.code };
  if (error instanceof OutputLimitError) return createEnding("output-limit");
  if (isCallStackError(error)) return createEnding("call-stack-exhausted");
  if (hasStackOverflow) return createEnding("trapped", "stack overflow");
  if (status === "out-of-memory") return createEnding("memory-limit");
  if (status === "long-overflow") return createEnding("unsupported", "overflow of a 32-bit long or pointer difference");
  // The compiled part of libc++ aborts where it would throw.
  if ((status === "thrown" || status === "aborted") && hasCatch)
    return createEnding("unsupported", "C++ exceptions cannot be caught");
  if (status === "thrown") return createEnding("trapped", "uncaught exception");
  if (status === "aborted") return createEnding("trapped", "abort() called");
  return createEnding("trapped", error instanceof Error ? error.message : String(error));
}

/** Runs one program, one input at a time. No state passes from one run to the next. */
export class Runner {
  readonly #module: WebAssembly.Module;
  readonly #executable: Executable;
  readonly #listener: RunListener;
  #wrappedModule?: WebAssembly.Module;
  #reusableProcess?: Process;

  constructor(module: WebAssembly.Module, executable: Executable, listener: RunListener) {
    this.#module = module;
    this.#executable = executable;
    this.#listener = listener;
  }

  /** A large stack makes an instance expensive and every call slower, so it is used only after the small one overflows. */
  async run(stdin: Uint8Array, limits: RunLimits): Promise<RunResult> {
    const first = await this.#attempt(stdin, limits, false);
    if (!first.needsLargeStack) return first.result;
    this.#listener.onRestart();
    return (await this.#attempt(stdin, limits, true)).result;
  }

  #createProcess(limits: RunLimits, usesLargeStack: boolean): Process {
    if (!usesLargeStack) return this.#reusableProcess ?? new Process(this.#module, this.#executable);
    this.#wrappedModule ??= new WebAssembly.Module(addCallWrappers(this.#executable.wasm));
    return new Process(this.#wrappedModule, this.#executable, Math.min(limits.memoryBytes + (1 << 20), maxLargeStackBytes));
  }

  async #attempt(
    stdin: Uint8Array,
    limits: RunLimits,
    usesLargeStack: boolean,
  ): Promise<{ result: RunResult; needsLargeStack: boolean }> {
    const files = new FileSystem(stdin, limits.outputBytes, limits.keepStderrOnTimeout ? this.#listener.onStderr : undefined);
    const createResult = (ending: Ending, durationMs: number, memoryBytes: number): RunResult => ({
      ...ending,
      stdout: files.getOutput(),
      stderr: files.getStderr(),
      durationMs,
      memoryBytes,
    });
    let process: Process;
    try {
      process = this.#createProcess(limits, usesLargeStack);
    } catch (error) {
      return { result: createResult(createEnding("unsupported", String(error)), 0, 0), needsLargeStack: false };
    }

    // Reserved memory is not used memory, so the heap may grow past the limit.
    const heapLimitBytes = Math.min(Math.max(2 * limits.memoryBytes, 1 << 30), 3 * 2 ** 30);
    const startTime = performance.now();
    const error: unknown = await process.run(files.descriptors, heapLimitBytes).catch((cause: unknown) => cause);
    const durationMs = performance.now() - startTime;

    const { status, hasStackOverflow } = process.inspect();
    const isEstimate = durationMs < maxEstimatedRunMs;
    if (!isEstimate) this.#listener.onMeasure();
    const memoryBytes = process.measureAndReset(isEstimate);
    if (!usesLargeStack) this.#reusableProcess = process.isReusable ? process : undefined;

    let ending = classifyError(error, status, hasStackOverflow, this.#executable.hasCatch);
    const needsLargeStack = ending.outcome === "call-stack-exhausted" || hasStackOverflow;
    if (memoryBytes > limits.memoryBytes && !needsLargeStack) ending = createEnding("memory-limit");
    else if (durationMs > limits.timeMs && ending.outcome === "exited") ending = createEnding("timeout");
    return { result: createResult(ending, durationMs, memoryBytes), needsLargeStack };
  }
}
