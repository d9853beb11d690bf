import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { App, expect, test } from "./support/app.js";
import { inspectDiagram, waitForDiagram } from "./support/diagram.js";
import { buildChain } from "./support/inputs.js";
import { dist } from "./support/server.js";

test.describe("at 1280 by 800", () => {
  test.use({ viewport: { width: 1280, height: 800 } });

  test("no control is clipped", async ({ app, page }) => {
    await app.open("dominators");
    await waitForDiagram(app);
    for (const control of await page.locator("header :is(a, button), .panel :is(button, select)").filter({ visible: true }).all())
      await expect(control).toBeInViewport({ ratio: 0.98 });
  });

  test("panels are resized by dragging and with the keyboard, and keep their widths on reload", async ({ app, page }) => {
    await app.open();
    const getWidth = async () => Math.round((await page.getByRole("region", { name: "Input" }).boundingBox()).width);
    const answersSeparator = page.getByRole("separator", { name: /Answers/ });
    const initialWidth = await getWidth();
    const { x, y } = await answersSeparator.boundingBox();
    await page.mouse.move(x + 4, y + 100);
    await page.mouse.down();
    await page.mouse.move(x + 104, y + 100, { steps: 3 });
    await page.mouse.up();
    await expect.poll(async () => (await answersSeparator.boundingBox()).x).toBeCloseTo(x + 100, 0);
    await page.getByRole("separator", { name: /Input/ }).press("ArrowRight");
    await expect.poll(getWidth).toBe(initialWidth + 32);
    await page.reload();
    await expect.poll(getWidth).toBe(initialWidth + 32);
  });

  test("the diagram fills the window, shows more there, and returns on Escape", async ({ app, page }) => {
    await app.open();
    await app.paste(buildChain(24, "1 2"));
    await expect(app.answers).toHaveText(["23"]);
    await expect(app.diagram.locator(".folded")).not.toHaveCount(0);
    await app.getButton("Fill window").click();
    await expect(app.diagram.locator('.node[id^="v"]')).toHaveCount(24);
    expect(await page.getByRole("region", { name: "Why" }).boundingBox()).toEqual({ x: 0, y: 0, width: 1280, height: 800 });
    await expect(app.input).toBeHidden();
    await page.keyboard.press("Escape");
    await expect(app.input).toBeVisible();
  });
});

test.describe("at 380 by 740", () => {
  test.use({ viewport: { width: 380, height: 740 } });

  test("an error is on screen, and so is the explanation of a tapped row", async ({ app, page }) => {
    await app.open("dominators");
    await app.paste("a -> b\nc -> b\n");
    await app.paste("a z", app.getEditor("Queries"));
    await page.evaluate(() => scrollTo(0, 0));
    await expect(app.diagnostic).toBeInViewport({ ratio: 0.98 });

    await app.paste(buildChain(90, "1 3", "20 60"));
    await expect(app.answers).toHaveText(["88", "31"]);
    await page.locator("#row-2").click();
    await expect(app.explanation).toContainText(" 2 (20 60)");
    await expect(app.explanation).toBeInViewport({ ratio: 0.98 });
    const { outOfView, minLabelPx } = await inspectDiagram(app);
    expect(outOfView).toEqual([]);
    expect(minLabelPx).toBeGreaterThanOrEqual(11);
    await page.getByRole("navigation", { name: "Panels" }).getByRole("button", { name: "Input" }).click();
    await expect(app.input).toBeInViewport();
  });

  test("a tap on a row of the ranking scrolls to its explanation", async ({ app }) => {
    await app.open("chokepoints");
    await app.rows.nth(1).click();
    await expect(app.page.getByRole("heading", { name: "Why", exact: true })).toBeInViewport();
    await expect(app.explanation).toBeInViewport();
  });

  test("controls are at least 36 px high", async ({ app, page }) => {
    await app.open("dominators");
    await waitForDiagram(app);
    const controls = page.locator("a, button, select, input:not([type=checkbox]), [role=option]").filter({ visible: true });
    const heights = await controls.evaluateAll((items) => items.map((item) => [item.outerHTML, item.offsetHeight]));
    expect(heights.length).toBeGreaterThan(20);
    expect(heights.filter(([, height]) => height < 36)).toEqual([]);
  });
});

async function openManual(page, linkName) {
  const [manual] = await Promise.all([page.context().waitForEvent("page"), page.getByRole("link", { name: linkName }).click()]);
  await expect(manual).toHaveTitle("Chokepoint manual");
  return manual;
}

test("the manual ships with the site, and its links resolve", async ({ app, page }) => {
  await app.open();
  await expect((await openManual(page, "Manual")).getByRole("heading", { name: "Using the page" })).toBeInViewport();
  const manual = await openManual(page, "Command line");
  await expect(manual.locator("h1#command-line")).toBeInViewport();
  const brokenLinks = await manual
    .locator('a:not([href^="http"])')
    .evaluateAll((links) => links.map(({ hash }) => hash).filter((hash) => !document.getElementById(decodeURI(hash.slice(1)))));
  expect(brokenLinks).toEqual([]);
});

test("the single file contains the manual", async ({ page, context }) => {
  await context.setOffline(true);
  await new App(page, pathToFileURL(join(dist, "chokepoint.html")).href).open();
  await expect((await openManual(page, "Manual")).getByRole("heading", { name: "Using the page" })).toBeInViewport();
});
