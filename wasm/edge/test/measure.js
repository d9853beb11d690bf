// `make measure-edge`: prints the time and memory of worst-case requests.

import { startEdge } from "../workerd.js";
import { Client } from "./client.js";
import { buildWorstCaseInputs } from "./worst-case.js";

/**
 * @param {string} url
 * @param {import("./worst-case.js").WorstCaseInput} input
 */
async function measureRequest(url, { problem, body }) {
  const start = performance.now();
  const { status, headers } = await new Client(url, 1).sendRequest(`/api/solve/${problem}?format=json`, { body });
  return { status, ms: performance.now() - start, megabytes: Number(headers["x-memory-bytes"]) / 1e6 };
}

/**
 * @template T
 * @param {(url: string) => Promise<T>} callback
 */
async function withFreshEdge(callback) {
  const { url, stop } = await startEdge();
  return callback(url).finally(stop);
}

const { limits } = await withFreshEdge(async (url) => (await fetch(`${url}/api/problems`)).json());
const inputs = buildWorstCaseInputs(limits);

console.log("| input | MB sent | status | first ms | later ms | memory MB |\n|---|--:|--:|--:|--:|--:|");
for (const input of inputs) {
  await withFreshEdge(async (url) => {
    const runs = [];
    while (runs.length < 4) runs.push(await measureRequest(url, input));
    const warmDurations = runs.slice(1).map((run) => run.ms);
    const measurements = [runs[0].status, runs[0].ms, warmDurations.sort((a, b) => a - b)[1], runs[3].megabytes].map(Math.round);
    console.log(`| ${input.name} | ${(input.body.length / 1e6).toFixed(1)} | ${measurements.join(" | ")} |`);
  });
}

await withFreshEdge(async (url) => {
  let peakMegabytes = 0;
  const runClient = async (/** @type {unknown} */ _, /** @type {number} */ startIndex) => {
    for (const input of [...inputs.slice(startIndex), ...inputs.slice(0, startIndex)]) {
      peakMegabytes = Math.max(peakMegabytes, (await measureRequest(url, input)).megabytes);
    }
  };
  await Promise.all(Array.from({ length: 8 }, runClient));
  console.log(`\nAll of them from each of 8 clients at once: at most ${Math.round(peakMegabytes)} MB.`);
});
