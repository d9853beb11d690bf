import { readFile, writeFile } from "node:fs/promises";
import { test as base, expect } from "@playwright/test";
import { startServer } from "./server.js";

export { expect };

/** Page object for the playground. */
export class App {
  constructor(page, url) {
    this.page = page;
    this.url = url;
    this.input = this.getEditor("Input");
    this.answers = page.locator(":is(.list, .ranking):not(.stale) :is([role=option], [role=row]) .answer");
    this.rows = page.locator(".list:not(.stale) [role=option], .ranking:not(.stale) [role=rowgroup] [role=row]");
    this.diagnostic = page.locator(".input .diagnostic");
    this.explanation = page.locator(".explanation:not(.stale) .explanation-text");
    this.diagram = page.locator(".explanation:not(.stale) .canvas[aria-busy=false] svg");
  }

  getEditor(name) {
    return this.page.getByRole("textbox", { name, exact: true });
  }

  getButton(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async open(mode = "roads") {
    await this.page.goto(`${this.url}#${mode}`);
    await expect(this.answers.first()).toBeVisible();
  }

  async selectTab(name) {
    const link = this.page.getByRole("link", { name, exact: true });
    await link.click();
    await expect(link).toHaveAttribute("aria-current", "page");
  }

  /** Pastes over all of an editor's text, through the real clipboard. */
  async paste(text, editor = this.input) {
    await editor.focus();
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await this.page.keyboard.press("ControlOrMeta+a");
    await this.page.keyboard.press("ControlOrMeta+v");
  }

  async type(text, editor = this.input) {
    await editor.focus();
    await this.page.keyboard.press("ControlOrMeta+a");
    await this.page.keyboard.type(text);
  }

  async openFile(name, content, button = "Open file") {
    const path = base.info().outputPath(name);
    await writeFile(path, content);
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.getButton(button).click()]);
    await chooser.setFiles(path);
    return path;
  }

  async download(button, encoding = "utf8") {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.getButton(button).last().click()]);
    return readFile(await download.path(), encoding);
  }

  async clickVertex(number) {
    await this.diagram.locator(`[id="v${number}-0"]`).click();
  }

  async expectText(lines, editor = this.input) {
    await expect(editor.locator(".cm-line")).toHaveText(lines.split("\n"));
  }

  /** Waits until beforeunload is no longer canceled, which means that the input is stored. */
  async waitUntilSaved() {
    await this.page.waitForFunction(() => dispatchEvent(new Event("beforeunload", { cancelable: true })));
  }
}

/** Runs in the page. Turns each warm-up request into the last step, which ends the warm-up. */
function shortenWarmUp() {
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message, ...rest) {
    const [exportName, request] = message?.argumentList ?? [];
    if (exportName?.value === "warmUp") request.value.step = 1000;
    postMessage.call(this, message, ...rest);
  };
}

export const test = base.extend({
  host: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's dependencies from this pattern
    async ({}, use) => {
      const host = await startServer();
      await use(host.url);
      host.stop();
    },
    { scope: "worker" },
  ],
  permissions: [["clipboard-read", "clipboard-write"], { option: true }],
  /** False blocks Graphviz, which every page load would compile, in tests that inspect no diagram. */
  loadsGraphviz: [true, { option: true }],
  /** The whole warm-up costs as much as the rest of a page load, so only the tests of the run path set this. */
  runsWholeWarmUp: [false, { option: true }],

  /** Every test also checks that there is no uncaught error, CSP violation or cross-origin request. */
  app: async ({ page, context, host, loadsGraphviz, runsWholeWarmUp }, use) => {
    if (!runsWholeWarmUp) await context.addInitScript(shortenWarmUp);
    if (!loadsGraphviz) await context.route("**/layout.worker*", (route) => route.abort());
    const violations = [];
    context.on("weberror", (error) => violations.push(error.error().stack));
    context.on("console", (message) => /Content.Security.Policy/.test(message.text()) && violations.push(message.text()));
    context.on(
      "request",
      (request) => /^https?:/.test(request.url()) && !request.url().startsWith(host) && violations.push(request.url()),
    );
    await use(new App(page, host));
    expect(violations).toEqual([]);
  },
});
