import { App, expect, test } from "./support/app.js";
import { listRecent, version1Link } from "./support/links.js";

test.use({ loadsGraphviz: false });

const stepCount = Number(process.env.STEPS ?? 40);
const seeds = (process.env.SEEDS ?? "1,2").split(",").map(Number);
const tabTitles = ["Roads", "Dominators", "Sabotage", "Chokepoints"];

/** Returns a generator of integers below a bound (Park and Miller's). */
function createRandom(seed) {
  let state = seed * 7919;
  return (bound) => {
    state = (state * 48271) % 2147483647;
    return state % bound;
  };
}

const readInput = async (app) => (await app.input.locator(".cm-line").allTextContents()).join("\n");

/** Waits until the page shows what its address names. */
async function expectAddressToAgree(app) {
  await expect(async () => {
    const { hash } = new URL(app.page.url());
    const title = await app.page.locator("nav a[aria-current=page]").first().textContent({ timeout: 1000 });
    if (hash === version1Link) expect([title, await readInput(app)]).toEqual(["Dominators", "x y\nr a\na b\nb é\n"]);
    else expect(hash).toBe(`#${title.toLowerCase()}`);
    await expect(app.input).toBeVisible({ timeout: 1000 });
  }).toPass({ intervals: [20, 50, 100], timeout: 20_000 });
}

/** Each action receives a new text, and returns true if it has entered it. */
const actions = {
  type: ({ app, text }) => app.type(text).then(() => true),
  paste: ({ app, text }) => app.paste(`${text}\n`).then(() => true),
  async append({ app, text }) {
    await app.input.press("ControlOrMeta+End");
    await app.page.keyboard.insertText(`\n${text}`);
    return true;
  },
  async pasteOverMost({ app, text }) {
    await app.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    for (const key of ["ControlOrMeta+a", "Shift+ArrowLeft", "ControlOrMeta+v"]) await app.input.press(key);
    return true;
  },
  async erase({ app }) {
    const keyCount = (await readInput(app)).length;
    if (keyCount > 60) return;
    await app.input.press("ControlOrMeta+End");
    for (let i = 0; i < keyCount; i++) await app.page.keyboard.press("Backspace");
  },
  switchTab: ({ app, random }) => app.selectTab(tabTitles[random(tabTitles.length)]),
  openLink: ({ app }) => app.paste(version1Link),
  async goBack({ app }) {
    if (await app.page.evaluate(() => navigation.canGoBack)) await app.page.goBack();
  },
  async goForward({ app }) {
    await app.page.goForward();
  },
  async reload({ app }) {
    const expected = await readInput(app);
    await app.waitUntilSaved();
    await app.page.reload();
    await expect.poll(() => readInput(app)).toBe(expected);
  },
};

for (const seed of seeds) {
  test(`no text is lost by a random sequence of actions in two tabs, seed ${seed}`, async ({ app: first, context, host }) => {
    test.slow();
    const random = createRandom(seed);
    const names = [...Object.keys(actions), "switchBrowserTab"];
    const apps = [first, new App(await context.newPage(), host)];
    const enteredTexts = [];
    await first.open();
    for (let step = 0; step < stepCount; step++) {
      const name = names[random(names.length)];
      const text = `v${step}a -> v${step}b`;
      if (name === "switchBrowserTab") apps.reverse();
      const [app] = apps;
      await test.step(`${step}: ${name}`, async () => {
        await app.page.bringToFront();
        if (app.page.url() === "about:blank") await app.page.goto(host);
        if (await actions[name]?.({ app, text, random })) enteredTexts.push(text);
        await expectAddressToAgree(app);
      });
    }

    for (const app of apps) await app.waitUntilSaved();
    await first.page.reload();
    // An entry shows the start of its text, and is opened only while some text is missing.
    const recoveredTexts = await listRecent(first);
    const findMissingTexts = () => enteredTexts.filter((text) => !recoveredTexts.some((recovered) => recovered.includes(text)));
    const entryCount = recoveredTexts.length;
    for (let index = 0; index < entryCount && findMissingTexts().length > 0; index++) {
      await first.getButton("Recent").click();
      await first.page.locator(".record").nth(index).click();
      await expect(first.page.getByRole("dialog")).toHaveCount(0);
      recoveredTexts.push(await readInput(first));
    }
    expect(enteredTexts.length).toBeGreaterThan(5);
    expect(findMissingTexts()).toEqual([]);
  });
}
