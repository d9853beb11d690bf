export interface RunLimits {
  /** Wall-clock time. The caller adds any allowance for WebAssembly being slower than native code. */
  timeMs: number;
  memoryBytes: number;
  outputBytes: number;
  /** Keeps the start of standard error when the program is terminated for its time. Each write then costs a message. */
  keepStderrOnTimeout?: boolean;
}

/**
 * Two outcomes say nothing about the program. "call-stack-exhausted": its recursion is too deep for a browser without
 * JSPI. "unsupported": the browser could not allocate its memory, it threw an exception that it might have caught,
 * or a 32-bit long overflowed.
 */
export type RunOutcome =
  "exited" | "trapped" | "timeout" | "memory-limit" | "output-limit" | "call-stack-exhausted" | "unsupported";

export interface RunResult {
  outcome: RunOutcome;
  exitCode: number;
  /** The cause of "trapped" or "unsupported". */
  trapMessage: string;
  stdout: Uint8Array<ArrayBuffer>;
  stderr: Uint8Array<ArrayBuffer>;
  durationMs: number;
  /** The size of the non-zero 4 KiB pages. */
  memoryBytes: number;
}

export interface Program {
  /**
   * Runs the program from its initial state. Calls are queued, each is timed from its own start, and those of one task
   * travel in one message. Aborting `signal` rejects with its reason.
   */
  run(stdin: Uint8Array, limits: RunLimits, signal?: AbortSignal): Promise<RunResult>;
  /** Terminates the worker, and rejects pending and later runs. */
  dispose(): void;
}

export interface CompileOptions {
  /** Reports undefined behavior on standard error in UBSan's format, and then exits with status 1. */
  checked: boolean;
}

export interface CompileResult {
  program: Program | null;
  /** The output of Clang and LLD. The source file is named solution.cpp. */
  log: string;
  timedOut: boolean;
  /** The source uses `long` or `size_t`, and built only with their 32-bit width, so a failure may not be its fault. */
  hasNarrowLong: boolean;
}

export interface Toolchain {
  /** Calls are queued. Aborting `signal` rejects with its reason. */
  compile(source: Uint8Array, options: CompileOptions, signal?: AbortSignal): Promise<CompileResult>;
  /** Compiles a small program in the background, once, which makes the next compilation faster. */
  warmUp(): void;
}

export type DownloadProgressCallback = (loadedBytes: number, totalBytes: number) => void;
