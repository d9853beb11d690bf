// A worker's native stack holds about 7,000 frames. With JSPI, each call through `promising` gets a stack of its own.

interface Jspi {
  Suspending: new (callback: () => Promise<number>) => WebAssembly.ImportValue;
  promising: (exported: unknown) => () => Promise<void>;
}

/** What call-wrappers.ts adds to a program's exports, besides the resume functions. */
interface WrapperExports extends WebAssembly.Exports {
  framesLeft: WebAssembly.Global;
  pendingCall: WebAssembly.Global;
}

const jspi = "Suspending" in WebAssembly ? (WebAssembly as unknown as Jspi) : undefined;

const framesPerStack = 1024;
/** A function at the end of a stack would switch for each of its calls, so each return extends the stack a little. */
const extensionFrames = 32;
const maxExtensionCount = 16;
const maxStackCount = 1024;

export class RecursionLimitError extends Error {
  constructor() {
    super(`stack overflow: more than ${framesPerStack * maxStackCount} nested calls`);
  }
}

/** Runs one instance of a program that has call wrappers. Without JSPI it uses only the worker's own stack. */
export class StackSwitcher {
  /** The import that stands for sched_yield. */
  readonly yieldImport = jspi ? new jspi.Suspending(() => this.#switchStack()) : () => 0;
  #exports?: WrapperExports;
  /** For each stack in use, how often it was extended. */
  readonly #extensionCounts: number[] = [0];

  async start(exports: WebAssembly.Exports): Promise<void> {
    this.#exports = exports as WrapperExports;
    this.#exports.framesLeft.value = jspi ? framesPerStack : 2 ** 30;
    await (jspi ? jspi.promising(exports._start) : (exports._start as () => void))();
  }

  async #switchStack(): Promise<number> {
    const exports = this.#exports;
    if (!jspi || !exports?.pendingCall.value) return 0;
    const resume = jspi.promising(exports[`resume${exports.pendingCall.value}`]);
    exports.pendingCall.value = 0;
    if (this.#extensionCounts.push(0) > maxStackCount) throw new RecursionLimitError();
    await undefined; // suspends the current stack
    exports.framesLeft.value = framesPerStack;
    await resume();
    this.#extensionCounts.pop();
    const extensionCount = (this.#extensionCounts.pop() ?? 0) + 1;
    this.#extensionCounts.push(extensionCount);
    exports.framesLeft.value = extensionCount <= maxExtensionCount ? extensionFrames : -1;
    return 0;
  }
}
