import { answerRow, answersPanel } from "../selectors.js";
import { solveInput } from "./solve.js";

/**
 * Opens an undirected graph, and measures the latency from a click to the rows of each table.
 * @type {import("../session.js").Task}
 */
export async function browseRanking(session, request) {
  const { run = 0 } = await solveInput(session, request);
  await session.page.locator(answerRow).first().waitFor();

  /**
   * @param {string} buttonName
   * @param {string} selector Matches once the rows have changed.
   */
  async function measureClick(buttonName, selector) {
    const waitForRows = await session.startTimer("click", `${answersPanel} ${selector}`);
    await session.getButton(buttonName).click();
    return waitForRows();
  }

  return {
    run,
    expand: await measureClick("Expand all", `[aria-rowcount="${request.options.vertexCount}"]`),
    sort: await measureClick("vertex", "[aria-sort=ascending]"),
    cuts: await measureClick("Bridges", "[role=grid][aria-label^=Bridges]"),
  };
}
