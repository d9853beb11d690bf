import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";

const web = join(import.meta.dirname, "../..");

/** Builds the toolchain alone into `directory`, with an empty page that has the site's Content-Security-Policy. */
export async function buildToolchainPage(directory) {
  const rolldownOptions = {
    input: join(web, "src/toolchain/index.ts"),
    preserveEntrySignatures: "strict",
    output: { entryFileNames: "toolchain.js" },
  };
  await build({ root: web, publicDir: false, build: { outDir: directory, rolldownOptions } });
  const [policy] = readFileSync(join(web, "index.html"), "utf8").match(/<meta http-equiv.*>/);
  writeFileSync(join(directory, "index.html"), `<!doctype html>${policy}`);
}

export const readFixture = (name) => readFileSync(join(web, "test/fixtures/toolchain", name), "latin1");

/** Compiles `source`, which has one character for each byte, and keeps the program in the page. */
export const compileSource = (page, source, checked = false) =>
  page.evaluate(
    async ([source, checked]) => {
      const toolchain = await (await import("./toolchain.js")).loadToolchain(() => {});
      const bytes = Uint8Array.from(source, (character) => character.charCodeAt(0));
      const { program, ...result } = await toolchain.compile(bytes, { checked });
      globalThis.program?.dispose();
      globalThis.program = program;
      return { ...result, succeeded: program !== null };
    },
    [source, checked],
  );

/** Queues every input at once, and returns the results with their outputs as text. */
export const runInputs = (page, inputs, limits = {}) =>
  page.evaluate(
    ([inputs, limits]) =>
      Promise.all(
        inputs.map(async (input) => {
          const result = await globalThis.program.run(new TextEncoder().encode(input), limits);
          return { ...result, stdout: new TextDecoder().decode(result.stdout), stderr: new TextDecoder().decode(result.stderr) };
        }),
      ),
    [inputs, { timeMs: 30_000, memoryBytes: 512 << 20, outputBytes: 1 << 20, ...limits }],
  );
