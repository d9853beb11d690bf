import { expect, test } from "./support/app.js";
import { showAllVertices } from "./support/diagram.js";
import { buildChain, runCli } from "./support/inputs.js";

test("arrow keys select a query, which is explained, drawn and highlighted", async ({ app, page }) => {
  await app.open();
  await page.getByRole("listbox").press("ArrowDown");
  await expect(app.explanation).toContainText(" 2 (2 5): the answer is 1");
  await expect(page.locator(".selected-line")).toHaveText("2 5");
  await expect(app.diagram.locator(".counted")).toHaveText(["5"]);
  await expect(page.getByRole("list", { name: "Legend" })).toContainText("closed road");

  await app.clickVertex(4);
  await expect(page.locator(".witness")).toContainText("1 → ");
  expect(await app.download("Export DOT")).toMatch(/^digraph/);
  await expect(app.diagram).toBeVisible();
  expect(await app.download("Export SVG")).toContain("<svg");
});

for (const problem of ["roads", "dominators", "sabotage"]) {
  test(`${problem}: vertex positions are stable across queries`, async ({ app, page }) => {
    await app.open(problem);
    await app.paste(runCli(`generate ${problem} --size small --shape local`));
    await expect(page.getByRole("listbox")).toHaveAccessibleName("12 answers");
    await app.getButton("Fill window").click();
    if (problem === "dominators") await app.getButton("Graph").click();
    await showAllVertices(app);
    const layouts = new Set();
    for (let row = 1; row <= 6; row++) {
      if (row > 1) await app.getButton("Next row").click();
      await expect(app.explanation).toContainText(` ${row} (`);
      await expect(app.diagram).toBeVisible();
      const offsets = await app.diagram.locator(".node text").evaluateAll((texts) => {
        const getOffset = (text) =>
          ["x", "y"].map((axis) => Math.round((text.getAttribute(axis) - texts[0].getAttribute(axis)) / 2));
        return texts.map((text) => [text.parentNode.id, ...getOffset(text)]).sort();
      });
      expect(offsets.length).toBeGreaterThanOrEqual(20);
      layouts.add(offsets.join());
    }
    expect(layouts.size).toBe(1);
  });
}

test("a new query is built by clicking, and added to the input", async ({ app }) => {
  await app.open("dominators");
  await app.getButton("New question").click();
  await expect(app.explanation).toHaveText(/^new query$/);
  await app.clickVertex(1);
  await expect(app.diagram.locator(".queried").first()).toBeVisible();
  await app.clickVertex(4);
  await expect(app.explanation).toContainText("(1 4): the answer is 2");
  await app.getButton("Add to input").click();
  await expect(app.answers).toHaveText(["1", "0", "2", "2"]);
  await expect(app.input.locator(".cm-line").first()).toHaveText("6 6 4");
  await expect(app.explanation).toContainText(" 4 (1 4)");
  await app.page.keyboard.press("ControlOrMeta+z");
  await expect(app.answers).toHaveText(["1", "0", "2"]);
});

test("switching centers off shows their reports", async ({ app, page }) => {
  await app.open("sabotage");
  await app.getButton("New event").click();
  await page.getByRole("combobox", { name: "Vertex" }).fill("7");
  await page.keyboard.press("Enter");
  await expect(app.explanation).toContainText("(6 7): the answer is 1");
  await expect(app.diagram.locator(".report")).toHaveCount(1);
});

test("a cycle is drawn", async ({ app }) => {
  await app.open();
  await app.paste("4 4 0\n1 2\n2 3\n3 4\n4 2\n");
  await expect(app.diagnostic).toContainText("cycle");
  await expect(app.diagram.locator(".node.invalid")).toHaveCount(3);
});

test("the diagram pans and zooms", async ({ app, page }) => {
  await app.open();
  await app.paste(buildChain(4, "1 2"));
  await expect(app.answers).toHaveText(["3"]);
  const vertex = app.diagram.locator('[id="v2-0"]');
  const before = await vertex.boundingBox();
  await app.getButton("Zoom in").click();
  await expect.poll(async () => (await vertex.boundingBox()).width).toBeGreaterThan(before.width * 1.2);
  await vertex.hover();
  await page.mouse.down();
  await page.mouse.move(before.x - 200, before.y, { steps: 4 });
  await page.mouse.up();
  await expect.poll(async () => (await vertex.boundingBox()).x).toBeLessThan(before.x - 150);
  await expect(page.locator(".witness")).toHaveCount(0);
});
