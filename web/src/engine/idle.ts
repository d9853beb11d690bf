import type { WarmUpProgress } from "../../generated/protocol.ts";
import { sleep } from "../util/async.ts";
import type { Engine } from "./engine.ts";

const garbageCollectionDelayMs = 300;

interface IdleTaskRunner {
  /** Runs the tasks once `ready` resolves, until `signal` aborts. Each is short, so a run never waits long for one. */
  start: (engine: Engine, mode: string, ready: Promise<void> | undefined, signal: AbortSignal) => void;
  /** Waits until the solver of the last started mode is warm, or its warm-up is interrupted. */
  waitForWarmUp: () => Promise<void>;
}

/** Between runs, triggers JIT optimization of the current mode's solver, and then prepares the heap. */
export function createIdleTaskRunner(): IdleTaskRunner {
  // Workers share compiled code, so each mode of each module is warmed up once per page.
  const stateByKey = new Map<string, WarmUpProgress & { step: number }>();
  const touchedEngines = new WeakSet<Engine>();
  let solverWarmUp = Promise.resolve();

  const start: IdleTaskRunner["start"] = (engine, mode, ready, signal) => {
    const key = `${engine.moduleName} ${mode}`;
    const state = stateByKey.get(key) ?? { step: 0, isSolverWarm: false, isFinished: false };
    stateByKey.set(key, state);

    async function warmUpUntil(milestone: keyof WarmUpProgress): Promise<void> {
      await ready;
      while (!state[milestone] && !signal.aborted)
        Object.assign(state, (await engine.call("warmUp", { step: state.step++, mode })).value);
    }

    async function runRemainingTasks(): Promise<void> {
      await solverWarmUp;
      if (state.isFinished) await sleep(garbageCollectionDelayMs);
      await warmUpUntil("isFinished");
      if (!signal.aborted && !touchedEngines.has(engine)) {
        touchedEngines.add(engine);
        await engine.call("touchHeap", {});
      }
      if (!signal.aborted) await engine.call("collectGarbage", {});
    }

    // A crash is reported through `engine.stopped`.
    solverWarmUp = warmUpUntil("isSolverWarm").catch(() => {});
    runRemainingTasks().catch(() => {});
  };

  return { start, waitForWarmUp: () => solverWarmUp };
}
