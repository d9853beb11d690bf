import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { createTar, parseTar } from "nanotar";
import {
  clangCommand,
  getCxxFlags,
  libraries,
  precompiledHeaderPath,
  precompiledStandard,
} from "../../src/toolchain/compiler/flags.ts";
import { Llvm } from "../../src/toolchain/compiler/llvm.ts";
import { patchHeaders } from "./patches.ts";

const includedPathPattern =
  /^include\/(?:c\+\+\/v1\/(?!__cxx03)|wasm32-wasip1\/|(?:__std|__float|std|float|limits|inttypes|wasm_simd)\w*\.h$)/;

const isShipped = (path: string): boolean =>
  includedPathPattern.test(path) || path.endsWith("/crt1-command.o") || libraries.some((name) => path.endsWith(`/lib${name}.a`));

/** Returns the paths of the files under `directory`, relative to it. */
export const listFiles = (directory: string): string[] =>
  readdirSync(directory, { recursive: true, encoding: "utf8" })
    .filter((path) => statSync(join(directory, path)).isFile())
    .sort();

/** Returns a tar archive of the patched headers, the libraries, the runtime support and the precompiled header. */
export async function buildSysroot(packageDirectory: string, supportDirectory: string): Promise<Uint8Array> {
  const files = new Map<string, Uint8Array>();
  for (const { name, data } of parseTar(new Uint8Array(readFileSync(join(packageDirectory, "llvm-resources.tar"))))) {
    if (data && isShipped(name)) files.set(`usr/${name}`, data);
  }
  patchHeaders(files);

  const llvm = new Llvm(await WebAssembly.compile(readFileSync(join(packageDirectory, "llvm.core.wasm"))));
  for (const path of listFiles(supportDirectory)) {
    const data = readFileSync(join(supportDirectory, path));
    if (path.startsWith("include")) files.set(`usr/${path}`, data);
    else llvm.writeFile(path, data);
  }
  for (const [path, data] of files) llvm.writeFile(path, data);

  const compileFile = async (outputPath: string, flags: string[]): Promise<void> => {
    const { succeeded, log } = await llvm.runTool([...clangCommand, "-O2", "-o", "output", ...flags]);
    if (!succeeded) throw new Error(`cannot build ${outputPath}:\n${log}`);
    files.set(outputPath, llvm.takeFile("output"));
  };
  for (const name of ["process", "format", "sanitizer"]) {
    // scanPages reads from address 0.
    const flags = ["-std=gnu23", "-Wall", "-Werror", "-fno-delete-null-pointer-checks", "-emit-obj"];
    await compileFile(`usr/lib/${name}.o`, [...flags, `${name}.c`]);
  }
  const cxxFlags = getCxxFlags(precompiledStandard);
  const headerFlags = ["-emit-pch", "-fpch-instantiate-templates", "-fno-pch-timestamp", "-x", "c++-header"];
  await compileFile(precompiledHeaderPath, [...cxxFlags, ...headerFlags, "/usr/include/chokepoint/precompiled.h"]);
  llvm.writeFile(precompiledHeaderPath, files.get(precompiledHeaderPath) ?? "");
  await compileFile("usr/lib/streams.o", [...cxxFlags, "-include-pch", precompiledHeaderPath, "-emit-obj", "streams.cpp"]);
  return createTar(Array.from(files, ([name, data]) => ({ name, data, attrs: { mtime: 0 } })));
}
