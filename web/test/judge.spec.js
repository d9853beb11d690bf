import puppeteer from "puppeteer-core";
import { findFirefox } from "../browsers/find.js";
import { test as base, expect } from "./support/app.js";
import { buildChain } from "./support/inputs.js";
import { getFixturePath, JudgeApp, readBaseline, readFixture } from "./support/judge.js";

/** The tests share one page, and so one loaded compiler. */
const test = base.extend({
  sharedJudge: [
    async ({ browser, host }, use) => {
      const page = await browser.newPage({
        viewport: { width: 1280, height: 800 },
        permissions: ["clipboard-read", "clipboard-write"],
      });
      await use(new JudgeApp(page, host));
      await page.close();
    },
    { scope: "worker" },
  ],
  judge: async ({ sharedJudge }, use) => {
    const errors = [];
    const recordError = (error) => errors.push(error.stack);
    sharedJudge.page.on("pageerror", recordError);
    await sharedJudge.open();
    await sharedJudge.getButton("Sample").click();
    // No verdict may depend on the machine's load, so the limit is generous unless a test lowers it.
    await sharedJudge.setLimit("Time limit", 20);
    await sharedJudge.setLimit("Memory limit", 512);
    await use(sharedJudge);
    sharedJudge.page.off("pageerror", recordError);
    expect(errors).toEqual([]);
  },
});
test.describe.configure({ mode: "default", timeout: 300_000 });

const buildProgram = (body) => `#include <cstdio>\n#include <cstdlib>\nint main() {\n${body}\n}\n`;

test("a wrong answer opens shrunk, with the diagram, and the user's input is kept", async ({ judge }) => {
  const ownInput = buildChain(5, "1 4");
  await judge.paste(ownInput);
  await judge.submit(readFixture("roads-wrong-answer"), /^Wrong answer/);
  await expect(judge.input.locator(".cm-line").first()).toHaveText(/^[34] \d 1$/);
  await expect(judge.page.locator(".mismatch .actual")).toHaveCount(1);
  await expect(judge.diagram).toBeVisible();
  await expect(judge.page.getByText(/^Score \d+ of 100$/)).toBeVisible({ timeout: 120_000 });

  const cells = await judge.tests.nth(1).getByRole("cell").allTextContents();
  expect(cells.join("|")).toMatch(/^\d+\|random\|6 · 9 · 20\|Wrong answer\|[\d.]+ ms\|[\d.]+ [KM]iB$/);
  await judge.tests.nth(1).click();
  await expect(judge.input.locator(".cm-line").first()).toHaveText("6 9 20");
  await judge.getButton("Back to my input").click();
  await judge.expectText(ownInput);
  await judge.getButton("Open the failing input").click();
  await expect(judge.page.locator(".mismatch .actual")).toHaveCount(1);

  await judge.source.press("x");
  await expect(judge.verdict).toHaveText(/^Wrong answer.*Outdated/);
  await judge.source.press("ControlOrMeta+z");
  await expect(judge.verdict).not.toHaveText(/Outdated/);
});

for (const problem of ["roads", "dominators", "sabotage"]) {
  test(`the ${problem} baseline is accepted`, async ({ judge }) => {
    await judge.open(problem);
    await judge.submit(readBaseline(problem), /^Accepted/);
    await expect(judge.page.getByText("Score 100 of 100")).toBeVisible();
    await expect(judge.tests.last()).toContainText("Accepted");
  });
}

test("a compile error is underlined at its line", async ({ judge }) => {
  const source = readFixture("roads-compile-error");
  await judge.submit(source, /^Compile error line 6:/i);
  expect((await judge.underlines.allTextContents()).join("")).toBe(source.split("\n")[5].trim());
});

test("an array overrun is a runtime error with its line and index", async ({ judge }) => {
  await judge.open("sabotage");
  await judge.submit(readFixture("sabotage-short-array"), /^Runtime error line 10: index 3005 out of bounds for int\[3005\]/i);
  await expect(judge.underlines.first()).toBeVisible();
});

test("distinguishes an infinite loop from a slow program", async ({ judge }) => {
  await judge.setLimit("Time limit", 0.2);
  await judge.submit(readFixture("roads-hang"), /^Time limit exceeded/);
  await expect(judge.verdictPanel).toContainText("infinite loop");
});

test("a slow program gets its time at each size", async ({ judge }) => {
  await judge.open("dominators");
  await judge.setLimit("Time limit", 0.3);
  await judge.submit(readFixture("dominators-brute-force"), /^Time limit exceeded/);
  await expect(judge.page.getByRole("list", { name: "Time at each size" })).toContainText(/n = \d+ [\d.]+ ms/);
});

test("the memory limit can be changed, and is enforced", async ({ judge }) => {
  await judge.setLimit("Memory limit", 16);
  const source = buildProgram("static volatile char a[40 << 20];\nfor (int i = 0; i < 40 << 20; i += 4096) a[i] = 1;");
  await judge.submit(source, /^Memory limit exceeded.*16 MiB/);
});

test("endless output exceeds the output limit", async ({ judge }) => {
  await judge.submit(readFixture("roads-output-limit"), /^Output limit exceeded/);
});

test("a run that the browser cannot finish is inconclusive", async ({ judge }) => {
  await judge.submit(buildProgram("try { throw 1; } catch (int) {}"), /^Inconclusive.*browser/, "Run on input");
});

test("Run on input fills Compare, and shows standard error", async ({ judge }) => {
  await judge.paste(buildChain(3, "1 2"));
  await judge.submit(buildProgram('puts("2"); fputs("<b>debug</b>", stderr);'), /^Accepted/, "Run on input");
  await expect(judge.getEditor("Your output")).toHaveText("2");
  await expect(judge.page.getByRole("region", { name: "Standard error" })).toContainText("<b>debug</b>");

  await judge.paste("3 2 1\n1 2\n2 x\n");
  await expect(judge.verdict).toContainText("the input has changed");
  await judge.getButton("Run on input").click();
  await expect(judge.verdict).toContainText("x");
  await expect(judge.verdictPanel).not.toHaveAttribute("data-verdict");
});

test("Cancel stops a program that does not end, and the next one is judged", async ({ judge }) => {
  await judge.paste(buildProgram("for (volatile int i = 0;;) i = 1;"), judge.source);
  await judge.getButton("Judge").click();
  await expect(judge.tests.first()).toBeVisible({ timeout: 120_000 });
  await judge.getButton("Cancel").click();
  await expect(judge.verdict).toHaveText("Canceled.");
  await judge.submit(buildProgram("return 3;"), /^Runtime error.*3/, "Run on input");
});

test("Firefox judges a program", async ({ host }) => {
  const firefox = await puppeteer.launch({ browser: "firefox", executablePath: await findFirefox() });
  try {
    const page = await firefox.newPage();
    await page.setViewport({ width: 1280, height: 800 });
    await page.goto(`${host}#roads/solution`);
    await (await page.waitForSelector(".source-panel input[type=file]")).uploadFile(getFixturePath("roads-wrong-answer"));
    await page.waitForSelector(".source-panel ::-p-text(Wrong answer)");
    await page.locator(".source-panel button.primary").click();
    const getVerdict = () => page.$eval("[role=status][aria-label=Verdict]", (element) => element.textContent);
    await expect.poll(getVerdict, { timeout: 240_000 }).toMatch(/^Wrong answer/);
  } finally {
    await firefox.close();
  }
});
