import { App, expect, test } from "./support/app.js";
import { buildChain } from "./support/inputs.js";
import { createShareLink, version1Link } from "./support/links.js";

test.use({ loadsGraphviz: false });

test("a link opens its input and query, and preserves the visitor's draft", async ({ app, page, browser, host }) => {
  await app.open("dominators");
  await app.paste(buildChain(5, "1 3", "1 5"));
  await expect(app.answers).toHaveText(["3", "1"]);
  await app.rows.nth(1).click();
  const link = await createShareLink(app);
  expect(link.startsWith(`${host}#v2.`)).toBe(true);

  const visitor = new App(await browser.newPage(), host);
  await visitor.open("dominators");
  await visitor.type("2 1 1\n1 2\n2 1");
  await visitor.waitUntilSaved();
  await visitor.page.goto("about:blank");
  await visitor.page.goto(link);
  await expect(visitor.explanation).toContainText(" 2 (1 5)");
  await visitor.input.pressSequentially(" ");
  await visitor.getButton("Back to my input").click();
  await visitor.expectText("2 1 1\n1 2\n2 1");

  await visitor.page.goto(link);
  await expect(visitor.answers).toHaveText(["3", "1"]);
  await visitor.type("1 0 0");
  await visitor.waitUntilSaved();
  await visitor.page.reload();
  await visitor.expectText("1 0 0");
  await visitor.getButton("Recent").click();
  await visitor.page.getByRole("button", { name: /2 1 1 \/ 1 2/ }).click();
  await visitor.expectText("2 1 1\n1 2\n2 1");
  await visitor.page.close();

  await page.goto(link.slice(0, -9));
  await expect(page.locator(".notice.error")).toContainText(/link.*(truncated|damaged|corrupt)/);
  await expect(app.answers).toHaveText(["3", "1"]);
});

test("a link to a labeled graph keeps its root and queries, and opens when pasted", async ({ app, page }) => {
  await app.open("dominators");
  await app.paste("x -> y\nr -> a\na -> b\n");
  await page.getByRole("combobox", { name: "Root", exact: true }).selectOption("r");
  await app.paste("r b", app.getEditor("Queries"));
  await expect(app.answers).toHaveText(["1"]);
  const link = await createShareLink(app);
  await app.selectTab("Roads");
  await app.paste(link.slice(link.indexOf("#")));
  await expect(app.rows).toHaveText(["1r b1"]);
});

test("an input too long for a link is offered as a download", async ({ app, page }) => {
  await app.open();
  await app.paste(buildChain(30_000, "1 2"));
  await app.getButton("Share").click();
  await expect(page.getByRole("dialog")).toContainText("too long for a link");
  expect((await app.download("Download input")) === buildChain(30_000, "1 2")).toBe(true);
});

test("a version 1 link opens whole, and the address, Back, Forward and reload agree with the page", async ({
  app,
  page,
  host,
}) => {
  const expectLink = async () => {
    await expect(page).toHaveURL(host + version1Link);
    await expect(app.rows).toHaveText(["1r b2", "2r é1"]);
    await expect(app.rows.nth(1)).toHaveAttribute("aria-selected", "true");
  };
  const expectOwnInput = async () => {
    await expect(page).toHaveURL(`${host}#roads`);
    await app.expectText("1 0 0");
  };
  await app.open();
  await app.type("1 0 0");
  await app.paste(version1Link);
  await expectLink();
  await page.reload();
  await app.getButton("Back to my input").click();
  await expectOwnInput();
  await page.goBack();
  await expectLink();

  const root = page.getByRole("combobox", { name: "Root", exact: true });
  await root.selectOption("x");
  await expect(page).toHaveURL(`${host}#dominators`);
  await app.waitUntilSaved();
  await page.reload();
  await expect(root).toHaveValue("x");
  await page.goBack();
  await expectLink();
  await page.goBack();
  await expectOwnInput();
  await page.evaluate(() => history.go(2));
  await expect(root).toHaveValue("x");
});

test("a link holds a new query and a selected vertex", async ({ app, page }) => {
  await app.open("dominators");
  await app.paste(buildChain(6, "1 3"));
  await expect(app.answers).toHaveText(["4"]);
  for (const [vertices, isNewQuery] of [
    [[4], false],
    [[2, 5], true],
  ]) {
    if (isNewQuery) await app.getButton("New question").click();
    await expect(app.explanation).toBeVisible();
    const previous = await app.explanation.textContent();
    await page.locator(".explanation-panel .vertex-field").fill(vertices.join(" "));
    await page.keyboard.press("Enter");
    await expect(app.explanation).not.toHaveText(previous);
    if (isNewQuery) await expect(app.explanation).toContainText("2 → 5");
    const expected = await app.explanation.textContent();
    await page.goto(await createShareLink(app));
    await page.reload();
    await expect(app.explanation).toHaveText(expected);
  }
});

test("a link shows no sample while it loads, and survives a failed download", async ({ app, page, host }) => {
  await page.route("**/*.wasm", (route) => route.abort());
  await page.goto(host + version1Link);
  await expect(page.locator(".notice.error")).toContainText("could not be downloaded");
  await expect(app.input).toHaveCount(0);
  await expect(page).toHaveURL(host + version1Link);
  await page.unrouteAll();
  await app.getButton("Try again").click();
  await expect(app.answers).toHaveText(["2", "1"]);
  expect(
    await page.evaluate(
      () => performance.getEntriesByName("run")[0].startTime > performance.getEntriesByName("decodeLink")[0].startTime,
    ),
  ).toBe(true);
});

test("text and fragments that are not links are not called links", async ({ app, page, host }) => {
  await app.open("Dominators");
  await expect(page).toHaveURL(`${host}#dominators`);
  await app.paste("docker#v5.9.0");
  await app.expectText("docker#v5.9.0");
  await page.goto(`${host}#nowhere`);
  await expect(page.locator(".notice.error")).toContainText("no page at #nowhere");
  await expect(page).toHaveURL(`${host}#dominators`);
});

test("outside a secure context, Copy works and input is saved", async ({ browser, host }) => {
  const page = await browser.newPage();
  const insecureHost = host.replace("127.0.0.1", "chokepoint.test");
  await page.route(`${insecureHost}**`, async (route) =>
    route.fulfill({ response: await route.fetch({ url: route.request().url().replace(insecureHost, host) }) }),
  );
  const app = new App(page, insecureHost);
  await app.open();
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await page.locator(".answers").getByRole("button", { name: "Copy", exact: true }).click();
  await expect(app.getButton("Copied")).toBeVisible();
  await app.input.press("ControlOrMeta+v");
  await app.waitUntilSaved();
  await page.reload();
  await app.expectText("0\n1\n0\n");
  await page.unrouteAll({ behavior: "wait" }); // closing would dispose of a response that a route is still forwarding
  await page.close();
});
