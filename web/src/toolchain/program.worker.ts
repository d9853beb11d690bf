import type { Executable } from "./compiler/build.ts";
import { Runner } from "./runner/runner.ts";
import type { RunLimits, RunResult } from "./types.ts";

export interface RunRequest {
  stdin: Uint8Array;
  limits: RunLimits;
}

/** The first message is the program, and each later one a batch of runs. */
export type PageMessage = { module: WebAssembly.Module; executable: Executable } | RunRequest[];

/** Every message is about the oldest run without a result. */
export type WorkerMessage =
  { kind: "start" } | { kind: "measure" } | { kind: "stderr"; data: Uint8Array } | { kind: "result"; result: RunResult };

/** Keeps a program that prints in an infinite loop from flooding the page. */
const maxStderrMessageCount = 2000;

const sendMessage = (message: WorkerMessage): void => postMessage(message);

let runner: Runner;
let stderrMessageCount = 0;
let queue = Promise.resolve();

async function runBatch(requests: RunRequest[]): Promise<void> {
  for (const { stdin, limits } of requests) {
    stderrMessageCount = 0;
    sendMessage({ kind: "result", result: await runner.run(stdin, limits) });
  }
}

self.onmessage = ({ data }: MessageEvent<PageMessage>) => {
  if (Array.isArray(data)) {
    queue = queue.then(() => runBatch(data)).catch(reportError);
    return;
  }
  runner = new Runner(data.module, data.executable, {
    onRestart: () => sendMessage({ kind: "start" }),
    onMeasure: () => sendMessage({ kind: "measure" }),
    onStderr: (bytes) => {
      if (stderrMessageCount++ < maxStderrMessageCount) sendMessage({ kind: "stderr", data: bytes.slice() });
    },
  });
  sendMessage({ kind: "start" });
};
