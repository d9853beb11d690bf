// The page's end of wasm/playground/port.go: it compiles and runs programs for Go, and passes on Go's events.

import type { FailureEvent, ProgramRequest, StatusEvent, TestEvent, WasmRun } from "../../../generated/protocol.ts";
import type { RunResult } from "../../toolchain/index.ts";
import type { Bytes } from "../../util/blob.ts";

/** One run of the program, with its standard streams. */
export interface RunReport extends FailureEvent {
  stdin: Bytes;
  stdout: Bytes;
  stderr: Bytes;
}

export interface Host {
  runProgram(request: ProgramRequest, stdin: Bytes, signal: AbortSignal): Promise<RunResult>;
  buildChecked(): Promise<void>;
  onStatus(event: StatusEvent): void;
  onTest(event: TestEvent): void;
  onFailure(report: RunReport): void;
}

type GoMessage = { id: number } & (
  | { kind: "runProgram"; envelope: ProgramRequest; data: [Bytes] }
  | { kind: "status"; envelope: StatusEvent }
  | { kind: "test"; envelope: TestEvent }
  | { kind: "failure"; envelope: FailureEvent; data: [Bytes, Bytes, Bytes] }
  | { kind: "buildChecked" | "abort" | "close" }
);

interface Reply {
  envelope: WasmRun | Record<string, never>;
  data: Bytes[];
}

/** Calls `callExport` with a port that `host` serves. Resolves after the last event of the call has been handled. */
export async function callWithHost<T>(
  host: Host,
  signal: AbortSignal,
  callExport: (port: MessagePort) => Promise<T>,
): Promise<T> {
  const { port1: port, port2: workerPort } = new MessageChannel();
  const pendingRequests = new Map<number, AbortController>();
  let resolveClosed: () => void;
  const closed = new Promise<void>((resolve) => {
    resolveClosed = resolve;
  });

  async function serveRequest(id: number, handle: (signal: AbortSignal) => Promise<Reply>): Promise<void> {
    const controller = new AbortController();
    pendingRequests.set(id, controller);
    try {
      port.postMessage({ id, ...(await handle(controller.signal)) });
    } catch (cause) {
      port.postMessage({ id, error: String(cause) });
    }
    pendingRequests.delete(id);
  }

  function handleMessage(message: GoMessage): void {
    switch (message.kind) {
      case "runProgram":
        void serveRequest(message.id, async (requestSignal) => {
          const { stdout, stderr, ...envelope } = await host.runProgram(message.envelope, message.data[0], requestSignal);
          return { envelope, data: [stdout, stderr] };
        });
        break;
      case "buildChecked":
        void serveRequest(message.id, () => host.buildChecked().then(() => ({ envelope: {}, data: [] })));
        break;
      case "abort":
        pendingRequests.get(message.id)?.abort();
        break;
      case "status":
        host.onStatus(message.envelope);
        break;
      case "test":
        host.onTest(message.envelope);
        break;
      case "failure": {
        const [stdin, stdout, stderr] = message.data;
        host.onFailure({ ...message.envelope, stdin, stdout, stderr });
        break;
      }
      case "close":
        resolveClosed();
    }
  }

  port.onmessage = ({ data }: MessageEvent<GoMessage>) => {
    if (!signal.aborted) handleMessage(data);
    else resolveClosed();
  };
  try {
    const response = await callExport(workerPort);
    await closed; // the response travels on another channel, and may overtake the last events
    signal.throwIfAborted();
    return response;
  } finally {
    port.close();
  }
}
