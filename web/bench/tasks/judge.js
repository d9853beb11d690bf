import { answerRow } from "../selectors.js";

/** @typedef {import("../session.js").Task} Task */

const sourcePanel = 'section[aria-label="C++ solution"]';
const verdict = "[role=status][aria-label=Verdict]";
/** The time between opening the view and opening a program, in which a user finds the file. */
const idleTimeMs = 4000;

/**
 * Loads the page anew with the starter program, so that nothing but the compiler's files is cached. Then opens a wrong
 * program, and clicks Judge after `pauseMs`.
 * @param {import("../session.js").PageSession} session
 * @param {string} path
 * @param {number} pauseMs
 */
async function measureWrongAnswer(session, path, pauseMs) {
  const { page } = session;
  const editor = page.getByRole("textbox", { name: "Source code" });
  await editor.press("ControlOrMeta+a");
  await editor.press("Delete");
  await session.getButton("Sample").click();
  // The page prevents unloading until the draft is saved.
  await page.waitForFunction(() => dispatchEvent(new Event("beforeunload", { cancelable: true })));
  await page.reload();
  await editor.getByText("tree roads").first().waitFor();
  await page.waitForTimeout(idleTimeMs);

  const waitForShrunk = await session.startTimer("click", `${answerRow}.mismatch`, { afterRun: true });
  const waitForVerdict = await session.startTimer("click", verdict, { text: "Wrong answer" });
  await session.chooseFile(sourcePanel, path);
  await editor.getByText("subtreeSize").first().waitFor();
  await page.waitForTimeout(pauseMs);
  await session.getButton("Judge").click();
  return { shrunk: await waitForShrunk(), verdict: await waitForVerdict() };
}

/**
 * Caches the compiler. Then judges each wrong program after each pause, and a correct one. The lists are JSON.
 * @type {Task}
 */
export async function judgePrograms(session, { url, options: { wrongPaths = "[]", pausesMs = "[]", correctPath = "" } }) {
  const { page } = session;
  await page.goto(`${url}/solution`);
  await session.getButton("Run on input").click();
  await page.locator(verdict).getByText("Wrong answer").waitFor();

  /** @type {Record<string, number>} */
  const measurements = {};
  for (const path of JSON.parse(wrongPaths)) {
    for (const pauseMs of JSON.parse(pausesMs)) {
      for (const [name, duration] of Object.entries(await measureWrongAnswer(session, path, pauseMs)))
        measurements[`${name} ${path} ${pauseMs}`] = duration;
    }
  }

  await page.getByText(/^Score /).waitFor();
  await session.chooseFile(sourcePanel, correctPath);
  await page.locator(verdict).getByText("Outdated").waitFor();
  await session.getButton("Judge").click();
  await page.locator(verdict).getByText("Accepted").waitFor();
  const smallInputCount = Number((await page.locator(verdict).innerText()).match(/(\d+) small/)?.[1]);
  return { ...measurements, smallInputCount, smallInputs: await session.getLastDuration("smallInputs") };
}
