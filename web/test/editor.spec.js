import { expect, test } from "./support/app.js";
import { buildChain, runCli } from "./support/inputs.js";

test("the largest contest input can be corrected anywhere, and a pasted number replaces only the selection", async ({
  app,
  page,
}) => {
  const text = runCli("generate sabotage --size contest --shape hub");
  const faultOffset = text.indexOf("\n", text.length / 2) + 1;
  await app.open("sabotage");
  await app.openFile("hub.in", `${text.slice(0, faultOffset)}x${text.slice(faultOffset + 1)}`.replaceAll("\n", "\r\n"));
  await expect(page.locator(".diagnostic-line")).toBeVisible();
  await app.diagnostic.getByRole("button").click();
  await page.evaluate((digit) => navigator.clipboard.writeText(digit), text[faultOffset]);
  for (const key of ["Shift+ArrowRight", "ControlOrMeta+v"]) await page.keyboard.press(key);
  await expect(app.answers.first()).toBeVisible();
  for (const key of ["ControlOrMeta+End", "Enter", "ControlOrMeta+Home", "Space"]) await page.keyboard.press(key);
  expect((await app.download("Save")) === ` ${text}\n`).toBe(true);
});

test("an input over 32 MiB is corrected at its fault, and Clear keeps the focus", async ({ app, page }) => {
  const padding = `${" ".repeat(1023)}\n`.repeat(17 << 10);
  await app.open();
  await app.openFile("huge.in", `\ufeff3 2 1\n1 2\n${padding}2 9\n${padding}1 2\n`);
  await app.diagnostic.getByRole("button", { name: "Line 17,411, column 3" }).click();
  for (const key of ["Delete", "3"]) await page.keyboard.press(key);
  await expect(app.answers).toHaveText(["2"]);
  expect((await app.download("Save")) === `\ufeff3 2 1\n1 2\n${padding}2 3\n${padding}1 2\n`).toBe(true);
  await app.getButton("Clear").click();
  await expect(app.input).toBeFocused();
});

test("Enter never changes a name, and Tab completes labels, spaces and accents", async ({ app, page }) => {
  const queries = app.getEditor("Queries");
  await app.open("dominators");
  await app.paste('digraph { 1696 -> 377 -> 7 -> "São Paulo" -> n1; n1 [label="Zürich"] }');
  await app.type("1696 7", queries);
  await expect(page.getByRole("option", { name: "377", exact: true })).toBeVisible();
  await page.keyboard.press("Enter");
  for (const [typed, option, separator] of [
    ["sao p", '"São Paulo"', " "],
    ["zur", "n1Zürich", ""],
  ]) {
    await page.keyboard.insertText(typed);
    await expect(page.locator(".cm-tooltip-autocomplete:not(.cm-tooltip-autocomplete-disabled) li")).toHaveText([option]);
    await page.keyboard.press("Tab");
    await page.keyboard.type(separator);
  }
  await app.expectText('1696 7\n"São Paulo" n1', queries);
  await expect(app.answers).toHaveCount(2);
});

test("with a wrong output, typing does not scroll the editor away from the caret", async ({ app, page }) => {
  await app.open();
  await app.paste(buildChain(500, "2 3").replace("500 499 1", "500 500 1\n1 3"));
  await app.getButton("Compare with your output").click();
  await app.paste("7", app.getEditor("Your output"));
  await expect(page.locator(".input .selected-line")).toBeInViewport();
  for (const key of ["ControlOrMeta+Home", "ArrowDown", "End", "Backspace", "4"]) await app.input.press(key);
  await expect(app.answers).toHaveText(["1"]);
  await expect(app.explanation).toBeVisible();
  await expect(page.locator(".verdict")).toContainText("✗");
  await app.diagram.waitFor();
  await expect(app.input.getByText("500 500 1")).toBeInViewport();
});
