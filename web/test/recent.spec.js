import { App, expect, test } from "./support/app.js";
import { buildChain } from "./support/inputs.js";
import { listRecent } from "./support/links.js";

test.use({ loadsGraphviz: false });

test("any edit that removes most of a text leaves that text in Recent", async ({ app, page }) => {
  await app.open();
  await app.type("a -> b\nb -> c\n");
  await page.evaluate(() => navigator.clipboard.writeText("a -> c\nc -> d"));
  for (const key of ["ControlOrMeta+a", "Shift+ArrowLeft", "ControlOrMeta+v"]) await app.input.press(key);
  await app.paste("a c\nc d", app.getEditor("Queries"));
  await app.paste("a d", app.getEditor("Queries"));
  await app.getButton("Compare with your output").click();
  await app.paste("12345", app.getEditor("Your output"));
  await app.type("6", app.getEditor("Your output"));
  await app.type("erased -> slowly");
  for (let i = 0; i < 16; i++) await page.keyboard.press("Backspace");
  await app.waitUntilSaved();
  await page.reload();
  const recent = (await listRecent(app)).join("\n");
  for (const text of ["a -> b / b -> c", "Queries: a c / c d", "Output: 12345", "erased -> slowly"])
    expect(recent).toContain(text);
});

test("another tab neither evicts nor overwrites what a tab has open", async ({ app, page, context, host }) => {
  await app.open();
  await app.paste(buildChain(9, "1 2"));
  await app.selectTab("Dominators");
  await app.openFile("first.in", buildChain(5, "1 3"));
  await expect(app.answers).toHaveText(["3"]);
  await app.waitUntilSaved();
  const other = new App(await context.newPage(), host);
  await other.open("dominators");
  for (let n = 10; n < 18; n++) {
    await other.openFile(`${n}.in`, buildChain(n, "1 3"));
    await expect(other.answers).toHaveText([`${n - 2}`]);
  }
  await other.selectTab("Roads");
  for (let n = 2; n < 8; n++) await other.paste(buildChain(n, "1 2"));
  await other.waitUntilSaved();
  const recent = (await listRecent(other)).join("\n");
  expect([recent.includes("10.in"), recent.includes("2 1 1 /")]).toEqual([false, true]);
  await page.reload();
  await expect(app.answers).toHaveText(["3"]);
  await app.selectTab("Roads");
  await expect(app.answers).toHaveText(["8"]);
});

test("a double click deletes one entry, which keeps the focus and can be restored", async ({ app, page }) => {
  await app.open();
  for (const n of [2, 3, 4]) await app.paste(buildChain(n, "1 2"));
  await app.getButton("Recent").click();
  await app.getButton("Delete").nth(1).dblclick();
  await expect(app.getButton("Undo")).toBeFocused();
  await page.keyboard.press("Enter");
  await app.getButton("Delete").nth(2).click();
  await expect(app.getButton("Undo")).toHaveCount(1);
  await app.waitUntilSaved();
  await page.reload();
  expect((await listRecent(app)).map((entry) => entry.slice(0, 5))).toEqual(["4 3 1", "3 2 1"]);
});

test("a very large file is evicted without its output, and storage is asked to persist", async ({ app, page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => (window.isPersistenceRequested = true);
  });
  await app.open();
  await app.openFile("huge.in", `2 1 1\n1 2\n1 2\n${`${" ".repeat(1023)}\n`.repeat(65 << 10)}`);
  await app.getButton("Compare with your output").click();
  await app.paste("77", app.getEditor("Your output"));
  await app.waitUntilSaved();
  expect(await listRecent(app)).toEqual([expect.stringMatching(/^huge.inOutput: 77.*file · 6\d/)]);
  await app.paste(buildChain(60_000, "1 2"));
  await expect
    .poll(() => listRecent(app))
    .toEqual([expect.stringMatching(/^60000 59999 1 \/ 1 2/), expect.stringMatching(/Output: 77.* 0 B/)]);
  expect(await page.evaluate(() => window.isPersistenceRequested)).toBe(true);
});

test("a version 1 record opens whole, and is never overwritten", async ({ app, page }) => {
  /** As the first release wrote it. Never change it. */
  const record = {
    ...{ version: 1, id: "84426614-1453196784", savedAt: 1799406948918, origin: "typed", mode: "dominators", fileName: "g.txt" },
    ...{ format: "edges", root: "r", reverse: false, strict: false, exact: true, questions: "r b\nr é", output: "2\n1\n" },
  };
  const accessRecord = (isWrite) =>
    page.evaluate(
      async ([record, isWrite]) => {
        const toPromise = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
        const store = (await toPromise(indexedDB.open("chokepoint"))).transaction("drafts", "readwrite").objectStore("drafts");
        if (!isWrite) return toPromise(store.get(record.id));
        sessionStorage.setItem("chokepoint-tab-1", JSON.stringify({ showing: { dominators: record.id }, owned: [record.id] }));
        return toPromise(store.put({ ...record, input: new Blob(["x y\nr a\na b\nb é\n"]) }, record.id));
      },
      [record, isWrite],
    );
  await app.open("dominators");
  await accessRecord(true);
  await page.reload();
  await expect(app.rows).toHaveText(["1r b22", "2r é11"]);
  await expect(page.getByLabel("Exact")).toBeChecked();
  await app.input.press("ControlOrMeta+End");
  await page.keyboard.insertText("é z");
  await expect(app.answers).toHaveText(["3", "2"]);
  await app.waitUntilSaved();
  expect(await accessRecord(false)).toMatchObject(record);
});

test("the root and Reverse persist across a change of tab and a newer version of the graph", async ({ app, page }) => {
  const root = page.getByRole("combobox", { name: "Root", exact: true });
  await app.open("dominators");
  await app.paste("x -> y\nx -> z\nx -> w\nr -> a\n");
  await root.selectOption("r");
  await app.paste(`${"x -> y\n".repeat(80_000)}r -> b\n`);
  await expect(page.locator(".graph-settings")).toContainText("4 vertices");
  await expect(root).toHaveValue("r");
  await app.selectTab("Chokepoints");
  await expect(root).toHaveValue("r");
  await page.getByLabel("Reverse").check();
  await app.selectTab("Dominators");
  await expect(root).toHaveValue("r");
  await app.selectTab("Chokepoints");
  await expect(page.getByLabel("Reverse")).toBeChecked();
  await expect(page.locator(".cm-editor[aria-busy=true]")).toHaveCount(0);
  await app.paste("x -> y\nr -> c\n");
  await expect(page.getByLabel("Reverse")).toBeChecked();
  await app.selectTab("Roads");
  await expect(page.locator(".notice")).toContainText("Reverse applies only in Chokepoints");
  await app.selectTab("Dominators");
  await expect(root).toHaveValue("r");
  await expect(page.locator(".cm-editor[aria-busy=true]")).toHaveCount(0);
  await app.paste("ar -> b\n");
  await expect(page.locator(".notice")).toContainText("no vertex r");
  await expect(root).toHaveValue("ar");
});
