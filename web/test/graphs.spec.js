import { expect, test } from "./support/app.js";

test("a pasted graph is queried by name, with completion", async ({ app, page }) => {
  await app.open("dominators");
  await app.paste('digraph { entry -> "load x" -> check -> exit; lonely -> exit; entry -> exit [style=invis] }');
  await expect(page.locator(".graph-settings")).toContainText(/1 invisible edge.*lonely/s);
  await expect(page.getByRole("combobox", { name: "Root", exact: true }).locator("option")).toHaveText(["entry", "lonely"]);

  await app.type("entry che", app.getEditor("Queries"));
  await page.getByRole("option", { name: "check" }).click();
  await expect(app.answers).toHaveText(["2"]);
  await expect(app.explanation).toContainText('"load x"');

  await page.keyboard.type("\nentry exot");
  await expect(app.diagnostic).toContainText(/Queries, line 2, column 7.*nearest name is exit/);
  await app.type("entry lonely", app.getEditor("Queries"));
  await expect(app.diagnostic).toContainText("does not reach lonely");
  await page.getByRole("combobox", { name: "Root", exact: true }).selectOption("lonely");
  await expect(app.diagnostic).toContainText("does not reach entry");
});

test("a graph carries over to the ranking, which reverses, and removes an edge", async ({ app, page }) => {
  await app.open("dominators");
  await app.openFile("flow.csv", "source,target,weight\na,b,1\nb,c,1\nb,d,2\nc,e,1\nd,e,3\n");
  await expect(page.locator(".graph-settings")).toContainText("5 vertices");
  await app.selectTab("Chokepoints");
  await expect(app.rows.first()).toHaveText("3b");
  expect(await app.download("Download answers")).toMatch(/^b\ta\t3\n/);

  await app.getButton("Diagram").click();
  await app.diagram.locator('[id^="e2-3-"] polygon').first().click();
  await expect(app.explanation).toContainText(/edge b → c cuts off 1 vertex/);

  await page.getByLabel("Reverse").check();
  await expect(app.rows.first()).toHaveText("1b");
});

test("selecting a nonexistent edge shows a diagnostic beside the diagram", async ({ app, page }) => {
  await app.open("chokepoints");
  await app.openFile("path.edges", "a b\nb c\n");
  await expect(app.rows).toHaveCount(2);
  await page.getByLabel("Vertex or edge").fill("a c");
  await page.getByLabel("Vertex or edge").press("Enter");
  await expect(app.explanation).toContainText("no edge joins a and c");
  await app.getButton("Diagram").click();
  await expect(app.diagram.locator('[id$="-0"].node')).toHaveCount(3);
});

test("every example is ranked", async ({ app, page }) => {
  await app.open("chokepoints");
  const expectedTopVertices = {
    "control-flow.dot": "test",
    "modules.edges": "orders",
    "pipeline.csv": "compile",
    "routers.graphml": "Harbour",
  };
  for (const [name, top] of Object.entries(expectedTopVertices)) {
    await page.getByLabel("Example graphs").selectOption(name);
    await expect(app.rows.first()).toContainText(top);
  }
});

test("vertex names are not interpreted as markup", async ({ app, page }) => {
  await app.open("chokepoints");
  const names = ["<img src=x>", "</text><a href='#'>", "&lt; \\N \\", '"];x[URL="y', "`a`"];
  const quoteCell = (name) => `"${name.replaceAll('"', '""')}"`;
  await app.openFile("markup.csv", `source,target\n${names.map((name) => `root,${quoteCell(name)}\n`).join("")}`);
  await expect(app.rows).toHaveCount(names.length);
  await expect(page.locator("main img")).toHaveCount(0);
  await app.getButton("Diagram").click();
  await expect(app.diagram.locator('[id$="-0"].node text')).toHaveText(["root", ...names]);
  await expect(page.locator("main img, main a")).toHaveCount(0);
});

test("deep nesting is rejected without crashing the solver", async ({ app }) => {
  await app.open("chokepoints");
  const deep = {
    "deep.dot": `digraph ${"{".repeat(100_000)}a->b${"}".repeat(100_000)}`,
    "deep.graphml": `<graphml>${'<graph><node id="a">'.repeat(20_000)}`,
  };
  for (const [name, text] of Object.entries(deep)) {
    await app.openFile(name, text);
    await expect(app.diagnostic).toContainText(/nest|deep/);
    await app.getButton("Sample").click();
    await expect(app.rows).toHaveCount(10);
  }
});
