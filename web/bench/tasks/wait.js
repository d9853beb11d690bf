import { readFile } from "node:fs/promises";
import { answerRow, inputPanel } from "../selectors.js";

/** Fewer rows than fit in the viewport, so that a list that is still filling does not count. */
const minVisibleRowCount = 15;

/**
 * Runs in the page. Resolves with the milliseconds from the file input's event to the end of the first frame that has
 * the expected answers, and with the answers of that frame. It reads only the DOM, and none of the page's own timing.
 * @param {{ rowSelector: string, minRowCount: number }} condition
 * @returns {Promise<{ wait: number, answers: (string | undefined)[] }>}
 */
function measureUntilAnswers({ rowSelector, minRowCount }) {
  return new Promise((resolve) => {
    let startTime = 0;
    addEventListener("input", (event) => (startTime = event.timeStamp), { capture: true, once: true });
    const observer = new MutationObserver(() => {
      if (!startTime || document.querySelectorAll(rowSelector).length < minRowCount) return;
      observer.disconnect();
      requestAnimationFrame(() => {
        const answers = [...document.querySelectorAll(rowSelector)].map((row) => row.querySelector(".answer")?.textContent);
        // The first task after the frame. A timer would also count whatever the page has deferred until after the paint.
        scheduler.postTask(() => resolve({ wait: performance.now() - startTime, answers }), { priority: "user-blocking" });
      });
    });
    observer.observe(document.body, { subtree: true, childList: true, attributes: true });
  });
}

/**
 * Measures from choosing the file to the paint that shows its answers. Verifies the painted answers, and then all.
 * @type {import("../session.js").Task}
 */
export async function measureWait(session, { inputPath, answersPath }) {
  const expected = (await readFile(answersPath, "utf8")).trimEnd().split("\n");
  const rowSelector = `${answerRow}[aria-setsize="${expected.length}"]`; // the sample has another row count
  const measurement = session.page.evaluate(measureUntilAnswers, { rowSelector, minRowCount: minVisibleRowCount });
  await session.page.evaluate(() => {}); // calls run in order, so the timer is installed when this returns
  await session.chooseFile(inputPanel, inputPath);
  const { wait, answers } = await measurement;
  if (answers.length < minVisibleRowCount || answers.some((answer, index) => answer !== expected[index]))
    throw new Error(`painted answers [${answers}] differ from the first lines of ${answersPath}`);
  const run = await session.getLastDuration("run");
  await session.assertAnswers(answersPath);
  return { wait, run };
}
