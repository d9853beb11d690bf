import { ConsoleStdout, Directory, File, type Inode, OpenFile, PreopenDirectory, WASI } from "@bjorn3/browser_wasi_shim";

export interface ToolResult {
  succeeded: boolean;
  log: string;
}

/** Doubles its capacity. The shim's own class copies the whole file on each write, which takes quadratic time. */
class GrowableOpenFile extends OpenFile {
  // The caller copies the result, so the precompiled header need not be copied twice.
  override fd_pread(size: number, offset: bigint): { ret: number; data: Uint8Array } {
    return { ret: 0, data: this.file.data.subarray(Number(offset), Number(offset) + size) };
  }

  override fd_write(data: Uint8Array): { ret: number; nwritten: number } {
    const size = Number(this.file_pos) + data.length;
    let bytes = this.file.data;
    if (size > bytes.buffer.byteLength) {
      bytes = new Uint8Array(2 * size);
      bytes.set(this.file.data);
    }
    if (size > this.file.data.length) this.file.data = new Uint8Array(bytes.buffer, 0, size);
    return super.fd_write(data);
  }
}

class RootDirectory extends PreopenDirectory {
  override path_open(...parameters: Parameters<PreopenDirectory["path_open"]>): ReturnType<PreopenDirectory["path_open"]> {
    const { ret, fd_obj } = super.path_open(...parameters);
    return { ret, fd_obj: fd_obj instanceof OpenFile ? new GrowableOpenFile(fd_obj.file) : fd_obj };
  }
}

/** Clang and LLD, which are one WASI module, on a virtual file system. Paths have no leading slash. */
export class Llvm {
  readonly #module: WebAssembly.Module;
  readonly #root = new RootDirectory("/", new Map<string, Inode>());

  constructor(module: WebAssembly.Module) {
    this.#module = module;
  }

  writeFile(path: string, data: Uint8Array | string): void {
    const names = path.split("/");
    let { contents } = this.#root.dir;
    for (const name of names.slice(0, -1)) {
      if (!contents.has(name)) contents.set(name, new Directory(new Map()));
      contents = (contents.get(name) as Directory).contents;
    }
    const file = new File([]);
    file.data = typeof data === "string" ? new TextEncoder().encode(data) : data;
    contents.set(names.at(-1) ?? path, file);
  }

  /** Removes a file of the root directory, and returns its content. */
  takeFile(name: string): Uint8Array<ArrayBuffer> {
    const { contents } = this.#root.dir;
    const file = contents.get(name);
    if (!(file instanceof File)) throw new Error(`output file ${name} was not written`);
    contents.delete(name);
    return file.data.slice();
  }

  async runTool(commandLine: string[]): Promise<ToolResult> {
    // The shim cannot rename a temporary file onto an existing one.
    this.#root.dir.contents.delete(commandLine[commandLine.indexOf("-o") + 1] ?? "");
    const decoder = new TextDecoder();
    let log = "";
    const output = new ConsoleStdout((bytes) => {
      log += decoder.decode(bytes, { stream: true });
    });
    const wasi = new WASI(commandLine, [], [new OpenFile(new File([])), output, output, this.#root], { debug: false });
    const instance = await WebAssembly.instantiate(this.#module, { wasi_snapshot_preview1: wasi.wasiImport });
    const exitCode = wasi.start(instance as Parameters<WASI["start"]>[0]);
    return { succeeded: exitCode === 0, log };
  }
}
