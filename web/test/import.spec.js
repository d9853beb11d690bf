import { deflateSync, gzipSync } from "node:zlib";
import { expect, test } from "./support/app.js";

test.use({ loadsGraphviz: false });

const fromBytes = (text) => Buffer.from(text, "latin1");
const getEdges = (page) => page.getByRole("list", { name: "First edges" }).getByRole("listitem");
const getSelect = (page, name) => page.getByRole("combobox", { name, exact: true });

test("the import bar overrides a table's header and columns, and saves them", async ({ app, page }) => {
  await app.open("chokepoints");
  await app.openFile("staff.csv", "Name,Manager,Dept\nb,a,IT\nc,b,IT\n");
  await expect(getEdges(page)).toHaveText(["Name → Manager", "b → a", "c → b"]);
  await page.getByRole("checkbox", { name: "Header" }).check();
  await expect(getEdges(page)).toHaveText(["b → a", "c → b"]);
  await getSelect(page, "Source").selectOption("2: Manager");
  await expect(getEdges(page)).toHaveText(["a → b", "b → c"]);

  await app.waitUntilSaved();
  await page.reload();
  await expect(getEdges(page)).toHaveText(["a → b", "b → c"]);
  await page.getByRole("group", { name: "Import" }).getByRole("button", { name: "Reset" }).click();
  await expect(getEdges(page)).toHaveCount(3);
});

test("a Windows-1252 file is read-only until its encoding is selected, and is saved in it", async ({ app, page }) => {
  const text = "source,target\nKöln,München\nKäln,Köln";
  await app.open("chokepoints");
  await app.openFile("cities.csv", fromBytes(text));
  await expect(app.diagnostic).toContainText("encoding");
  await app.input.focus();
  await page.keyboard.type("x");
  expect(await app.download("Save", "latin1")).toBe(text);

  await page.getByRole("button", { name: "Read as windows-1252 Köln,München" }).click();
  await app.expectText(text);
  await app.input.focus();
  await page.keyboard.press("ControlOrMeta+End");
  await page.keyboard.type("\nMünchen,Ulm");
  await expect(getEdges(page)).toHaveText(["Köln → München", "Käln → Köln", "München → Ulm"]);
  expect(await app.download("Save", "latin1")).toBe(`${text}\nMünchen,Ulm`);
});

test("the editor shows a file in the encoding that it declares", async ({ app, page }) => {
  const text = "digraph { charset=latin1; root -> café }";
  await app.open("chokepoints");
  await app.openFile("menu.dot", fromBytes(text));
  await app.expectText(text);
  await app.input.focus();
  await page.keyboard.press("ControlOrMeta+End");
  await page.keyboard.type(" // é");
  expect(await app.download("Save", "latin1")).toBe(`${text} // é`);
});

test("a gzip file with a GBK title is answered, and its title decoded on request", async ({ app, page }) => {
  await app.open("roads");
  await app.openFile("1.in.gz", gzipSync(fromBytes("\xd1\xf9\xc0\xfd #1\n2 1 1\n1 2\n1 2")));
  await expect(app.answers).toHaveText(["1"]);
  await page.getByRole("button", { name: "Read as gb18030 样例 #1" }).click();
  await app.expectText("样例 #1\n2 1 1\n1 2\n1 2");
  await expect(app.answers).toHaveText(["1"]);
});

test("numbers with no header are an error, which offers to read an edge list", async ({ app, page }) => {
  await app.open("roads");
  await app.paste("1 2\n2 3\n1 3\n");
  await expect(app.diagnostic).toContainText("the first line is missing");
  await app.getButton("Read it as an edge list").click();
  await expect(getEdges(page)).toHaveText(["1 → 2", "2 → 3", "1 → 3"]);
  await expect(app.diagnostic).toBeHidden();
});

test("a version 1 link keeps the header and the root that it showed", async ({ app, page }) => {
  const fields = ["chokepoints", "0", "", "", "", "", "", "package,needs\nx,y\na,b\nb,c\n"];
  const payload = Buffer.concat(fields.flatMap((field) => [Buffer.from([field.length]), Buffer.from(field)]));
  await page.goto(`${app.url}#v1.${deflateSync(payload).toString("base64url")}`);
  await expect(getEdges(page)).toHaveText(["x → y", "a → b", "b → c"]);
  await expect(getSelect(page, "Root")).toHaveValue("x");
});
