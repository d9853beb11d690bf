import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { widenLong } from "../src/toolchain/compiler/source.ts";
import { relocateStaticArrays } from "../src/toolchain/compiler/static-arrays.ts";
import { startServer } from "./support/server.js";
import { buildToolchainPage, compileSource, readFixture, runInputs } from "./support/toolchain.js";

// Debian's headless shell crashes on an out-of-bounds access that its signal handler should turn into a trap.
test.use({
  launchOptions: [
    ({ launchOptions }, use) =>
      use({ ...launchOptions, args: [...launchOptions.args, "--js-flags=--wasm-enforce-bounds-checks"] }),
    { scope: "worker" },
  ],
});

test("long is widened, but not in comments, strings, long long or long double", () => {
  const unchanged = 'long long a; long int long b; long double c = 1.0L; /* long */ puts("long 1L"); // long\n';
  expect(widenLong(unchanged)).toBe(unchanged);
  expect(widenLong("#define int long\nlong a = 1L << 0xFul; unsigned long int b = LONG_MAX + 1'000l;")).toBe(
    "#define int long long\nlong long a = 1LL << 0xFuLL; unsigned long long int b = LLONG_MAX + 1'000LL;",
  );
});

test("static arrays are laid out with the padding of their types", () => {
  const ir = `%"struct.a<b>" = type { i8, i64, <{ i8, i32 }> }
@first = internal global [1000 x %"struct.a<b>"] zeroinitializer, align 16
@second = global { [4096 x i8], fp128 } zeroinitializer, align 16
@small = global [4 x ptr] zeroinitializer, align 16
load ptr @first, ptr @second, ptr @small`;
  const result = relocateStaticArrays(ir, 4096);
  expect(result).toMatchObject({ addresses: [4096, 28096], endAddress: 32768 });
  expect(result.ir).toContain("load ptr inttoptr (i32 4096 to ptr), ptr inttoptr (i32 28096 to ptr), ptr @small");
});

// The tests share one page, since loading the compiler takes seconds.
test.describe("in the browser", () => {
  test.describe.configure({ mode: "default", timeout: 180_000 });
  let directory, server, page;

  test.beforeAll(async ({ browser }, info) => {
    directory = join(info.project.outputDir, "toolchain");
    await buildToolchainPage(directory);
    server = await startServer(directory);
    page = await browser.newPage();
    await page.goto(server.url);
  });

  test.afterAll(async () => {
    await page.close();
    server.stop();
  });

  test("a truncated download can be retried, and is then cached", async () => {
    const load = () =>
      page.evaluate(async () => {
        const { isToolchainCached, loadToolchain, toolchainDownloadBytes } = await import("./toolchain.js");
        const wasCached = await isToolchainCached();
        let loadedBytes;
        const succeeded = await loadToolchain((byteCount) => {
          loadedBytes = byteCount;
        }).then(Boolean, () => false);
        return { wasCached, succeeded, isComplete: loadedBytes === toolchainDownloadBytes };
      });
    await page.route("**/sysroot-*", (route) => route.fulfill({ body: Buffer.from([0x1f, 0x8b, 8, 0]) }), { times: 1 });
    expect(await load()).toEqual({ wasCached: false, succeeded: false, isComplete: false });
    expect(await load()).toEqual({ wasCached: false, succeeded: true, isComplete: true });
    await page.route("**/*.bin", (route) => route.abort());
    await page.reload();
    expect(await load()).toEqual({ wasCached: true, succeeded: true, isComplete: true });
    for (const name of readdirSync(join(directory, "assets"))) {
      expect(statSync(join(directory, "assets", name)).size).toBeLessThanOrEqual(25 << 20);
    }
  });

  test("contest idioms behave as with g++ on x86-64", async () => {
    const source = readFixture("contest-idioms.cpp").replace("ENCODED", "\xd6\xa7\xc5\xe4\xca\xf7");
    expect(await compileSource(page, source)).toEqual({ succeeded: true, log: "", timedOut: false, hasNarrowLong: false });
    const [result] = await runInputs(page, ["5 6 7 8 9000000000 -12 word 34 x"], { memoryBytes: 16 << 20 });
    expect(result.outcome).toBe("exited");
    expect(result.stdout.split("\n")).toEqual([
      "5 6 7 8 9000000000 word| x",
      "-12 34  34 ff 0",
      "3 64 199 6 40 17 100",
      "-1 10000000000 100000 1099511627776 1",
      "-100000 100000 1.25   2.0 c%",
      "c01 1791095845 81000000 @sparse long",
      "111 1000000",
      "2 1",
      "",
    ]);
  });

  test("every way that a program ends has its outcome, and no run affects the next", async () => {
    expect(await compileSource(page, readFixture("behaviors.cpp"))).toMatchObject({ succeeded: true });
    const cases = Object.entries({
      "state 9": { outcome: "exited", exitCode: 0, stdout: "111" },
      "exit 3": { outcome: "exited", exitCode: 3 },
      "files 0": { outcome: "exited", stdout: "files" },
      "recurse 100000": { outcome: "exited", stdout: "200000" },
      "local 5000000": { outcome: "exited", stdout: "4" },
      "recurse -1": { outcome: "trapped", trapMessage: expect.stringContaining("stack overflow") },
      "flood 0": { outcome: "output-limit" },
      "allocate 0": { outcome: "memory-limit" },
      "divide 0": { outcome: "trapped" },
      "throw 5": { outcome: "trapped", stderr: expect.stringContaining("'std::out_of_range'") },
      "assert 0": { outcome: "trapped", trapMessage: "abort() called", stderr: expect.stringContaining("n > 0") },
      "state 09": { outcome: "exited", stdout: "111" },
    });
    const inputs = cases.map(([input]) => input);
    expect(await runInputs(page, inputs)).toMatchObject(cases.map(([, expected]) => expected));

    const [within, beyond] = await runInputs(page, ["fill 10", "fill 30"], { memoryBytes: 20 << 20 });
    expect([within.outcome, within.memoryBytes >> 20, beyond.outcome]).toEqual(["exited", 10, "memory-limit"]);
    expect(await runInputs(page, ["hang 0", "state 1"], { timeMs: 2000, keepStderrOnTimeout: true })).toMatchObject([
      { outcome: "timeout", stderr: "before the loop" },
      { outcome: "exited", stdout: "111" },
    ]);

    const reason = await page.evaluate(() => {
      const limits = { timeMs: 1e6, memoryBytes: 1e9, outputBytes: 1e6 };
      return globalThis.program
        .run(new TextEncoder().encode("hang 0"), limits, AbortSignal.timeout(300))
        .catch(({ name }) => name);
    });
    expect(reason).toBe("TimeoutError");
    expect(await runInputs(page, ["exit 0"])).toMatchObject([{ outcome: "exited" }]);
  });

  test("the checked build names the line and the values", async () => {
    const source = readFixture("behaviors.cpp");
    expect(await compileSource(page, source, true)).toMatchObject({ succeeded: true });
    const cases = [
      ["index 3005", '"index"', "index 3005 out of bounds for type 'int[3005]'"],
      ["vector -1", '"vector"', "index -1 out of bounds for type 'std::vector[5]'"],
      ["empty 0", '"empty"', "front() called on an empty queue"],
      [
        "overflow 4000000",
        '"overflow"',
        "signed integer overflow: 4000000 * -3000000000000 cannot be represented in type 'long long'",
      ],
      ["null 0", '"null"', "member access within null pointer of type 'struct Node'"],
      ["divide 0", '"divide"', "division by zero"],
      ["return 0", "int findSign", "execution reached the end of a value-returning function without returning a value"],
    ];
    for (const [input, lineText, message] of cases) {
      const line = source.split("\n").findIndex((text) => text.includes(lineText)) + 1;
      const [{ exitCode, stderr }] = await runInputs(page, [input]);
      expect([exitCode, stderr.trim().replace(/:\d+: /, ": ")]).toEqual([1, `solution.cpp:${line}: runtime error: ${message}`]);
    }
    expect(await runInputs(page, ["end 5", "recurse 100000"])).toMatchObject([{ stdout: "5" }, { stdout: "200000" }]);
  });

  test("a program with unsupported semantics is inconclusive", async () => {
    expect(await compileSource(page, readFixture("name-conflicts.cpp"))).toMatchObject({ succeeded: true, hasNarrowLong: true });
    expect(await runInputs(page, [""])).toMatchObject([{ outcome: "unsupported", stdout: "8" }]);
  });

  test("errors refer to the source as it was written", async () => {
    const source = "#include <bits/extc++.h>\nlong a = b;\n__gnu_pbds::gp_hash_table<int, int> table;\nint main() {}";
    const { succeeded, log } = await compileSource(page, source);
    expect(succeeded).toBe(false);
    expect(log).toContain("solution.cpp:2:10: error: use of undeclared identifier 'b'");
    expect(log).toContain("pb_ds is not supported");
  });
});
