// Runs the command line to generate inputs and expected answers.

import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const executable = fileURLToPath(new URL("../../../dist/chokepoint", import.meta.url));

/**
 * @param {string[]} args
 * @param {Buffer} [input]
 */
function runCommand(args, input) {
  const result = spawnSync(executable, args, { input, maxBuffer: 64 << 20 });
  if (result.error) throw result.error;
  return result;
}

/**
 * @param {string} problem
 * @param {string} [flags]
 */
export function generateInput(problem, flags = "") {
  const { status, stdout, stderr } = runCommand(["generate", problem, ...flags.split(" ").filter(Boolean)]);
  if (status !== 0) throw new Error(stderr.toString());
  return stdout;
}

/**
 * Returns the answers, or else the diagnostic as `line:column: message`.
 * @param {string} problem
 * @param {Buffer} input
 * @returns {{ answers: string, diagnostic?: undefined } | { answers?: undefined, diagnostic: string }}
 */
export function solveInput(problem, input) {
  const { status, stdout, stderr } = runCommand(["solve", problem], input);
  if (status === 0) return { answers: stdout.toString() };
  const diagnostic = stderr.toString().match(/\d+:\d+: .*/)?.[0];
  if (!diagnostic) throw new Error(stderr.toString());
  return { diagnostic };
}
