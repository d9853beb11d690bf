import { expect, test } from "./support/app.js";
import { inspectDiagram, showAllVertices, waitForDiagram } from "./support/diagram.js";
import { buildChain } from "./support/inputs.js";

test.use({ viewport: { width: 1280, height: 800 } });

const listRange = (first, last) => Array.from({ length: last - first + 1 }, (_, i) => String(first + i));

async function openInput(app, problem, input, answers) {
  await app.open(problem);
  await app.paste(input);
  await expect(app.answers).toHaveText(answers);
  await waitForDiagram(app);
}

test("a new edge goes around the vertices that it bypasses, and each takes its own click", async ({ app, page }) => {
  await openInput(app, "dominators", buildChain(26, "1 6"), ["21"]);
  await showAllVertices(app);
  for (const panel of ["Side by side", "Graph"]) {
    await app.getButton(panel).click();
    expect(await inspectDiagram(app)).toMatchObject({ crossings: [], obscured: [] });
    await expect(app.diagram.locator(".added")).toHaveCount(1);
  }
  for (const vertex of [2, 3, 4, 5]) {
    await app.clickVertex(vertex);
    await expect(page.locator(".witness")).toContainText(`${vertex} keeps its dominators`);
  }
});

test("a collapsed node expands on a click, and collapses again", async ({ app }) => {
  await openInput(app, "roads", buildChain(500, "1 2"), ["499"]);
  const vertices = app.diagram.locator('.node[id^="v"]');
  const listIds = () => vertices.evaluateAll((nodes) => nodes.map(({ id }) => id));
  const before = await listIds();
  await app.diagram.locator(".folded").click();
  await expect(vertices).toHaveCount(before.length + 8);
  const after = await listIds();
  expect(after).toEqual(expect.arrayContaining(before));
  const { outOfView, minLabelPx } = await inspectDiagram(app);
  expect(outOfView.filter((id) => id.startsWith("v") && !before.includes(id))).toEqual([]);
  expect(minLabelPx).toBeGreaterThanOrEqual(11);
  await app.getButton("Collapse to fit").click();
  await expect(vertices).toHaveCount(before.length);
});

test("panels are side by side if they fit, and otherwise switchable", async ({ app }) => {
  await app.open("dominators");
  await expect(app.getButton("Side by side")).toHaveAttribute("aria-pressed", "true");
  await expect(app.diagram.locator(".cluster")).toHaveCount(3);
  await app.paste(buildChain(40, "1 6"));
  await expect(app.getButton("Graph")).toHaveAttribute("aria-pressed", "true");
  await expect(app.diagram.locator(".added")).toHaveCount(1);
  await app.getButton("Dominator tree after").click();
  await expect(app.diagram.locator(".reparented")).toHaveCount(1);
  await expect(app.diagram.locator(".added")).toHaveCount(0);
  await expect(app.page.getByRole("list", { name: "Legend" })).toContainText("new parent");
});

test("the tree after has every new parent edge", async ({ app }) => {
  // 2 dominates 4 to 80, until the edge 1 → 3 bypasses it.
  const edges = ["1 2", "2 3", ...listRange(4, 80).flatMap((v) => [`2 ${v}`, `3 ${v}`])];
  await openInput(app, "dominators", `80 ${edges.length} 1\n${edges.join("\n")}\n1 3\n`, ["78"]);
  await app.getButton("Dominator tree after").click();
  await showAllVertices(app);
  await expect(app.diagram.locator(".reparented")).toHaveCount(78);
});

test("opposite reports are two arrows, and a report with no channel has its own legend", async ({ app, page }) => {
  await app.open("sabotage");
  await app.paste(buildChain(3, "2\n1 2\n2 1"));
  await expect(app.diagnostic).toContainText("“1 2”");
  await expect(app.diagram.locator('.report[id^="e1-2-"] polygon')).toHaveCount(2);
  await expect(page.locator("main")).not.toContainText("`");

  await app.paste(buildChain(3, "1\n1 3"));
  await expect(page.getByRole("list", { name: "Legend" })).toContainText("a report with no channel");
});

test("an abbreviated set is listed whole, and copied", async ({ app, page }) => {
  await openInput(app, "dominators", buildChain(82, "1 6"), ["77"]);
  await expect(app.explanation).toContainText("and 71 more");
  await app.getButton("List all").click();
  const dialog = page.getByRole("dialog");
  await expect(dialog.getByRole("textbox")).toHaveValue(listRange(6, 82).join("\n"));
  await dialog.getByRole("button", { name: "Copy" }).click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(`${listRange(6, 82).join("\n")}\n`);
});

test("exports have the query, the legend and full names", async ({ app }) => {
  const name = "org.example.billing.InvoiceReconciliationService<&>";
  await app.open("chokepoints");
  await app.getButton("Diagram").click();
  await app.openFile("long.csv", `source,target\nroot,"${name}"\n"${name}",leaf\n`);
  await expect(app.diagram.locator('[id="v2-0"] > title')).toHaveText(name);
  expect(await app.download("Export DOT")).toMatch(/label="org\.example\.billing\.InvoiceReconciliationService<&amp;>"/);
  const texts = await app.page.evaluate(
    (svg) => [...new DOMParser().parseFromString(svg, "image/svg+xml").querySelectorAll("text")].map((text) => text.textContent),
    await app.download("Export SVG"),
  );
  expect(texts).toEqual(expect.arrayContaining([name, "cut off", "removed", expect.stringMatching(/^without .*Service<&>/i)]));
});

test("a label in Chinese has a shape at least one em wide for each character", async ({ app }) => {
  const name = "订单与库存同步服务";
  await app.open("chokepoints");
  await app.getButton("Diagram").click();
  await app.openFile("names.csv", `source,target\n网关,${name}\n${name},数据库\n`);
  const node = app.diagram.locator('[id="v2-0"]');
  await expect(node).toHaveText(name);
  expect(await node.locator("polygon").evaluate((shape) => shape.getBBox().width)).toBeGreaterThan(14 * name.length * 1.15);
});
