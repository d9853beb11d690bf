import { expect, test } from "./support/app.js";
import { buildChain, buildSlowGraph, runCli } from "./support/inputs.js";

test.use({ runsWholeWarmUp: true });

const samples = { roads: ["0", "1", "0"], dominators: ["1", "0", "2"], sabotage: ["4", "2", "0"] };
const deep = {
  roads: [buildChain(100_000, "1 2", "99998 99999"), ["99999", "2"]],
  dominators: [buildChain(100_000, "1 3", "100000 1"), ["99998", "0"]],
  sabotage: [buildChain(100_000, "1\n1 2", "1\n3 2"), ["99999", "2"]],
};

for (const [problem, answers] of Object.entries(samples)) {
  test(`${problem} solves its sample, a 100,000-deep chain and a contest-size input`, async ({ app, page }) => {
    await app.open(problem);
    await expect(app.answers).toHaveText(answers);

    await app.paste(deep[problem][0]);
    await expect(app.answers).toHaveText(deep[problem][1]);
    await expect(app.diagram).toContainText("more");

    await app.getButton("Contest size").click();
    await expect(page.locator(".timings")).toContainText(/0,000 (queries|events).*read.*answer.*display/);
    const input = runCli(`generate ${problem}`);
    expect((await app.download("Save")) === input, "the same bytes as the command line").toBe(true);
    expect((await app.download("Download answers")) === runCli(`solve ${problem}`, input), "the same answers").toBe(true);
    expect(await page.evaluate(() => performance.getEntriesByName("run").length)).toBe(3);
  });
}

test("an error is located and underlined, and leaves no answers", async ({ app, page }) => {
  await app.open();
  await app.type("3 2 1\n1 2\n２ 0\n1 3");
  await expect(app.diagnostic).toContainText(/Line 3, column 3:.*0/);
  await expect(page.locator(".diagnostic-text")).toHaveText("0");
  await expect(app.answers).toHaveCount(0);
  await expect(app.getButton("Download answers")).toBeDisabled();

  // ArrowUp would depend on glyph widths, so the caret moves by characters to the end of line 3.
  await page.keyboard.press("Home");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("3");
  await expect(app.answers).toHaveText(["1"]);
  await app.getButton("Copy").click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe("1\n");
});

test("an error deep in a large file shows its line", async ({ app, page }) => {
  await app.open();
  await app.openFile("big.txt", buildChain(200_000, "1 2").replace("\n150000 150001\n", "\n150000 1.5\n"));
  await expect(app.diagnostic).toContainText("Line 150,001, column 8");
  await expect(page.locator(".diagnostic-text")).toHaveText("1.5");
  await expect(page.locator(".diagnostic-line")).toBeInViewport();
  await expect(page.locator(".cm-lineNumbers")).toContainText("150001");
});

test("a file saved as UTF-16 with CRLF is solved, and is rejected in strict mode", async ({ app, page }) => {
  await app.open();
  await app.openFile("windows.txt", Buffer.from(`\ufeff${buildChain(3, "1 2").replaceAll("\n", "\r\n")}`, "utf16le"));
  await expect(app.answers).toHaveText(["2"]);
  await app.expectText(buildChain(3, "1 2"));
  await page.getByLabel("Strict").check();
  await expect(app.diagnostic).toContainText("byte-order mark");
});

test("a long paste is intact after chunked copying", async ({ app }) => {
  await app.open("chokepoints");
  // After one BMP character, a chunk boundary at any even offset would split a surrogate pair.
  const text = `#${"🙂".repeat(1_200_000)}\na -> b\nb -> c\n`;
  await app.paste(text);
  await expect(app.rows.first()).toHaveText("1b");
  expect((await app.download("Save")) === text).toBe(true);
});

test("a file may be dropped anywhere", async ({ app, page }) => {
  await app.open();
  for (const [n, target] of [
    [4, page.locator("h1")],
    [5, app.input],
  ]) {
    const dataTransfer = await page.evaluateHandle(
      (text) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([text], "dropped.txt"));
        return transfer;
      },
      buildChain(n, "1 2"),
    );
    await target.dispatchEvent("drop", { dataTransfer });
    await expect(app.answers).toHaveText([`${n - 1}`]);
  }
});

test("the list reaches the last of two million answers", async ({ app, page }) => {
  await app.open();
  await app.openFile("many.txt", `3 2 2000000\n1 2\n2 3\n${"2 3\n".repeat(1_999_999)}1 2\n`);
  await expect(page.locator(".timings")).toContainText(/2,000,000 queries/);
  const list = page.getByRole("listbox");
  await list.evaluate((element) => element.scrollTo(0, 1e9));
  await expect(page.locator("#row-2000000")).toBeInViewport({ ratio: 0.9 });
  await expect(page.locator("#row-2000000 .answer")).toHaveText("2");

  await page.getByLabel("Go to row").fill("1234567");
  await page.keyboard.press("Enter");
  await list.press("ArrowUp");
  await expect(page.locator("#row-1234566[aria-selected=true]")).toBeInViewport({ ratio: 0.9 });
  await expect(app.explanation).toContainText(/ 1,?234,?566/);
});

test("Cancel stops a run and keeps the input", async ({ app, page }) => {
  await app.open("chokepoints");
  await app.openFile("slow.dot", buildSlowGraph());
  await expect(page.locator(".answers progress")).toBeVisible();
  await page.locator(".answers").getByRole("button", { name: "Cancel" }).click();
  await expect(page.locator(".answers")).toContainText("Canceled");
  await expect(app.answers).toHaveCount(0);
  await expect(app.input).toContainText("v0 -> v1;");

  await app.paste("a -> b\nb -> c\n");
  await expect(app.answers).toHaveText(["1", "0"]);
});

test("a file over the size limit is rejected, and the input is unchanged", async ({ app, page }) => {
  await app.open();
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(Array(257).fill(new Blob([new Uint8Array(1 << 20)])), "huge.txt"));
    return transfer;
  });
  await page.locator("h1").dispatchEvent("drop", { dataTransfer });
  await expect(page.locator(".notice.error")).toContainText("exceeds the limit of 256 MiB");
  await expect(app.answers).toHaveText(samples.roads);
});
