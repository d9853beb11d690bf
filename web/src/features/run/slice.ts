import { batch, computed, effect, signal, untracked } from "@preact/signals";
import type { Completion, RunResult, VertexName } from "../../../generated/protocol.ts";
import { findProblem } from "../../engine/catalog.ts";
import type { Engine, Progress } from "../../engine/engine.ts";
import { createIdleTaskRunner } from "../../engine/idle.ts";
import { EnginePool } from "../../engine/pool.ts";
import { decodeRows, type Row } from "../../engine/rows.ts";
import { getErrorMessage, type Message } from "../../i18n/message.ts";
import { asReadonly } from "../../store/signals.ts";
import type { Store } from "../../store/store.ts";
import { sleep, waitAtMost, waitForPaint } from "../../util/async.ts";
import type { Bytes } from "../../util/blob.ts";
import { detachFile, getSize, readBytes, type Source } from "../../util/source.ts";
import { buildRequest, type Snapshot, type SnapshotPatch } from "../input/draft.ts";
import { migrateVersion1 } from "./migration.ts";

/** A finished run of the solver. */
export interface Run {
  snapshot: Snapshot;
  draftId: string;
  /** The engine that holds the parsed input, and serves its rows and explanations. */
  engine: Engine;
  /** The handle that identifies this run in requests to `engine`. */
  session: number;
  result: RunResult;
  /** The result's graph or, if the input does not parse, the last valid graph of the same draft. */
  graph: RunResult["graph"];
  firstRows: Row[];
  /** The `run` measure is from posting the input to the worker until its response arrives. */
  requestTime: number;
  responseTime: number;
}

export interface StopReason {
  message: Message;
  isError: boolean;
  /** The worker died after it had started. */
  isCrash?: boolean;
  /** The run was not started, and waits for the user. */
  isWaiting?: boolean;
}

/** Files that the core module would only pass on to the full one. */
const fullModuleFileName = /\.(dot|gv|graphml|xml|mtx|json|gz)$/i;
const typingDebounceMs = 200;
const retryDelayMs = 5;
/** Covers a contest-size run on a slow machine, where rendering would compete with it for the CPU. */
const shortRunTimeoutMs = 150;
const answersTimeoutMs = 500;

async function copyAfterPaint(source: Source, fileContent: Bytes): Promise<void> {
  await waitForPaint();
  await sleep(0); // after the run has recorded the time of that paint
  await detachFile(source, fileContent);
}

export function createRunSlice({ i18n, notices, input }: Pick<Store, "i18n" | "notices" | "input">) {
  /** The most recent finished run, which may belong to a previous snapshot. */
  const latest = signal<Run | null>(null);
  /** Set if the run of the current snapshot was canceled or failed. */
  const stopReason = signal<StopReason | null>(null);
  const progress = signal<Progress | null>(null);
  /** True from `startRun` until the run ends, including the debounce delay. */
  const isPending = signal(false);
  /** True once the run has lasted `shortRunTimeoutMs`, so that a short run shows no progress bar. */
  const isLongRunning = signal(false);
  /** The finished run of the current snapshot, or null. */
  const current = computed(() =>
    latest.value?.snapshot === input.snapshot.value && !stopReason.value && !isPending.value ? latest.value : null,
  );
  /** The last run whose answers were painted, with the times of its start and of that paint. */
  const lastPaint = signal<{ run: Run; startTime: number; paintTime: number } | null>(null);
  /** The current run, once its answers are painted. Whatever is less urgent than the answers follows this. */
  const painted = computed(() => (lastPaint.value?.run === current.value ? current.value : null));
  /** The current run, if its input is valid. */
  const solved = computed(() => (current.value?.result.diagnostic ? null : current.value));
  /** Outlives a run that an edit has invalidated, so that the query editor stays mounted. */
  const graphInfo = computed(() => {
    const run = latest.value;
    const isSameInput = run?.snapshot.input === input.source.value && run.snapshot.mode === input.mode.value;
    return isSameInput || run?.draftId === input.draft.value.id ? (run?.graph ?? null) : null;
  });

  const idleTasks = createIdleTaskRunner();
  const pool = new EnginePool({
    onProgress: (update) => {
      if (isPending.value) progress.value = update;
    },
    onCrash: (engine, reason) => {
      if (current.value?.engine === engine) stopReason.value = { message: getErrorMessage(reason), isError: true, isCrash: true };
    },
  });
  let abortController: AbortController | undefined;
  let inFlightRun: { ended: Promise<void>; endedOrLong: Promise<unknown> } | undefined;
  /** Resolves when the answers of the last finished run are painted. */
  let pendingPaint: Promise<void> | undefined;
  /** Resolves when the last file that a run has read is held as a copy. */
  let pendingFileCopy: Promise<void> | undefined;

  async function solveSnapshot(snapshot: Snapshot, abortSignal: AbortSignal): Promise<Run> {
    if (fullModuleFileName.test(snapshot.options.fileName)) pool.requireFullModule();
    const [request, data] = await Promise.all([buildRequest(snapshot), readBytes(snapshot.input)]);
    const engine = await pool.acquireEngine(getSize(snapshot.input.data), abortSignal);
    const start = performance.now();
    const { value, bytes, fileContent } = await engine.call("run", request, data);
    const end = performance.now();
    if (fileContent) pendingFileCopy = copyAfterPaint(snapshot.input, fileContent).catch(notices.showError);
    abortSignal.throwIfAborted();
    if (value.result.diagnostic?.code === "full-module-required" && engine.moduleName === "core") {
      pool.requireFullModule();
      return solveSnapshot(snapshot, abortSignal);
    }
    performance.measure("run", { start, end });
    const { session, result } = value;
    const firstRows = decodeRows(bytes);
    const graph = result.graph ?? (result.diagnostic ? graphInfo.value : null);
    return {
      snapshot,
      draftId: input.draft.value.id,
      graph,
      engine,
      session,
      result,
      firstRows,
      requestTime: start,
      responseTime: end,
    };
  }

  /** Returns the change of options that a run calls for: their migration, or the removal of an inherited root. */
  async function findCorrection({ snapshot, result }: Run, abortSignal: AbortSignal): Promise<SnapshotPatch | undefined> {
    const { graph, diagnostic } = result;
    // A valid contest input reads as it did in version 1, and so does not need the full module.
    if (snapshot.isVersion1 && (graph || diagnostic)) {
      pool.requireFullModule();
      const options = await migrateVersion1(await pool.acquireEngine(0, abortSignal), snapshot);
      abortSignal.throwIfAborted();
      return { options, isVersion1: false };
    }
    const { root } = snapshot.options;
    if (!snapshot.isRootInherited || !root || !graph || diagnostic?.code !== "unknown-name" || diagnostic.span) return undefined;
    notices.showNotice({ message: (messages) => messages.input.rootDropped(root) });
    return { options: { root: "" }, isRootInherited: false };
  }

  function finishRun(outcome: { run: Run } | StopReason): void {
    inFlightRun = undefined;
    batch(() => {
      if ("run" in outcome) latest.value = outcome.run;
      else stopReason.value = outcome;
      isPending.value = false;
      isLongRunning.value = false;
    });
  }

  function startIdleTasks({ engine, snapshot: { mode } }: Run, abortSignal: AbortSignal): void {
    // After the sample, the warm-up starts at once: the user's own input may follow at any moment.
    const ready = input.isSample.value ? undefined : pendingPaint;
    if (findProblem(mode) || engine.moduleName === "full") {
      idleTasks.start(engine, mode, ready, abortSignal);
      return;
    }
    // Most graph files need the full module, so that is the one to warm up. If it fails to load, a run reports that.
    pool.startStandby().then(
      (standby) => idleTasks.start(standby, mode, ready, abortSignal),
      () => {},
    );
  }

  async function executeRun(snapshot: Snapshot, abortSignal: AbortSignal): Promise<void> {
    const startTime = performance.now();
    try {
      const run = await solveSnapshot(snapshot, abortSignal);
      const correction = await findCorrection(run, abortSignal);
      if (correction) return input.amendSnapshot(correction); // which starts another run
      finishRun({ run });
      pendingPaint = waitForPaint().then(() => {
        lastPaint.value = { run, startTime, paintTime: performance.now() };
      });
      startIdleTasks(run, abortSignal);
    } catch (cause) {
      if (!abortSignal.aborted) finishRun({ message: getErrorMessage(cause), isError: true, isCrash: pool.hasCrashed });
    }
  }

  /** Extends the wait of `run` to the next paint. A view whose first rows take a call of their own reports them by this. */
  async function recordLateRows(run: Run): Promise<void> {
    await Promise.all([pendingPaint, waitForPaint()]);
    if (lastPaint.value?.run === run) lastPaint.value = { ...lastPaint.value, paintTime: performance.now() };
  }

  /** Aborts any pending run, and runs the current snapshot after `delayMs`. */
  function startRun(delayMs = 0): void {
    abortController?.abort();
    abortController = new AbortController();
    const abortSignal = abortController.signal;
    batch(() => {
      isPending.value = true;
      isLongRunning.value = false;
      stopReason.value = null;
      progress.value = null;
    });
    const beginRun = (): void => {
      if (abortSignal.aborted) return;
      const ended = executeRun(input.snapshot.value, abortSignal);
      const endedOrLong = waitAtMost(ended, shortRunTimeoutMs).then(() => {
        if (!abortSignal.aborted && isPending.value) isLongRunning.value = true;
      });
      inFlightRun = { ended, endedOrLong };
    };
    inFlightRun = undefined;
    if (delayMs > 0) setTimeout(beginRun, delayMs);
    else beginRun();
  }

  function cancelRun(): void {
    abortController?.abort();
    pool.stopEngine();
    finishRun({ message: (messages) => messages.run.canceled, isError: false });
  }

  /** Runs the current snapshot, unless it is the placeholder of a link or `shouldWait` returns true. */
  function startAutoRun(shouldWait: () => boolean): void {
    if (input.draft.value.link?.isDecoded === false) {
      abortController?.abort();
      latest.value = null;
    } else if (shouldWait()) {
      abortController?.abort();
      finishRun({ message: (messages) => messages.run.waitingAfterCrash, isError: false, isWaiting: true });
    } else {
      startRun(input.snapshot.value.isTyping ? typingDebounceMs : 0);
    }
  }

  /** Starts a run now, and after every change of the snapshot. */
  function enableAutoRun(shouldWait: () => boolean): void {
    effect(() => {
      void [i18n.language.value, input.snapshot.value]; // Go renders a run's text in the language of its call
      untracked(() => startAutoRun(shouldWait));
    });
  }

  /** Waits until the in-flight run has ended or has become a long one. Work deferred by this does not slow a short run. */
  async function waitForShortRun(): Promise<void> {
    await undefined; // a change of the snapshot starts its run later in the same task
    if (inFlightRun) await inFlightRun.endedOrLong;
  }

  /** Waits until the in-flight run has ended and its first rows are painted, for about `answersTimeoutMs` at most. */
  async function waitForAnswers(): Promise<void> {
    await undefined;
    if (inFlightRun) await waitAtMost(inFlightRun.ended, answersTimeoutMs);
    await Promise.all([pendingPaint, pendingFileCopy]);
  }

  /** Waits until the in-flight run has ended, however long it takes. */
  async function waitForRun(): Promise<void> {
    await inFlightRun?.ended;
  }

  /** Waits until no run is pending, for at most `answersTimeoutMs` beyond the debounce delay. */
  async function waitUntilSettled(): Promise<void> {
    let unsubscribe = (): void => {};
    const settled = new Promise<void>((resolve) => {
      unsubscribe = isPending.subscribe((value) => value || resolve());
    });
    await waitAtMost(settled, typingDebounceMs + answersTimeoutMs);
    unsubscribe();
  }

  /** Returns the vertex names of the latest graph that match `prefix`. */
  async function completeVertexName(prefix: string): Promise<VertexName[]> {
    const run = latest.value;
    return (await run?.engine.call("completeName", { session: run.session, text: prefix }).catch(() => undefined))?.value ?? [];
  }

  /** Returns the completions of the name that ends `linePrefix`, a line of queries up to the caret. */
  async function completeQuery(linePrefix: string): Promise<Completion | undefined> {
    await waitForRun();
    const run = latest.value;
    try {
      return (await run?.engine.call("completeQuery", { session: run.session, text: linePrefix }))?.value;
    } catch {
      // A newer run has replaced the session or the worker. The timer bounds the rate of retries.
      await sleep(retryDelayMs);
      return isPending.value || latest.value !== run ? completeQuery(linePrefix) : undefined;
    }
  }

  return {
    current,
    solved,
    painted,
    lastPaint: asReadonly(lastPaint),
    graphInfo,
    stopReason: asReadonly(stopReason),
    progress: asReadonly(progress),
    isLongRunning: asReadonly(isLongRunning),
    startRun,
    recordLateRows,
    cancelRun,
    enableAutoRun,
    waitForShortRun,
    waitForAnswers,
    waitForRun,
    waitUntilSettled,
    waitForWarmUp: idleTasks.waitForWarmUp,
    completeQuery,
    completeVertexName,
  };
}
