/**
 * Opens the input, and verifies the answers.
 * @type {import("../session.js").Task}
 */
export async function solveInput(session, { inputPath, answersPath }) {
  const openToPaint = await session.openInput(inputPath);
  const run = await session.getLastDuration("run");
  await session.assertAnswers(answersPath);
  return { run, openToPaint };
}
