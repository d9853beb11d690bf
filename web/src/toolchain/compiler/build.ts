import {
  checkedFlags,
  clangCommand,
  getCxxFlags,
  libraries,
  linkCommand,
  precompiledHeaderPath,
  precompiledStandard,
  type Standard,
  stackBytes,
  streamLinkFlags,
} from "./flags.ts";
import type { Llvm, ToolResult } from "./llvm.ts";
import {
  decodeBytes,
  encodeBytes,
  findElementAddressLines,
  hasToken,
  repairRejectedLines,
  reverseArgumentOrder,
  widenLong,
} from "./source.ts";
import { relocateStaticArrays } from "./static-arrays.ts";

/** A linked program. Its memory holds the stack, the static arrays, the other data and the heap, in that order. */
export interface Executable {
  wasm: Uint8Array<ArrayBuffer>;
  arrayAddresses: number[];
  dataAddress: number;
  /** Whether the source has a handler, which a thrown exception might have reached. */
  hasCatch: boolean;
}

export interface BuildResult {
  executable: Executable | null;
  log: string;
  hasNarrowLong: boolean;
}

interface Dialect {
  standard: Standard;
  /** The precompiled header declares the whole standard library, whatever the program includes. */
  isPrecompiled: boolean;
}

const defaultDialect: Dialect = { standard: precompiledStandard, isPrecompiled: true };
const nameConflictPattern =
  /error: (?:reference to '\w+' is ambiguous|redefinition of|call to '\w+' is ambiguous|functions that differ)/;
const cxx20Pattern =
  /error: .*(?:'(?:ranges|views|concept|requires|consteval|constinit|span|ssize|contains|starts_with|ends_with|erase|erase_if|popcount|count[lr]_\w+|bit_\w+|has_single_bit|midpoint|numbers|identity|integral|\w+_ordering|operator<=)'|'auto' not allowed in function prototype)/;

/** Returns the other dialects in which a program might build, judging from the errors in `log`. */
function suggestDialects(source: string, log: string): Dialect[] {
  const standards: Standard[] = [];
  if (cxx20Pattern.test(log)) standards.push("gnu++20");
  if (nameConflictPattern.test(log) && log.includes("/usr/include/"))
    standards.push(...(source.includes("stdc++.h") ? [] : [precompiledStandard]), "gnu++14");
  return standards.map((standard) => ({ standard, isPrecompiled: false }));
}

const emulateNative = (source: string): string => reverseArgumentOrder(widenLong(source));

/** Writes the optimized IR to solution.ll. */
function translateSource(llvm: Llvm, source: string, dialect: Dialect, isChecked: boolean): Promise<ToolResult> {
  const addressConditions = findElementAddressLines(source).map((line) => ` || __line == ${line}`);
  llvm.writeFile("solution.cpp", encodeBytes(source));
  llvm.writeFile(
    "configuration.h",
    `#include <chokepoint/prelude.h>
    inline bool __is_checked_build() { return ${isChecked}; }
    inline bool __takes_element_address(int __line) { return false${addressConditions.join("")}; }\n`,
  );
  return llvm.runTool([
    ...clangCommand,
    ...getCxxFlags(dialect.standard),
    ...(isChecked ? checkedFlags : ["-O2"]),
    ...(dialect.isPrecompiled ? ["-include-pch", `/${precompiledHeaderPath}`, "-fno-validate-pch"] : []),
    ...["-include", "/configuration.h", "-emit-llvm", "-o", "solution.ll", "solution.cpp"],
  ]);
}

/** Tries the rewrites and dialects that the errors call for. After a failure, the log is about the source without `emulateNative`. */
async function translateWithFallbacks(
  llvm: Llvm,
  original: string,
  isChecked: boolean,
): Promise<ToolResult & { hasNarrowLong: boolean }> {
  let source = original;
  const translateRepairing = async (dialect: Dialect, rewrite: (source: string) => string): Promise<ToolResult> => {
    const result = await translateSource(llvm, rewrite(source), dialect, isChecked);
    const repaired = repairRejectedLines(source, result.log);
    if (repaired === source) return result;
    source = repaired;
    return translateSource(llvm, rewrite(source), dialect, isChecked);
  };

  let result = await translateRepairing(defaultDialect, emulateNative);
  let closestDialect = defaultDialect;
  for (const dialect of result.succeeded ? [] : suggestDialects(source, result.log)) {
    const alternative = await translateRepairing(dialect, emulateNative);
    if (alternative.succeeded || countErrors(alternative) < countErrors(result))
      [result, closestDialect] = [alternative, dialect];
    if (result.succeeded) break;
  }
  if (result.succeeded || emulateNative(source) === source) return { ...result, hasNarrowLong: false };
  result = await translateRepairing(closestDialect, (text) => text);
  return { ...result, hasNarrowLong: result.succeeded && widenLong(source) !== source };
}

const countErrors = ({ log }: ToolResult): number => log.split(" error: ").length;

export async function buildExecutable(llvm: Llvm, sourceBytes: Uint8Array, isChecked: boolean): Promise<BuildResult> {
  const source = decodeBytes(sourceBytes);
  const { succeeded, log, hasNarrowLong } = await translateWithFallbacks(llvm, source, isChecked);
  if (!succeeded) return { executable: null, log, hasNarrowLong };

  const { ir, addresses, endAddress } = relocateStaticArrays(new TextDecoder().decode(llvm.takeFile("solution.ll")), stackBytes);
  // With external linkage, a variable such as `int close` would replace the function that libc calls.
  llvm.writeFile("relocated.ll", ir.replace(/^(@\w+) = hidden ((?:\w+ )?global )/gm, "$1 = internal $2"));
  const usesStreams = /@_ZNSt3__2(?:3cin|4cout)E/.test(ir);
  for (const commandLine of [
    [...clangCommand, "-O2", "-disable-llvm-passes", "-emit-obj", "-o", "solution.o", "relocated.ll"],
    [
      ...linkCommand,
      ...(usesStreams ? streamLinkFlags : []),
      ...[`--global-base=${endAddress}`, "-o", "solution.wasm", "solution.o"],
      ...libraries.map((name) => `-l${name}`),
    ],
  ]) {
    const result = await llvm.runTool(commandLine);
    if (!result.succeeded) return { executable: null, log: log + result.log, hasNarrowLong };
  }
  const wasm = llvm.takeFile("solution.wasm");
  const executable = { wasm, arrayAddresses: addresses, dataAddress: endAddress, hasCatch: hasToken(source, /^catch$/) };
  return { executable, log, hasNarrowLong };
}
