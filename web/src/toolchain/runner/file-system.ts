import { Fd, File, OpenFile, PreopenDirectory, wasi } from "@bjorn3/browser_wasi_shim";

export class OutputLimitError extends Error {}

const maxStderrBytes = 1 << 16;

/** A file that can only be appended to. */
class OutputFile extends Fd {
  #buffer = new Uint8Array(0);
  size = 0;
  readonly #filterWrite: (data: Uint8Array, size: number) => Uint8Array;

  /** `filterWrite` returns the part of a write that is kept, or throws. */
  constructor(filterWrite: (data: Uint8Array, size: number) => Uint8Array) {
    super();
    this.#filterWrite = filterWrite;
  }

  getContent(): Uint8Array<ArrayBuffer> {
    return this.#buffer.slice(0, this.size);
  }

  override fd_fdstat_get(): { ret: number; fdstat: wasi.Fdstat } {
    return { ret: 0, fdstat: new wasi.Fdstat(wasi.FILETYPE_REGULAR_FILE, 0) };
  }

  override fd_write(data: Uint8Array): { ret: number; nwritten: number } {
    const kept = this.#filterWrite(data, this.size);
    if (this.size + kept.length > this.#buffer.length) {
      const larger = new Uint8Array(2 * (this.size + kept.length));
      larger.set(this.#buffer);
      this.#buffer = larger;
    }
    this.#buffer.set(kept, this.size);
    this.size += kept.length;
    return { ret: 0, nwritten: data.length };
  }
}

/** The files of one run. Every name that is opened for reading is the input, and every other is an output. */
export class FileSystem extends PreopenDirectory {
  readonly descriptors: Fd[];
  readonly #input = new File([]);
  readonly #stdout = this.#createOutput();
  readonly #stderr: OutputFile;
  readonly #namedOutputs = new Map<string, OutputFile>();
  #outputBytesLeft: number;

  constructor(stdin: Uint8Array, outputBytes: number, onStderr?: (data: Uint8Array) => void) {
    super("/", new Map());
    this.#input.data = stdin;
    this.#outputBytesLeft = outputBytes;
    this.#stderr = new OutputFile((data, size) => {
      const kept = data.subarray(0, maxStderrBytes - size);
      if (kept.length > 0) onStderr?.(kept);
      return kept;
    });
    this.descriptors = [new OpenFile(this.#input), this.#stdout, this.#stderr, this];
  }

  /** Returns standard output or, if that is empty, a file that the program wrote, preferably one named as an answer. */
  getOutput(): Uint8Array<ArrayBuffer> {
    const answers = [...this.#namedOutputs].filter(([name]) => /out|ans/i.test(name)).map(([, file]) => file);
    const candidates = [this.#stdout, ...answers, ...this.#namedOutputs.values()];
    return (candidates.find(({ size }) => size > 0) ?? this.#stdout).getContent();
  }

  getStderr(): Uint8Array<ArrayBuffer> {
    return this.#stderr.getContent();
  }

  override path_open(_lookupFlags: number, path: string, openFlags: number): { ret: number; fd_obj: Fd } {
    if (!(openFlags & wasi.OFLAGS_CREAT)) return { ret: 0, fd_obj: new OpenFile(this.#input) };
    const file = this.#namedOutputs.get(path) ?? this.#createOutput();
    if (openFlags & wasi.OFLAGS_TRUNC) file.size = 0;
    this.#namedOutputs.set(path, file);
    return { ret: 0, fd_obj: file };
  }

  #createOutput(): OutputFile {
    return new OutputFile((data) => {
      this.#outputBytesLeft -= data.length;
      if (this.#outputBytesLeft < 0) throw new OutputLimitError();
      return data;
    });
  }
}
