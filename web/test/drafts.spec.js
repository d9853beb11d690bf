import { expect, test } from "./support/app.js";
import { buildChain } from "./support/inputs.js";

test.use({ loadsGraphviz: false });

test("typed input that is cleared stays in Recent, and the file name is cleared with the text", async ({ app, page }) => {
  await app.open();
  await app.openFile("graph.dot", "digraph { a -> b }");
  await expect(page.locator(".graph-settings")).toContainText("2 vertices");
  await app.type("3 2 1\n1 2\n2 3\n1 2");
  await expect(app.answers).toHaveText(["2"]);
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.press("Delete");
  await app.paste(buildChain(5, "1 2"));
  await expect(app.answers).toHaveText(["4"]);
  await app.getButton("Recent").click();
  await expect(page.locator(".record .text")).toHaveText([/^5 4 1/, /^3 2 1/, "graph.dot"]);
});

test("a paste replaces the sample, whose output is cleared and offered for the new input", async ({ app, page }) => {
  await app.open();
  await page.getByLabel("Strict").check();
  await app.getButton("Compare with your output").click();
  await app.paste("4", app.getEditor("Your output"));
  await page.evaluate((text) => navigator.clipboard.writeText(text), buildChain(5, "1 2"));
  await app.input.press("ControlOrMeta+v");
  await expect(app.answers).toHaveText(["4"]);
  await expect(page.locator(".verdict")).toBeEmpty();
  await app.getButton("Use it for this input").click();
  await expect(page.locator(".verdict")).toContainText("✓");
  await app.getButton("Sample").click();
  await expect(page.getByLabel("Strict")).toBeChecked();
  await app.waitUntilSaved();
  await page.reload();
  await expect(page.getByLabel("Strict")).toBeChecked();
});

test("typing supersedes an input that is still being generated", async ({ app, page }) => {
  await app.open();
  await app.type("3 2 1\n1 2\n2 3\n1 ");
  await app.getButton("Generate…").click();
  await page.getByLabel("n", { exact: true }).fill("1000000");
  await page.getByLabel("m", { exact: true }).fill("2000000");
  await app.getButton("Generate").click();
  await expect(page.locator(".background-task")).toHaveCount(1);
  await page.keyboard.press("Escape");
  await app.input.press("2");
  await expect(page.locator(".background-task")).toHaveCount(0, { timeout: 60_000 });
  await app.getButton("Run").click();
  await expect(app.answers).toHaveText(["2"]);
});

test("a graph keeps its queries across a syntax error and a paste, and carries over even if invalid", async ({ app, page }) => {
  await app.open();
  await app.paste("a -> b\nb -> c\n");
  await app.paste("a b", app.getEditor("Queries"));
  await expect(app.answers).toHaveText(["2"]);
  await app.input.focus();
  await page.keyboard.type("c ->");
  await expect(app.diagnostic).toContainText("Line 3");
  await app.expectText("a b", app.getEditor("Queries"));

  await app.paste("a -> b\nb -> c\nc -> d\n");
  await expect(app.answers).toHaveText(["3"]);
  await page.keyboard.type("d -> b");
  await expect(app.diagnostic).toContainText("cycle");
  await app.selectTab("Chokepoints");
  await expect(app.rows.first()).toHaveText("2b");
});

test("Back returns to the first tab", async ({ app, page }) => {
  await page.goto(app.url);
  await app.selectTab("Dominators");
  await page.goBack();
  await expect(app.answers).toHaveText(["0", "1", "0"]);
});
