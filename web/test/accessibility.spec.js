import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./support/app.js";

async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => [id, nodes.map(({ target }) => target).join()])).toEqual([]);
}

for (const [colorScheme, width] of [
  ["light", 1440],
  ["dark", 380],
]) {
  test(`axe reports no violation in ${colorScheme} at ${width} px, and nothing overflows`, async ({ app, page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 860 });
    await app.open("dominators");
    await app.getButton("Compare with your output").click();
    await app.paste("1 5 5", app.getEditor("Your output"));
    await expect(app.explanation).toContainText(" 2 (");
    await expect(app.diagram).toBeVisible();
    await expectAccessible(page);

    await app.paste("a -> b\nc -> b\n");
    await app.paste("a z", app.getEditor("Queries"));
    await expect(app.diagnostic).toBeVisible();
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);

    await app.getButton("Generate…").click();
    await expect(page.getByRole("dialog")).toBeVisible();
    await expectAccessible(page);
    await page.keyboard.press("Escape");
    await expect(app.getButton("Generate…")).toBeFocused();
  });
}
