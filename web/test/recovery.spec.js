import { writeFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";
import { App, expect, test } from "./support/app.js";
import { buildChain, buildSlowGraph } from "./support/inputs.js";

test.use({ runsWholeWarmUp: true });

const userInput = "3 2 1\n1 2\n2 3\n1 2";

test("typed text and a large file survive a reload", async ({ app, page }) => {
  await app.open();
  await app.type(userInput);
  await app.selectTab("Dominators");
  const path = await app.openFile("large.txt", buildChain(200_000, "1 3"));
  await expect(app.answers).toHaveText(["199998"]);
  await writeFile(path, "changed on disk");
  await app.getButton("Recent").click();
  await expect(page.getByRole("dialog")).toContainText("large.txt");
  await app.waitUntilSaved();
  await page.reload();
  await expect(app.answers).toHaveText(["199998"]);
  await app.selectTab("Roads");
  await app.expectText(userInput);
});

test("a long paste can be edited, and survives a reload", async ({ app, page }) => {
  await app.open("dominators");
  await app.paste(buildChain(100_000, "1 3"));
  await expect(app.answers).toHaveText(["99998"]);
  for (const [target, answer] of [
    ["4", "99997"],
    ["5", "99996"],
  ]) {
    await expect(page.locator(".input .cm-editor")).toHaveAttribute("aria-busy", "false");
    await app.input.focus();
    for (const key of ["ControlOrMeta+End", "ArrowLeft", "Backspace", target]) await page.keyboard.press(key);
    await expect(app.answers).toHaveText([answer]);
    await app.waitUntilSaved();
    await page.reload();
    await expect(app.answers).toHaveText([answer]);
  }
});

test("a large gzip file with no .gz extension is solved, and shown as text", async ({ app }) => {
  await app.open("dominators");
  await app.openFile("chain.txt", gzipSync(buildChain(20_000, "1 3")));
  await expect(app.input.locator(".cm-line").first()).toHaveText("20000 19999 1");
  await expect(app.answers).toHaveText(["19998"]);
});

test("text typed just as the input is replaced is not lost", async ({ app, page }) => {
  await app.open();
  await app.type("1 0 0");
  await app.input.evaluate((editor) => {
    [...document.querySelectorAll("button")].find((button) => button.textContent === "Sample").click();
    editor.focus();
    document.execCommand("insertText", false, "Title ");
  });
  await expect(app.input).toContainText("Title 6 7 3");
  expect(await app.download("Save")).toMatch(/^Title 6 7 3/);
  await app.getButton("Recent").click();
  await expect(page.getByRole("dialog")).toContainText("1 0 0");
});

test("two tabs keep their own input", async ({ app, context, host }) => {
  await app.open();
  await app.type(userInput);
  await app.waitUntilSaved();
  const other = new App(await context.newPage(), host);
  await other.open();
  await other.expectText(userInput);
  await other.type("1 0 0");
  await other.waitUntilSaved();
  await Promise.all([app.page.reload(), other.page.reload()]);
  await app.expectText(userInput);
  await other.expectText("1 0 0");
});

const storageFailures = {
  forbidden: () => {
    for (const name of ["indexedDB", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      });
    }
  },
  full: () => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  },
};

for (const [name, injectFailure] of Object.entries(storageFailures)) {
  test(`with storage ${name}, the page works, warns, and loses nothing`, async ({ app, page }) => {
    await page.addInitScript(injectFailure);
    await app.open();
    await app.type(userInput);
    await expect(app.answers).toHaveText(["2"]);
    await expect(page.locator(".notice.error")).toContainText("will not survive a reload");
    expect(await app.download("Download input")).toBe(userInput);
    await app.getButton("Sample").click();
    await app.getButton("Recent").click();
    await page.getByRole("button", { name: /3 2 1/ }).click();
    await app.expectText(userInput);
  });
}

test("switching problems in mid-run shows only the new problem's answers", async ({ app, page }) => {
  await app.open("chokepoints");
  await app.openFile("slow.dot", buildSlowGraph());
  await expect(page.locator(".answers progress")).toBeVisible();
  await expect(app.rows).toHaveCount(0);
  await app.selectTab("Dominators");
  await expect(app.answers).toHaveText(["1", "0", "2"]);
  await app.selectTab("Chokepoints");
  expect(await app.answers.allTextContents()).not.toEqual(["1", "0", "2"]);
  await expect(app.input).toContainText("v0 -> v1;");
  await expect(app.rows).toHaveText([/v1$/]);
});

test("a killed worker is replaced, and after a reload its input waits for Run", async ({ app, page }) => {
  await page.addInitScript(() => {
    window.Worker = class extends Worker {
      constructor(url, options) {
        super(url, options);
        if (options.name === "solver") window.solver = this;
      }
    };
  });
  await app.open();
  await app.type(userInput);
  await expect(app.answers).toHaveText(["2"]);
  await page.evaluate(() => window.solver.terminate());
  await expect(page.locator(".answers")).toContainText("The solver stopped");
  await app.expectText(userInput);
  await page.keyboard.press("ControlOrMeta+Enter");
  await expect(app.answers).toHaveText(["2"]);

  await page.evaluate(() => window.solver.terminate());
  await expect(page.locator(".answers")).toContainText("The solver stopped");
  await page.reload();
  await expect(page.locator(".answers")).toContainText("waits for you");
  expect(await page.evaluate(() => window.solver)).toBeUndefined();
  await app.getButton("Run").click();
  await expect(app.answers).toHaveText(["2"]);
  await app.waitUntilSaved();
  await page.reload();
  await expect(app.answers).toHaveText(["2"]);
});

test("the editor works before the module loads, and a failed download reports its cause", async ({ app, page }) => {
  const interceptedRoute = new Promise((resolve) => page.route("**/*.wasm", resolve, { times: 1 }));
  await page.goto(app.url);
  await app.type(userInput);
  await (await interceptedRoute).fulfill({ status: 503 });
  await page.route("**/*.wasm", (route) => route.fulfill({ status: 503 }));
  await expect(page.locator(".answers")).toContainText(/could not be loaded.*503/);
  await page.unrouteAll();
  await app.getButton("Try again").click();
  await expect(app.answers).toHaveText(["2"]);
});

test("the explanation text appears when Graphviz fails to load", async ({ app, page }) => {
  await page.route("**/layout.worker*", (route) => route.abort());
  await app.open();
  await expect(page.locator(".explanation-panel")).toContainText(/Closing.*could not be drawn/);
  await page.unrouteAll();
  await app.rows.nth(1).click();
  await expect(app.diagram).toBeVisible();
});
