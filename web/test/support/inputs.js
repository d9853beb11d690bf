import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { dist } from "./server.js";

/** Runs the command line, whose answers the Go tests check against brute force. */
export const runCli = (args, input) =>
  execFileSync(join(dist, "chokepoint"), args.split(" "), { input, maxBuffer: 1 << 28, encoding: "utf8", stdio: "pipe" });

/** The path 1, 2, …, n, with the given queries. */
export function buildChain(n, ...queries) {
  const edges = Array.from({ length: n - 1 }, (_, i) => `${i + 1} ${i + 2}\n`);
  return `${n} ${n - 1} ${queries.length}\n${edges.join("")}${queries.join("\n")}\n`;
}

/** A graph that is slow to parse, so that a test can act during the run. */
export const buildSlowGraph = () =>
  `digraph {\n${Array.from({ length: 400_000 }, (_, i) => `v${i} -> v${i + 1};\n`).join("")}}\n`;
