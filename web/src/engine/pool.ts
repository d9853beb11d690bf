import { waitAtMost } from "../util/async.ts";
import { CanceledError, Engine, type Progress } from "./engine.ts";
import type { ModuleName } from "./modules.ts";

/** Wasm memory never shrinks, so a worker that has read a larger input is replaced before the next run. */
const maxReusableWorkerBytes = 32 << 20;
/** A new run waits this long for a busy worker, and then replaces it. */
const busyWorkerTimeoutMs = 250;

interface Listeners {
  onProgress: (progress: Progress) => void;
  onCrash: (engine: Engine, reason: Error) => void;
}

/** Holds the engine of the page's runs, and replaces it when it is dead, busy, too large, or of the wrong module. */
export class EnginePool {
  readonly #listeners: Listeners;
  readonly #startedEngines = new WeakSet<Engine>();
  #moduleName: ModuleName = "core";
  #active?: Engine;
  /** An engine of the full module, started ahead of the run that will use it. */
  #standby?: Engine;
  #peakInputSize = 0;

  constructor(listeners: Listeners) {
    this.#listeners = listeners;
  }

  /** True if the active engine died after it had started. */
  get hasCrashed(): boolean {
    return this.#active !== undefined && this.#startedEngines.has(this.#active) && !this.#active.isAlive;
  }

  /** Makes every later run use the full module. */
  requireFullModule(): void {
    this.#moduleName = "full";
  }

  /** Starts an engine of the full module, which the next run uses if it is ready by then. */
  async startStandby(): Promise<Engine> {
    if (!this.#standby?.isAlive) this.#standby = this.#createEngine("full");
    const engine = this.#standby;
    await engine.ready;
    this.requireFullModule();
    return engine;
  }

  /** Returns a ready engine, for an input of `inputSize` bytes. */
  async acquireEngine(inputSize: number, abortSignal: AbortSignal): Promise<Engine> {
    await this.#active?.ready.catch(() => {});
    if (this.#active?.isBusy) await waitAtMost(this.#active.waitUntilIdle(), busyWorkerTimeoutMs);
    abortSignal.throwIfAborted();
    const engine = this.#findReusableEngine() ?? this.#replaceEngine();
    await engine.ready;
    abortSignal.throwIfAborted();
    this.#peakInputSize = Math.max(this.#peakInputSize, inputSize);
    return engine;
  }

  stopEngine(): void {
    this.#active?.stop();
  }

  #findReusableEngine(): Engine | undefined {
    const engine = this.#active;
    const isReusable = engine?.isAlive && !engine.isBusy && engine.moduleName === this.#moduleName;
    return isReusable && this.#peakInputSize <= maxReusableWorkerBytes ? engine : undefined;
  }

  #replaceEngine(): Engine {
    this.stopEngine();
    this.#peakInputSize = 0;
    const standby = this.#moduleName === "full" && this.#standby?.isAlive ? this.#standby : undefined;
    if (standby) this.#standby = undefined;
    this.#active = standby ?? this.#createEngine(this.#moduleName);
    return this.#active;
  }

  #createEngine(moduleName: ModuleName): Engine {
    const engine: Engine = new Engine(moduleName, (progress) => engine === this.#active && this.#listeners.onProgress(progress));
    engine.ready.then(
      () => this.#startedEngines.add(engine),
      () => {},
    );
    void engine.stopped.then((reason) => reason instanceof CanceledError || this.#listeners.onCrash(engine, reason));
    return engine;
  }
}
