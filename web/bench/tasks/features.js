import { answerRow, answersPanel, diagram, explanationHeading, inputPanel, selectRow } from "../selectors.js";
import { solveInput } from "./solve.js";

/** @typedef {import("../session.js").Task} Task */

/**
 * Measures the maximum latency, over three rows, from a click to the explanation's text and to its diagram.
 * @type {Task}
 */
export async function explainRows(session, request) {
  const measurements = { ...(await solveInput(session, request)), text: 0, diagram: 0 };
  for (const rowNumber of [2, 3, 4]) {
    await session.page.locator(diagram).waitFor();
    const waitForText = await session.startTimer("click", explanationHeading, { text: ` ${rowNumber} (` });
    const waitForDiagram = await session.startTimer("click", `body:has(${selectRow(rowNumber)}[aria-selected=true]) ${diagram}`);
    await session.page.locator(selectRow(rowNumber)).click();
    measurements.text = Math.max(measurements.text, await waitForText());
    measurements.diagram = Math.max(measurements.diagram, await waitForDiagram(), measurements.text);
  }
  return measurements;
}

/**
 * Measures solve, explain, compare, strict check and generate, in that order.
 * @type {Task}
 */
export async function runFeatures(session, request) {
  const { page } = session;
  const measurements = await explainRows(session, request);

  await session.getButton("Compare with your output").click();
  const waitForVerdict = await session.startTimer("change", `${answersPanel} [role=status]`, { text: "✓" });
  await session.chooseFile(answersPanel, request.answersPath);
  measurements.compare = await waitForVerdict();

  const waitForCheck = await session.startTimer("change", `${answerRow}, ${inputPanel} [role=alert]`, { afterRun: true });
  await page.getByLabel("Strict").check();
  await waitForCheck();
  measurements.check = await session.getLastDuration("run");
  await page.getByLabel("Strict").uncheck();
  await page.locator(diagram).waitFor();

  await session.getButton("Generate…").click();
  const { shape = "", ...numericOptions } = request.options;
  await page.getByLabel("Shape").selectOption(shape);
  for (const [name, value] of Object.entries(numericOptions)) await page.getByLabel(name, { exact: true }).fill(value);
  const waitForAnswers = await session.startTimer("submit", answerRow, { afterRun: true });
  await session.getButton("Generate").click();
  await waitForAnswers();
  measurements.generate = await session.getLastDuration("generate");
  return measurements;
}
