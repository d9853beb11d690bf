import { expose, transfer } from "comlink";
import "../../generated/wasm_exec.js";
import type { DiagnosticInfo } from "../../generated/protocol.ts";
import type { Bytes } from "../util/blob.ts";
import type { GoLocale } from "./locale.ts";

/** What wasm/playground returns from an export: a value with optional bytes, a diagnostic, or a Go panic. */
interface Reply {
  value?: unknown;
  bytes?: Bytes;
  diagnostic?: DiagnosticInfo;
  panic?: string;
  /** The call's Blob could not be read, as when its file has changed on disk. */
  isUnreadable?: boolean;
  /** The content of the File that the call has read, so that the page need not read it again. */
  fileContent?: Bytes;
}

export type ProgressCallback = (phase: string, fraction: number) => void;

declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };
declare const Go: new () => { importObject: WebAssembly.Imports; run(instance: WebAssembly.Instance): Promise<void> };
declare const chokepoint: Record<
  string,
  (
    request: unknown,
    bytes: Bytes | undefined,
    onProgress: ProgressCallback,
    locale?: GoLocale,
    port?: MessagePort,
  ) => Reply | Promise<Reply> | undefined
>;

let reportProgress: ProgressCallback;
let runtimeExit: Promise<undefined>;

/** Acquires a Web Lock for the worker's lifetime and returns its name. Its release is the only signal of termination. */
async function acquireLifetimeLock(): Promise<string> {
  const name = crypto.randomUUID();
  return new Promise((resolve, reject) => {
    navigator.locks.request(name, () => new Promise(() => resolve(name))).catch(reject);
  });
}

/** Returns undefined if `blob` is unreadable. A synchronous read preserves the order of calls. */
function readBlob(blob: Blob): Bytes | undefined {
  try {
    return new Uint8Array(new FileReaderSync().readAsArrayBuffer(blob));
  } catch {
    return undefined;
  }
}

const api = {
  async startRuntime(module: WebAssembly.Module, onProgress: ProgressCallback): Promise<string | undefined> {
    reportProgress = onProgress;
    const go = new Go();
    runtimeExit = go.run(await WebAssembly.instantiate(module, go.importObject)).then(() => undefined);
    return acquireLifetimeLock().catch(() => undefined); // Web Locks need a secure context
  },

  /** Returns undefined if the Go runtime exits during the call. */
  async callExport(
    name: string,
    request: unknown,
    data?: Bytes | Blob,
    locale?: GoLocale,
    port?: MessagePort,
  ): Promise<Reply | undefined> {
    const bytes = data instanceof Blob ? readBlob(data) : data;
    if (data && !bytes) return { isUnreadable: true };
    const result = chokepoint[name]?.(request, bytes, reportProgress, locale, port);
    const reply = result instanceof Promise ? await Promise.race([result, runtimeExit]) : result;
    if (!reply) return undefined;
    if (data instanceof File) reply.fileContent = bytes;
    const buffers = [reply.bytes, reply.fileContent].flatMap((array) => array?.buffer ?? []);
    return transfer(reply, buffers);
  },
};

export type GoWorker = typeof api;
expose(api);
