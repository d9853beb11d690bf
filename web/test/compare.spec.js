import { readFileSync } from "node:fs";
import { expect, test } from "./support/app.js";
import { runCli } from "./support/inputs.js";

test.use({ loadsGraphviz: false });

test("mismatched rows are marked, counted and filtered, and the first is explained", async ({ app, page }) => {
  await app.open("dominators");
  await app.getButton("Compare with your output").click();
  const [output, verdict] = [app.getEditor("Your output"), page.locator(".verdict")];
  await app.paste("1\n7\n9\n", output);
  await expect(verdict).toContainText("2 of 3");
  await expect(page.locator(".mismatch .actual")).toHaveText(["✗ 7", "✗ 9"]);
  await expect(app.explanation).toContainText(" 2 (");

  await page.getByLabel("Only wrong").check();
  await expect(app.answers).toHaveText(["0", "2"]);
  await page.getByRole("listbox").press("ArrowDown");
  await expect(app.explanation).toContainText(" 3 (");

  await app.paste("1 0", output);
  await expect(verdict).toContainText("short");
  await app.openFile("out.txt", "\ufeff1\r\n0\r\n2", "Open output");
  await expect(verdict).toContainText("✓");
  await expect(app.answers).toHaveCount(3);
  await page.getByLabel("Exact").check();
  await expect(verdict).toContainText("✗");
});

test("a filtered list opens at its start and loses no key press, and # reveals the selected row", async ({ app, page }) => {
  await app.open();
  await app.paste(`2 1 2000\n1 2\n${"1 2\n".repeat(2000)}`);
  await app.getButton("Compare with your output").click();
  await app.paste("1\n0\n".repeat(1000), app.getEditor("Your output"));
  await expect(page.locator(".verdict")).toContainText("✗");
  for (let i = 0; i < 2; i++) {
    await page.getByRole("listbox").evaluate((element) => element.scrollTo(0, 0));
    await expect(page.locator("#row-1")).toBeVisible();
    await page.getByLabel("Go to row").fill("901");
    await page.keyboard.press("Enter");
    await expect(page.locator("#row-901[aria-selected=true]")).toBeInViewport();
  }
  await page.getByLabel("Only wrong").check();
  await expect(page.locator("#row-2[aria-selected=true]")).toBeInViewport();
  await page.getByRole("listbox").evaluate((element) => {
    for (let i = 0; i < 3; i++) element.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowDown" }));
  });
  await expect(page.locator("#row-1")).toHaveCount(0);
  await expect(app.explanation).toContainText(" 8 (");
  await page.getByRole("listbox").evaluate((element) => element.scrollTo(0, 1e9));
  await expect(page.locator("#row-2000")).toBeVisible();
  await page.getByRole("listbox").press("ArrowDown");
  await expect(page.locator("#row-10[aria-selected=true]")).toBeInViewport();
});

test("an output pasted after its input can be moved to Compare", async ({ app, page }) => {
  await app.open();
  await app.paste("3 2 2\n1 2\n2 3\n1 2\n2 3\n2\n1\n");
  await app.getButton("Move the output to Compare").click();
  await expect(app.answers).toHaveText(["2", "1"]);
  await expect(page.locator(".verdict")).toContainText("✓");
});

test("the generator matches the command line's bytes, and rejects impossible sizes", async ({ app, page }, info) => {
  await app.open("sabotage");
  await app.getButton("Generate…").click();
  await page.getByLabel("m", { exact: true }).fill("3");
  await app.getButton("Generate").click();
  await expect(page.getByRole("dialog")).toContainText("m must be at least 19");

  await app.getButton("tiny").click();
  await page.getByLabel("Shape").selectOption("deep");
  await page.getByLabel("seed").fill("18446744073709551615");
  await page.getByLabel("Second format").check();
  await app.getButton("Generate").click();
  await app.expectText(runCli("generate sabotage --size tiny --shape deep --seed 18446744073709551615 --signed"));

  await app.selectTab("Dominators");
  await app.getButton("Generate…").click();
  await page.getByLabel("n", { exact: true }).clear();
  runCli(`generate dominators --set ${info.outputPath("set.zip")}`);
  expect((await app.download("Download test set", null)).equals(readFileSync(info.outputPath("set.zip")))).toBe(true);
});
