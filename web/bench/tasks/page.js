import { readFile } from "node:fs/promises";
import { answerRow, diagram } from "../selectors.js";

/** @typedef {import("../session.js").Task} Task */

/**
 * Runs `loadInput`, selects the last row, and reports the longest main-thread task. `longestTask` is 0 if under 50 ms.
 * @param {import("../session.js").PageSession} session
 * @param {string} answersPath
 * @param {() => Promise<unknown>} loadInput
 */
async function measureLongTasks(session, answersPath, loadInput) {
  const { page } = session;
  const longestTask = await page.evaluateHandle(() => {
    const maximum = { duration: 0 };
    new PerformanceObserver((list) => {
      for (const { duration } of list.getEntries()) maximum.duration = Math.max(maximum.duration, duration);
    }).observe({ type: "longtask" });
    return maximum;
  });
  await loadInput();
  await page.getByRole("listbox").press("End");
  await page.locator(diagram).waitFor();
  await session.assertAnswers(answersPath);
  return {
    longestTask: (await longestTask.jsonValue()).duration,
    run: await session.getLastDuration("run"),
    megabytes: await session.getResidentMegabytes(),
  };
}

/** @type {Task} */
export function openInput(session, { inputPath, answersPath }) {
  return measureLongTasks(session, answersPath, () => session.openInput(inputPath));
}

/** @type {Task} */
export async function pasteInput(session, { inputPath, answersPath }) {
  const { page } = session;
  await page.evaluate((text) => navigator.clipboard.writeText(text), await readFile(inputPath, "utf8"));
  await page.getByRole("textbox", { name: "Input" }).focus();
  const waitForPaint = await session.startTimer("paste", answerRow, { afterRun: true });
  return measureLongTasks(session, answersPath, () => page.keyboard.press("ControlOrMeta+v").then(waitForPaint));
}

/**
 * Opens the input 50 times, and returns the resident megabytes after every tenth run, keyed by run count.
 * @type {Task}
 */
export async function reopenInput(session, { inputPath }) {
  /** @type {Record<string, number>} */
  const megabytes = {};
  for (let runCount = 1; runCount <= 50; runCount++) {
    await session.openInput(inputPath);
    if (runCount % 10 === 0) megabytes[runCount] = await session.getResidentMegabytes();
  }
  return megabytes;
}
