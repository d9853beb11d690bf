import { type Fd, WASI } from "@bjorn3/browser_wasi_shim";
import type { Executable } from "../compiler/build.ts";
import { stackBytes } from "../compiler/flags.ts";
import { pageBytes } from "../compiler/static-arrays.ts";
import { StackSwitcher } from "./stack-switching.ts";

/** The values of support/status.h. */
const statuses = ["none", "out-of-memory", "aborted", "thrown", "long-overflow"] as const;
export type Status = (typeof statuses)[number];

/** What support/process.c and the linker export. */
type ProcessExports = {
  memory: WebAssembly.Memory;
  __stack_pointer: WebAssembly.Global;
  __heap_base: WebAssembly.Global;
  stackLimit?: WebAssembly.Global;
  framesLeft?: WebAssembly.Global;
  _start(): void;
  prepare(heapLimitBytes: number): void;
  getStatus(): number;
  scanPages(address: number, stride: number, pageCount: number, maxGap: number, clears: boolean): number;
};

const wasmPageBytes = 65536;
/** Up to this size, clearing a memory is faster than allocating and collecting a new one. */
const maxReusedBytes = 16 << 20;
/** A leaf function may use this much below the stack pointer. */
const redZoneBytes = 128;
const unlimited = 2 ** 30;

/** One instance of a program, whose only imports are WASI functions on a virtual file system. */
export class Process {
  readonly #executable: Executable;
  readonly #wasi = new WASI(["solution"], [], [], { debug: false });
  readonly #exports: ProcessExports;
  readonly #switcher?: StackSwitcher;
  readonly #initialData: Uint8Array;
  readonly #initialBytes: number;
  #stackStart = 0;
  #stackEnd = stackBytes;

  /** With `largeStackBytes`, the module must have call wrappers. */
  constructor(module: WebAssembly.Module, executable: Executable, largeStackBytes = 0) {
    this.#executable = executable;
    if (largeStackBytes > 0) this.#switcher = new StackSwitcher();
    const imports = { ...this.#wasi.wasiImport, sched_yield: this.#switcher?.yieldImport ?? (() => 0) };
    const exports = new WebAssembly.Instance(module, { wasi_snapshot_preview1: imports }).exports as ProcessExports;
    this.#exports = exports;
    this.#wasi.inst = { exports };
    this.#initialBytes = this.#memoryBytes;
    this.#initialData = new Uint8Array(exports.memory.buffer.slice(executable.dataAddress, exports.__heap_base.value >>> 0));
    if (exports.stackLimit) {
      exports.memory.grow(Math.ceil(largeStackBytes / wasmPageBytes));
      this.#stackStart = this.#initialBytes + wasmPageBytes;
      this.#stackEnd = this.#memoryBytes;
      exports.stackLimit.value = this.#stackStart;
    }
  }

  get #memoryBytes(): number {
    return this.#exports.memory.buffer.byteLength;
  }

  /** A memory that has grown is never reused: an access out of bounds would then depend on earlier runs. */
  get isReusable(): boolean {
    return this.#memoryBytes === this.#initialBytes && this.#initialBytes <= maxReusedBytes;
  }

  /** Throws WASIProcExit for a non-zero exit status, and whatever else ended the program. */
  async run(descriptors: Fd[], heapLimitBytes: number): Promise<void> {
    this.#wasi.fds = descriptors;
    this.#exports.__stack_pointer.value = this.#stackEnd;
    if (this.#exports.framesLeft) this.#exports.framesLeft.value = unlimited;
    this.#exports.prepare(heapLimitBytes);
    if (this.#switcher) await this.#switcher.start(this.#exports as WebAssembly.Exports);
    else this.#exports._start();
  }

  /** Call it once after each run, before `measureAndReset`. */
  inspect(): { status: Status; hasStackOverflow: boolean } {
    const { __stack_pointer, stackLimit, framesLeft } = this.#exports;
    const stackPointer = __stack_pointer.value >>> 0;
    // The wrappers also guard the runtime's own exports.
    if (stackLimit) stackLimit.value = 0;
    if (framesLeft) framesLeft.value = unlimited;
    return {
      status: statuses[this.#exports.getStatus()] ?? "none",
      hasStackOverflow: stackPointer < this.#stackStart + redZoneBytes || stackPointer > this.#stackEnd,
    };
  }

  /**
   * Returns the size of the non-zero pages, and restores a reusable instance to its initial state. Reading a page of a
   * new memory causes a page fault, so with `allowsEstimate` only the used prefix of each array is counted there.
   */
  measureAndReset(allowsEstimate: boolean): number {
    const { arrayAddresses, dataAddress } = this.#executable;
    const scan = (start: number, end: number, maxGap: number): number => {
      const [first, last] = [Math.floor(start / pageBytes), Math.floor(end / pageBytes)];
      const address = (first < last ? first : first - 1) * pageBytes;
      const stride = Math.sign(last - first) * pageBytes;
      return pageBytes * this.#exports.scanPages(address, stride, Math.abs(last - first), maxGap, this.isReusable);
    };
    if (this.isReusable) {
      const usedBytes = scan(0, this.#initialBytes, unlimited);
      new Uint8Array(this.#exports.memory.buffer).set(this.#initialData, dataAddress);
      return usedBytes;
    }
    const maxGap = allowsEstimate ? 2 : unlimited;
    const starts = [...arrayAddresses, dataAddress];
    const regions = starts.map((start, index) => scan(start, starts[index + 1] ?? this.#initialBytes, maxGap));
    const grownStart = Math.max(this.#initialBytes, this.#stackEnd);
    // A stack has no gap larger than one frame.
    const stack = scan(this.#stackEnd, this.#stackStart, Math.min(maxGap, (16 << 20) / pageBytes));
    return regions.reduce((sum, bytes) => sum + bytes, stack + scan(grownStart, this.#memoryBytes, maxGap));
  }
}
