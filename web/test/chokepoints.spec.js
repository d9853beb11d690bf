import { readFile } from "node:fs/promises";
import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./support/app.js";

const sizedGraph = `digraph {
  app [size=1]; app -> "example.org/web/router" -> "example.org/web/cache" -> log; app -> log;
  app -> images; app -> legacy [color=green];
  "example.org/web/router" [size=2]; "example.org/web/cache" [size=3]; log [size=4]; images [size=88]; legacy [size=0];
}`;
const network = `graph {
  1 -- 2 -- 3 -- 1; 3 -- 4 -- 5; 6 -- 7 -- 8;
  1 [label=NL]; 2 [label=DE]; 3 [label=DK]; 4 [label=SE]; 5 [label=FI];
}`;

const findNames = (rows) => rows.locator(".name-text");
const findDisconnected = (page) => findNames(page.getByRole("grid", { name: "All that is cut off" }));
const findCells = (page) => page.getByRole("figure", { name: /Icicle/ }).getByRole("button");

async function openGraph(app, name, text) {
  await app.open("chokepoints");
  await app.openFile(name, text);
  await expect(app.input).toContainText(text.slice(0, 20).split("\n")[0]);
}

test("the sample needs only the core module", async ({ app, page }) => {
  const modules = [];
  page.on("request", (request) => request.url().endsWith(".wasm") && modules.push(request.url()));
  await app.open("chokepoints");
  await expect(findCells(page).first()).toContainText("orders");
  expect(modules[0]).toContain("core");
  await expect(findDisconnected(page)).toHaveCount(4);
  expect((await new AxeBuilder({ page }).include("main").analyze()).violations).toEqual([]);
});

test("the tree is weighed, filtered, sorted, searched and collapsed", async ({ app, page }) => {
  await openGraph(app, "sizes.dot", sizedGraph);
  await expect(findNames(app.rows)).toHaveText(["router", "cache", "log", "images", "legacy"]);
  await expect(app.rows.first()).toContainText("example.org/web/router");

  await page.getByLabel("Weight").selectOption("size");
  await expect(app.answers).toHaveText(["88", "5", "3", "4", "0"]);
  await page.getByText("Exclude edges").click();
  await page.getByLabel("color=green").check();
  await expect(app.rows).toHaveCount(4);
  expect(await app.download("Download answers")).toMatch(/^images\tapp\t0\t88\n/);
  expect(JSON.parse(await app.download("Download JSON")).vertices[0]).toEqual({
    name: "images",
    label: "",
    idom: "app",
    dominated: 0,
    retained: 88,
  });

  await app.getButton("vertex").click();
  await expect(findNames(app.rows)).toHaveText(["router", "cache", "images", "log"]);
  await app.rows.first().locator(".expander").click();
  await expect(app.rows).toHaveCount(3);
  await page.getByLabel("Search").fill("CACHE");
  await expect(app.rows).toHaveText([/cacheunder example.org\/web\/router/]);

  await app.rows.first().click();
  await expect(page.locator(".shortest-path p")).toHaveText("app → example.org/web/router → example.org/web/cache");
  await page.getByLabel("Search").fill("");
  await expect(app.rows.nth(1)).toHaveAttribute("aria-selected", "true");
});

test("the chart selects and zooms", async ({ app, page }) => {
  await app.open("chokepoints");
  await app.getButton("Collapse all").click();
  await findCells(page).filter({ hasText: "sql@" }).first().dblclick();
  await expect(app.explanation).toContainText("Removing sql@v3.0.0 cuts off 2 vertices");
  await expect(app.rows.and(page.locator("[aria-selected=true]"))).toContainText("sql@v3.0.0");
  await expect(findCells(page)).toHaveCount(2);
  await app.getButton("Whole tree").click();
  await expect(findCells(page)).toHaveCount(9);
});

test("a network lists its cuts by label, and fails several vertices together", async ({ app, page }) => {
  await openGraph(app, "network.dot", network);
  await app.getButton("Bridges").click();
  await expect(app.rows).toHaveText([/^2DK – SE.*cuts off SE, FI/, /^1SE – FI/, /^17 – 6/, /^17 – 8/]);
  await app.rows.first().click();
  await expect(app.explanation).toContainText("Removing the edge DK – SE cuts off 2 vertices: SE and FI.");

  await app.getButton("List").click();
  await app.rows.filter({ hasText: /^0DE/ }).click();
  await app.rows.filter({ hasText: /^1SE/ }).click({ modifiers: ["ControlOrMeta"] });
  await expect(app.explanation).toContainText("Removing DE and SE together cuts off 1 vertex: FI.");
  await expect(findDisconnected(page)).toHaveText(["FI"]);
  await app.getButton("Copy names").click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe("5\n");
  await app.getButton("Restore SE").click();
  await expect(app.explanation).toContainText("Removing DE cuts nothing off");

  await app.getButton("Cut vertices").click();
  await expect(findNames(app.rows)).toHaveText(["DK", "SE", "7"]);
  await app.rows.last().click(); // in another component, so the root moves there
  await expect(app.explanation).toContainText("Removing 7 cuts off 1 vertex");
});

test("a compiler's dump keeps its function when reversed", async ({ app, page }) => {
  await openGraph(app, "loops.dot", await readFile("../algo/internal/format/dot/testdata/loops.dot", "utf8"));
  const root = page.getByRole("combobox", { name: "Root", exact: true });
  await expect(root.locator("option")).toHaveText(["magnitude", "sum", "describe"]);
  await root.selectOption("describe");
  await expect(app.rows.first()).toContainText("fn_2_");
  await page.getByLabel("Reverse").check();
  await expect(app.rows.filter({ hasText: "ENTRY" })).toContainText("fn_2_basic_block_0");
  await expect(root).toHaveValue("describe");
});

test("this project's lock file is rooted at the project", async ({ app, page }) => {
  await openGraph(app, "package-lock.json", await readFile("package-lock.json", "utf8"));
  await expect(page.getByRole("combobox", { name: "Root", exact: true })).toHaveValue("chokepoint-web");
  await app.getButton("Edges").click();
  await page.getByLabel("Search").fill("comlink");
  await expect(app.rows).toHaveText([/^1chokepoint-web → comlink@/]);
});

test("a very deep tree is navigated by keyboard", async ({ app, page }) => {
  const length = 400_000;
  await openGraph(app, "chain.edges", Array.from({ length }, (_, i) => `v${i} v${i + 1}\n`).join(""));
  await expect(app.rows).toHaveText(["399,999v1"]);
  await page.getByRole("treegrid").press("ArrowRight");
  await expect(app.rows).toHaveCount(2);
  await app.getButton("Expand all").click();
  await expect(page.getByRole("treegrid")).toHaveAttribute("aria-rowcount", `${length + 1}`);
  await page.getByRole("treegrid").press("End");
  await expect(app.rows.last()).toHaveText(`0v${length}`);
  await expect(app.rows.last().locator(".name-text")).toBeInViewport({ ratio: 0.9 });
  await expect(page.locator(".shortest-path")).toContainText("(399,961 more)");
});
