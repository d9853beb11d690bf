import { rejectOnAbort } from "../../toolchain/abort.ts";
import type { CompileResult, Toolchain } from "../../toolchain/index.ts";

/** The plain and the checked build of the last source code, finished or pending, so that each is compiled once. */
export function createBuildCache() {
  let sourceText: string | undefined;
  let controller = new AbortController();
  let builds = new Map<boolean, Promise<CompileResult>>();

  /** Also aborts the pending builds. */
  function disposeBuilds(): void {
    controller.abort();
    for (const build of builds.values()) build.then(({ program }) => program?.dispose()).catch(() => {});
    controller = new AbortController();
    builds = new Map();
  }

  /** Aborting `signal` ends only this caller's wait. */
  function compileSource(toolchain: Toolchain, text: string, isChecked: boolean, signal: AbortSignal): Promise<CompileResult> {
    signal.throwIfAborted();
    if (text !== sourceText) disposeBuilds();
    sourceText = text;
    const sourceBuilds = builds;
    const build =
      builds.get(isChecked) ?? toolchain.compile(new TextEncoder().encode(text), { checked: isChecked }, controller.signal);
    builds.set(isChecked, build);
    const evictBuild = (): boolean => sourceBuilds.delete(isChecked);
    build.then(({ timedOut }) => timedOut && evictBuild(), evictBuild);
    return rejectOnAbort(build, signal, () => {});
  }

  return { compileSource, disposeBuilds };
}
