import { expose } from "comlink";
import { parseTar } from "nanotar";
import { type BuildResult, buildExecutable } from "./compiler/build.ts";
import { Llvm } from "./compiler/llvm.ts";

let llvm: Llvm;

const compilerWorker = {
  /** `sysroot` is a tar archive. */
  initialize(module: WebAssembly.Module, sysroot: ArrayBuffer): void {
    llvm = new Llvm(module);
    for (const { name, data } of parseTar(sysroot)) llvm.writeFile(name, data ?? "");
  },

  build: (source: Uint8Array, isChecked: boolean): Promise<BuildResult> => buildExecutable(llvm, source, isChecked),
};

export type CompilerWorker = typeof compilerWorker;

expose(compilerWorker);
