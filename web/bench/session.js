import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { answerRow, inputPanel } from "./selectors.js";

/**
 * @typedef {object} TaskRequest Written by measurePage in scripts/bench/frontends.go.
 * @property {string} task
 * @property {string} url
 * @property {number} idleMs The time between the sample's answers and the start of the task.
 * @property {string} inputPath
 * @property {string} answersPath
 * @property {Record<string, string>} options Task-specific; for a generated input, the flags of `chokepoint generate`.
 * @typedef {(session: PageSession, request: TaskRequest) => Promise<Record<string, number>>} Task
 */

/**
 * Runs in the page. Resolves with the milliseconds from the next `eventType` event to the first paint at which
 * `selector` matches an element that contains `text` and at least `minRunCount` `run` measures exist.
 * @param {{ eventType: string, selector: string, text: string, minRunCount: number }} condition
 * @returns {Promise<number>}
 */
function measureUntilPaint({ eventType, selector, text, minRunCount }) {
  return new Promise((resolve) => {
    let startTime = 0;
    addEventListener(eventType, () => (startTime = performance.now()), { capture: true, once: true });
    const observer = new MutationObserver(() => {
      if (!startTime || performance.getEntriesByName("run").length < minRunCount) return;
      if (![...document.querySelectorAll(selector)].some((element) => element.textContent?.includes(text))) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - startTime)));
    });
    observer.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
  });
}

/** One page in a new browser. Durations are measured inside the page, so they exclude the driver's latency. */
export class PageSession {
  /**
   * Loads `url`, and returns `idleMs` after the sample's answers appear.
   * @param {import("@playwright/test").Browser} browser
   * @param {string} url
   * @param {number} idleMs
   */
  static async start(browser, url, idleMs) {
    const page = await browser.newPage({
      viewport: { width: 1440, height: 860 },
      permissions: ["clipboard-read", "clipboard-write"],
    });
    page.setDefaultTimeout(120_000);
    const session = new PageSession(page, await page.context().newCDPSession(page), await browser.newBrowserCDPSession());
    await page.goto(url);
    await page.waitForFunction((selector) => document.querySelector(selector), answerRow);
    await sleep(idleMs);
    return session;
  }

  /**
   * @param {import("@playwright/test").Page} page
   * @param {import("@playwright/test").CDPSession} pageDevTools
   * @param {import("@playwright/test").CDPSession} browserDevTools
   */
  constructor(page, pageDevTools, browserDevTools) {
    this.page = page;
    this.pageDevTools = pageDevTools;
    this.browserDevTools = browserDevTools;
  }

  /**
   * Installs measureUntilPaint, and returns a function that awaits its result. `afterRun` also requires one more run.
   * @param {string} eventType
   * @param {string} selector
   * @param {{ text?: string, afterRun?: boolean }} [options]
   * @returns {Promise<() => Promise<number>>}
   */
  async startTimer(eventType, selector, { text = "", afterRun = false } = {}) {
    const minRunCount = afterRun ? (await this.getDurations("run")).length + 1 : 0;
    const duration = this.page.evaluate(measureUntilPaint, { eventType, selector, text, minRunCount });
    await this.page.evaluate(() => {}); // calls run in order, so the timer is installed when this returns
    return () => duration;
  }

  /** @param {string} measureName */
  getDurations(measureName) {
    return this.page.evaluate((name) => performance.getEntriesByName(name).map((entry) => entry.duration), measureName);
  }

  /** @param {string} measureName */
  async getLastDuration(measureName) {
    const duration = (await this.getDurations(measureName)).at(-1);
    if (duration === undefined) throw new Error(`the page has no performance measure named "${measureName}"`);
    return duration;
  }

  /**
   * Sets the first file input in a panel through DevTools. Playwright's setInputFiles blocks the main thread as the run starts.
   * @param {string} panelSelector
   * @param {string} path
   */
  async chooseFile(panelSelector, path) {
    const { result } = await this.pageDevTools.send("Runtime.evaluate", {
      expression: `document.querySelector(${JSON.stringify(`${panelSelector} input[type=file]`)})`,
    });
    await this.pageDevTools.send("DOM.setFileInputFiles", { objectId: result.objectId, files: [path] });
  }

  /**
   * Returns the milliseconds from choosing the input file to the paint that shows its answers.
   * @param {string} path
   */
  async openInput(path) {
    const waitForPaint = await this.startTimer("change", answerRow, { afterRun: true });
    await this.chooseFile(inputPanel, path);
    return waitForPaint();
  }

  /** @param {string} name */
  getButton(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** @param {string} expectedPath */
  async assertAnswers(expectedPath) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.getButton("Download answers").click()]);
    const actual = await readFile(await download.path());
    if (!actual.equals(await readFile(expectedPath))) throw new Error(`downloaded answers differ from ${expectedPath}`);
  }

  /** Returns the resident set size of the renderer process, which includes its workers. */
  async getResidentMegabytes() {
    const { processInfo } = await this.browserDevTools.send("SystemInfo.getProcessInfo");
    const processIds = processInfo.filter(({ type }) => type === "renderer").map(({ id }) => id);
    const kilobytes = execFileSync("ps", ["-o", "rss=", "-p", processIds.join()], { encoding: "utf8" }).trim().split(/\s+/);
    return Math.max(...kilobytes.map(Number)) / 1000;
  }
}
