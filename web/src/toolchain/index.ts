// Compiles and runs C++ in workers. Load this module with import(), on the page's own thread.
import { compiler, sysroot } from "virtual:toolchain-assets";
import { createWorkerScriptLoader } from "../engine/assets.ts";
import compilerWorkerUrl from "./compiler.worker.ts?worker&url";
import { areCached, evictOthers, loadAsset } from "./download.ts";
import programWorkerUrl from "./program.worker.ts?worker&url";
import { WorkerToolchain } from "./toolchain.ts";
import type { DownloadProgressCallback, Toolchain } from "./types.ts";

export type * from "./types.ts";

export const toolchainDownloadBytes: number = compiler.byteCount + sysroot.byteCount;

const loadCompilerScript = createWorkerScriptLoader(compilerWorkerUrl);
const loadProgramScript = createWorkerScriptLoader(programWorkerUrl);
let loadedToolchain: Toolchain | undefined;

/** Reports whether `loadToolchain` needs no large download. */
export const isToolchainCached = async (): Promise<boolean> => loadedToolchain !== undefined || areCached([compiler, sysroot]);

/** Rejects with a LocalizedError if a download fails. A later call downloads only what is still missing. */
export async function loadToolchain(onProgress: DownloadProgressCallback, signal?: AbortSignal): Promise<Toolchain> {
  if (loadedToolchain) return loadedToolchain;
  const failure = new AbortController();
  const downloadSignal = AbortSignal.any(signal ? [signal, failure.signal] : [failure.signal]);
  let loadedBytes = 0;
  const onBytes = (byteCount: number): void => {
    loadedBytes += byteCount;
    if (!downloadSignal.aborted) onProgress(loadedBytes, toolchainDownloadBytes);
  };
  onBytes(0);
  await evictOthers([compiler, sysroot]);
  const [module, archive, compilerScriptUrl, programScriptUrl] = await Promise.all([
    loadAsset(compiler, onBytes, downloadSignal).then((bytes) => WebAssembly.compile(bytes)),
    loadAsset(sysroot, onBytes, downloadSignal),
    loadCompilerScript(),
    loadProgramScript(),
  ]).finally(() => failure.abort());
  loadedToolchain ??= new WorkerToolchain({ module, sysroot: archive, compilerScriptUrl, programScriptUrl });
  signal?.throwIfAborted();
  return loadedToolchain;
}
