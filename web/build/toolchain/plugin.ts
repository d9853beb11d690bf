import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import type { Plugin } from "vite";
import { buildSysroot, listFiles } from "./sysroot.ts";

const moduleId = "virtual:toolchain-assets";
const packageDirectory = "node_modules/@yowasp/clang/gen";
const supportDirectory = "src/toolchain/support";
const cacheDirectory = "../.cache/toolchain";
/** The largest file that Cloudflare serves. */
const maxFileBytes = 25 * 2 ** 20;

/**
 * Returns the path of the gzipped result of `build`, which is cached until one of `inputPaths` changes. The extension
 * is not .gz, for which some hosts send a Content-Encoding.
 */
async function buildCached(name: string, inputPaths: string[], build: () => Promise<Uint8Array>): Promise<string> {
  const hash = createHash("sha256");
  for (const path of inputPaths) hash.update(readFileSync(path));
  const directory = resolve(cacheDirectory, hash.digest("hex").slice(0, 16));
  const path = join(directory, `${name}.bin`);
  if (!existsSync(path)) {
    const compressed = gzipSync(await build());
    if (compressed.length > maxFileBytes) throw new Error(`${name} has ${compressed.length} bytes; the limit is ${maxFileBytes}`);
    mkdirSync(directory, { recursive: true });
    writeFileSync(`${path}.partial`, compressed);
    renameSync(`${path}.partial`, path);
  }
  return path;
}

/** Builds the compiler's two files, and returns their paths. The working directory must be web/. */
export async function buildToolchainAssets(): Promise<{ compiler: string; sysroot: string }> {
  const manifestPath = join(packageDirectory, "../package.json");
  const sysrootInputs = [
    manifestPath,
    ...["build/toolchain/sysroot.ts", "build/toolchain/patches.ts", "src/toolchain/compiler/flags.ts"],
    ...listFiles(supportDirectory).map((path) => join(supportDirectory, path)),
  ];
  return {
    compiler: await buildCached("clang", [manifestPath], async () => readFileSync(join(packageDirectory, "llvm.core.wasm"))),
    sysroot: await buildCached("sysroot", sysrootInputs, () => buildSysroot(packageDirectory, supportDirectory)),
  };
}

/** Provides the module that src/toolchain/assets.d.ts declares. */
export function toolchainAssets(): Plugin {
  return {
    name: "toolchain-assets",
    resolveId: (id) => (id === moduleId ? `\0${moduleId}` : null),
    async load(id) {
      if (id !== `\0${moduleId}`) return null;
      return Object.entries(await buildToolchainAssets())
        .map(
          ([name, path]) => `import ${name}Url from ${JSON.stringify(`${path}?url`)};
            export const ${name} = { url: ${name}Url, byteCount: ${statSync(path).size} };`,
        )
        .join("\n");
    },
  };
}
