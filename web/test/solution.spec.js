// The judge's view, up to the point where it needs the compiler.

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "./support/app.js";
import { JudgeApp } from "./support/judge.js";
import { dist } from "./support/server.js";

const test = base.extend({ judge: ({ app }, use) => use(new JudgeApp(app.page, app.url)) });

const program = '#include <cstdio>\nint main() { puts("mine"); }\n';
const compilerUrlPattern = /(llvm|clang|compiler|sysroot)[^/]*\.(gz|bin)/;

test("each problem has a starter program, which typing does not bring back", async ({ app, judge, page }) => {
  await app.open("sabotage");
  await app.selectTab("Judge my solution");
  await expect(page).toHaveURL(/#sabotage\/solution$/);
  await expect(judge.source).toContainText("reports");
  await expect(judge.verdictPanel).toContainText(/downloads a C\+\+ compiler \([\d.]+ MB\)/);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await judge.selectTab("Roads");
  await expect(judge.source).toContainText("tree roads");
  await judge.source.press("ControlOrMeta+a");
  await judge.source.press("Delete");
  await judge.source.press("x");
  await judge.expectText("x", judge.source);
});

test("a source file that is dropped anywhere opens in the judge, and is saved", async ({ app, judge, page }) => {
  await app.open("dominators");
  await judge.dropFile(app.input, "A.CPP", program);
  await judge.expectText(program, judge.source);
  await expect(page).toHaveURL(/#dominators\/solution$/);
  await expect(judge.answers).toHaveText(["1", "0", "2"]);
  await judge.waitUntilSaved();
  await page.reload();
  await judge.expectText(program, judge.source);

  await judge.selectTab("Chokepoints");
  await judge.dropFile(page.locator("h1"), "b.cc", program);
  await expect(page).toHaveURL(/#roads\/solution$/);
  await judge.expectText(program, judge.source);
});

test("source files open in UTF-8 and UTF-16 with a byte-order mark, and in GBK", async ({ judge }) => {
  await judge.open();
  for (const encoding of ["utf8", "utf16le"]) {
    await judge.openFile(`${encoding}.cpp`, Buffer.from(`\uFEFF// 支配 ${encoding}\r\nint x;`, encoding), "Open source");
    await judge.expectText(`// 支配 ${encoding}\nint x;`, judge.source);
  }
  await judge.openFile("gbk.cpp", Buffer.from("// \xd6\xa7\xc5\xe4\r\nint x;", "latin1"), "Open source");
  await judge.getButton("Reopen as GBK").click();
  await judge.expectText("// 支配\nint x;", judge.source);
});

test("a link carries the source code, and downloads no compiler until Judge is clicked", async ({ judge, page, browser }) => {
  await judge.open();
  await judge.paste(program, judge.source);
  await judge.getButton("Share").click();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();

  const recipient = new JudgeApp(await browser.newPage(), judge.url);
  let requestCount = 0;
  await recipient.page.route(compilerUrlPattern, (route) => {
    requestCount++;
    return route.abort();
  });
  await recipient.page.goto(link);
  await recipient.expectText(program, recipient.source);
  await expect(recipient.diagram).toBeVisible();
  expect(requestCount).toBe(0);
  await recipient.getButton("Judge").click();
  await expect(recipient.verdict).toContainText(/download/);
  expect(requestCount).toBeGreaterThan(0);

  await recipient.page.unroute(compilerUrlPattern);
  await recipient.page.route(compilerUrlPattern, () => {}); // stalls the download
  await recipient.getButton("Retry").click();
  await expect(recipient.page.getByRole("progressbar", { name: /^Downloading the compiler: .* of [\d.]+ MB/ })).toBeVisible();
  await recipient.getButton("Cancel").click();
  await expect(recipient.verdict).toHaveText("Canceled.");
  await recipient.page.close();
});

test("a view that fails to download can be retried", async ({ app, judge, page }) => {
  await app.open();
  await page.route(/SolutionView.*\.js/, (route) => route.abort());
  await app.selectTab("Judge my solution");
  await expect(page.getByRole("alert")).toContainText("could not be downloaded");
  await page.unrouteAll();
  await app.getButton("Retry").click();
  await expect(judge.source).toBeVisible();
});

test("the single file says that judging needs the site", async ({ page }) => {
  const judge = new JudgeApp(page, pathToFileURL(join(dist, "chokepoint.html")).href);
  await judge.open();
  await expect(judge.verdict).toContainText("Judging needs the site");
  await expect(judge.getButton("Judge")).toBeDisabled();
});
