import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { App, expect, test } from "./support/app.js";
import { dist } from "./support/server.js";

test("the switch translates the page and Go's text, and is remembered", async ({ app, page }) => {
  await app.open();
  await app.paste("2 1 1\n1 x");
  await expect(app.diagnostic).toContainText("expected road 1 of 1");
  await app.getButton("中文").click();
  await expect(app.diagnostic).toContainText("此处应为道路 1/1");
  await expect(app.getEditor("输入")).toBeVisible();
  await app.waitUntilSaved();
  await page.reload();
  await expect(page).toHaveTitle("道路 · Chokepoint");
  await app.getButton("English").click();
  await expect(app.diagnostic).toContainText("expected road 1 of 1");
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
});

test("the first Chinese download has every area that the core module embeds in English", () => {
  const readRepositoryFile = (path) => readFileSync(join(dist, "..", path), "utf8");
  const { coreMessages } = JSON.parse(readRepositoryFile("web/generated/catalog.zh.json"));
  const areas = readRepositoryFile("algo/internal/locale/english_core.go").match(/(?<=en\/)\w+/g);
  expect(areas.filter((area) => !`\n${coreMessages}`.includes(`\n${area}.`))).toEqual(["api"]); // only the edge API prints it
});

test.describe("in a Chinese browser", () => {
  test.use({ locale: "zh-CN" });

  test("the page starts in Chinese, and leaves no English word in the playground", async ({ app, page }) => {
    await app.open("dominators");
    await expect(page.locator("html")).toHaveAttribute("lang", "zh-CN");
    await expect(app.diagram).toContainText("新支配树");
    await app.getButton("题面").click();
    await expect(page.getByRole("dialog")).toContainText("联合省选");
    // A menu's options are the names of formats and example files.
    await page.addStyleTag({ content: "select { display: none !important }" });
    const text = await page.locator("body").innerText();
    expect(text.replace(/Chokepoint|English|Enter|Ctrl/g, "").match(/[A-Za-z][a-z]{3,}/g)).toBeNull();
  });

  test("the full module's text is Chinese", async ({ app }) => {
    await app.open("chokepoints");
    await app.paste("digraph { a -- b }", app.getEditor("输入"));
    await expect(app.diagnostic).toContainText("有向图中出现了 --");
  });

  test("all that is fetched before the first answer fits in 1.5 MB gzipped", async ({ app, page, host }) => {
    await app.open();
    const fetched = await page.evaluate(() => {
      const [run] = performance.getEntriesByName("run");
      const resources = performance.getEntriesByType("resource");
      return resources.filter(({ startTime }) => startTime < run.startTime + run.duration).map(({ name }) => name);
    });
    const files = fetched.filter((url) => url.startsWith(host)).map((url) => url.slice(host.length));
    expect(files.filter((name) => /\/zh-|\.wasm$/.test(name))).toHaveLength(2);
    const sizes = ["index.html", ...files].map((name) => gzipSync(readFileSync(join(dist, "site", name))).length);
    expect(sizes.reduce((a, b) => a + b)).toBeLessThanOrEqual(1_500_000);
  });

  test("the offline file is Chinese with no network", async ({ page, context }) => {
    await context.setOffline(true);
    const app = new App(page, pathToFileURL(join(dist, "chokepoint.html")).href);
    await app.open();
    await expect(app.getEditor("输入")).toBeVisible();
    await expect(app.explanation).toContainText("封闭");
  });
});
