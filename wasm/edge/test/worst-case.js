// The inputs that cost the API the most memory or time, each as large as the limits allow.

import { generateInput } from "./cli.js";

/**
 * @typedef {Record<"bytes" | "numbers" | "vertices" | "edges" | "questions" | "reports", number>} Limits
 * @typedef {{ name: string, problem: string, body: Buffer, status: number }} WorstCaseInput
 */

/** @param {Buffer} text */
export const convertToCRLF = (text) => Buffer.from(text.toString().replaceAll("\n", "\r\n"));

/** @param {Buffer | string} text */
export const encodeUTF16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");

/**
 * @param {Limits} limits
 * @returns {WorstCaseInput[]}
 */
export function buildWorstCaseInputs(limits) {
  const { bytes, numbers, vertices: n, edges: m, questions: q, reports } = limits;
  const maxSizeFlags = `--n ${n} --m ${m} --q ${q}`;
  const roads = `${generateInput("roads", `--shape deep ${maxSizeFlags}`)}`;
  const dominators = `${generateInput("dominators", `--shape siblings ${maxSizeFlags}`)}`;

  // Signed one-digit reports maximize memory per input byte, and exceed the capacity estimated from n.
  const star = `${n} ${n - 1}\n${Array.from({ length: n - 1 }, (_, i) => `1 ${i + 2}\n`).join("")}`;
  const numberCapacity = numbers - 2 * n - 2;
  const reportsPerEvent = Math.floor(numberCapacity / q) - 1;
  const manyEvents = `${star}${q}\n${`${reportsPerEvent}${" 1".repeat(reportsPerEvent)}\n`.repeat(q)}`;
  const buildInconsistentEvent = (/** @type {number} */ k) => `${k}${" 1".repeat(k - 1)} -1\n`;
  const eventCount = Math.floor(numberCapacity / (reports + 1));
  const longEvents = `${star}${eventCount}\n${buildInconsistentEvent(reports).repeat(eventCount)}`;
  const oneEvent = `${star}1\n${buildInconsistentEvent(numberCapacity)}`;
  // A byte-order mark makes the decoder copy the text.
  const padToLimit = (/** @type {string} */ text) => `\ufeff${text.padEnd(bytes - 3)}`;
  /** @type {[string, string, Buffer | string, number][]} */
  const table = [
    ["roads, contest size", "roads", generateInput("roads"), 200],
    ["dominators, contest size", "dominators", generateInput("dominators"), 200],
    ["sabotage, contest size, CRLF", "sabotage", convertToCRLF(generateInput("sabotage", "--shape star")), 200],
    ["roads, largest n, m and q", "roads", padToLimit(roads), 200],
    ["dominators, largest n, m and q", "dominators", padToLimit(dominators), 200],
    ["UTF-16 input", "roads", encodeUTF16(generateInput("roads", `--n ${n} --m ${m} --q ${q / 2}`)), 200],
    ["one long token in UTF-16", "roads", encodeUTF16("図".repeat(bytes / 3)), 422],
    ["UTF-16 that decodes over the limit", "roads", encodeUTF16("図".repeat(bytes / 2 - 1)), 413],
    ["one-digit reports", "sabotage", padToLimit(manyEvents), 200],
    ["one-digit reports on one line", "sabotage", padToLimit(manyEvents.replaceAll("\n", " ")), 200],
    ["one-digit reports, sent to roads", "roads", padToLimit(manyEvents), 422],
    ["the longest inconsistent events", "sabotage", padToLimit(longEvents), 422],
    ["the same on one line, sent to dominators", "dominators", padToLimit(longEvents.replaceAll("\n", " ")), 422],
    ["one event over the limit", "sabotage", padToLimit(oneEvent), 413],
    ["the same, sent to roads", "roads", padToLimit(oneEvent), 422],
    ["dominators, sent to roads", "roads", padToLimit(dominators), 422],
    ["roads, sent to sabotage", "sabotage", padToLimit(roads), 422],
    ["roads with an invalid last query", "roads", padToLimit(roads.replace(/.*\n$/, "2 1\n")), 422],
  ];
  return table.map(([name, problem, body, status]) => ({ name, problem, body: Buffer.from(body), status }));
}
