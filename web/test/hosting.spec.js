import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import puppeteer from "puppeteer-core";
import { findFirefox } from "../browsers/find.js";
import { App, expect, test } from "./support/app.js";
import { buildChain } from "./support/inputs.js";
import { dist } from "./support/server.js";

test("all that is fetched before the first answer fits in 1.5 MB gzipped", async ({ app, page, host }) => {
  await page.goto(host);
  await expect(app.diagram).toBeVisible();
  const fetched = await page.evaluate(() => {
    const [run] = performance.getEntriesByName("run");
    return performance
      .getEntriesByType("resource")
      .filter(({ startTime }) => startTime < run.startTime + run.duration)
      .map(({ name }) => name);
  });
  const files = fetched.filter((url) => url.startsWith(host)).map((url) => url.slice(host.length));
  expect(files.filter((name) => name.endsWith(".wasm"))).toHaveLength(1);
  for (const name of files) expect(name).toMatch(/-[\w-]{8}\.\w+$/);
  const sizes = ["index.html", ...files].map((name) => gzipSync(readFileSync(join(dist, "site", name))).length);
  expect(sizes.reduce((a, b) => a + b)).toBeLessThanOrEqual(1_500_000);
});

test("the security policy stops a request to another origin", async ({ browser, host }) => {
  const page = await browser.newPage();
  await page.goto(host);
  const violated = await page.evaluate(
    (crossOriginUrl) =>
      new Promise((resolve) => {
        addEventListener("securitypolicyviolation", (event) => resolve(event.effectiveDirective));
        fetch(crossOriginUrl, { mode: "no-cors" }).then(
          () => resolve("fetched"),
          () => {},
        );
      }),
    host.replace("127.0.0.1", "localhost"),
  );
  expect(violated).toBe("connect-src");
  await page.close();
});

test("the single file solves, draws, saves and shares with no network", async ({ app: site, page, context }, info) => {
  await site.open();
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("link", { name: /offline/ }).click()]);
  expect(download.suggestedFilename()).toBe("chokepoint.html");
  copyFileSync(await download.path(), info.outputPath("chokepoint.html"));
  await context.setOffline(true);

  const app = new App(page, pathToFileURL(info.outputPath("chokepoint.html")).href);
  await app.open("dominators");
  await app.type(buildChain(4, "1 3"));
  await expect(app.answers).toHaveText(["2"]);
  await expect(app.diagram).toContainText("Dominator tree after");
  expect(await app.download("Licenses")).toContain("Graphviz");
  await app.waitUntilSaved();
  await page.reload();
  await expect(app.answers).toHaveText(["2"]);
  await app.getButton("Share").click();
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(/^(https?:\/\/[^#]*)?#v2\.[\w-]+$/);
});

test("Firefox solves and draws, from the site and from the single file", async ({ host }) => {
  const firefox = await puppeteer.launch({ browser: "firefox", executablePath: await findFirefox() });
  try {
    for (const url of [host, pathToFileURL(join(dist, "chokepoint.html")).href]) {
      const page = await firefox.newPage();
      const getTexts = (selector) =>
        page.$$eval(selector, (elements) => elements.map((element) => element.textContent).join(" "));
      await page.goto(`${url}#dominators`);
      await expect.poll(() => getTexts("[role=option] .answer")).toBe("1 0 2");
      await expect.poll(() => getTexts(".diagram .counted text")).toBe("6 6 6");
      await page.locator("button::-p-text(Contest size)").click();
      await expect.poll(() => getTexts(".timings")).toMatch(/20,000 queries/);
    }
  } finally {
    await firefox.close();
  }
});
