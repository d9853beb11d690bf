import { batch, computed, effect, signal } from "@preact/signals";
import type { TraceInfo } from "../../../generated/protocol.ts";
import { Engine } from "../../engine/engine.ts";
import { getErrorMessage, LocalizedError, type Message } from "../../i18n/message.ts";
import { asReadonly, createAsyncResource } from "../../store/signals.ts";
import type { Store } from "../../store/store.ts";
import { createTextSource, getSize, readBytes } from "../../util/source.ts";
import { createLayoutRunner } from "../diagram/layout.ts";
import { buildRequest, createDraft, type Snapshot } from "../input/draft.ts";

/** The input to step through: the user's own, the problem's example, or a counterexample of the editorial. */
export type TraceSource = "own" | "example" | { counterexample: string };

interface OpenTrace {
  engine: Engine;
  handle: number;
  mode: string;
  info: TraceInfo;
  /** The layout of every vertex and edge that any step shows. */
  svg: string;
}

export const playbackSpeeds = [0.5, 1, 2, 4];
/** The duration of a step at speed 1. */
const stepDurationMs = 1800;
/** A larger text is not parsed a second time only to find that its graph is too large to step through. */
const maxInputSize = 512 * 1024;

const createSnapshot = (mode: string, text: string): Snapshot => createDraft("generated", mode, createTextSource(text)).snapshot;

export function createPlayerSlice({ i18n, input, explanation, navigation }: Store) {
  const source = signal<TraceSource>("own");
  /** Null until the user selects a query, so that the playground's selected row applies. */
  const selectedQueryNumber = signal<number | null>(null);
  /** A step's index, or the first step of the query, whose index is known only once the trace is open. */
  const position = signal<number | "query">(0);
  const isPlaying = signal(false);
  const speed = signal(1);
  const error = signal<Message | null>(null);
  const attemptCount = signal(0);
  const isActive = computed(() => navigation.route.value.view === "learn");
  const queryNumber = computed(
    () => selectedQueryNumber.value ?? (source.value === "own" ? Math.max(explanation.selection.value.row, 1) : 1),
  );
  const runLayout = createLayoutRunner();
  /** Separate from the run's engine, which may hold the core module, or be busy with a large input. */
  let engine: Engine | undefined;

  function getSnapshot(): Snapshot {
    if (source.value === "own") return input.snapshot.value;
    return createSnapshot(input.mode.value, source.value === "example" ? "" : source.value.counterexample);
  }

  function showError(cause: unknown): void {
    error.value = getErrorMessage(cause);
    isPlaying.value = false;
  }

  const trace = createAsyncResource(
    computed(() =>
      isActive.value
        ? {
            snapshot: getSnapshot(),
            useExample: source.value === "example",
            queryNumber: queryNumber.value,
            language: i18n.language.value,
            attemptCount: attemptCount.value,
          }
        : null,
    ),
    async ({ snapshot, useExample, queryNumber }): Promise<OpenTrace> => {
      error.value = null;
      if (!engine?.isAlive) engine = new Engine("full", () => {});
      const isTooLarge = getSize(snapshot.input.data) + getSize(snapshot.queries.data) > maxInputSize;
      const traced = isTooLarge ? createSnapshot(snapshot.mode, "") : snapshot;
      const request = { run: await buildRequest(traced), isTooLarge, useExample, queryNumber };
      const { value } = await engine.call("openTrace", request, await readBytes(traced.input));
      const layout = await runLayout(value.info);
      if (layout.error) throw new LocalizedError(layout.error);
      return { engine, handle: value.trace, mode: snapshot.mode, info: value.info, svg: layout.svg };
    },
    showError,
  ).current;

  const lastIndex = computed(() => (trace.value?.info.stepCount ?? 1) - 1);
  const stepIndex = computed(() =>
    position.value === "query" ? (trace.value?.info.phases.at(-1)?.firstStep ?? 0) : Math.min(position.value, lastIndex.value),
  );

  const step = createAsyncResource(
    computed(() => trace.value && { trace: trace.value, index: stepIndex.value }),
    async ({ trace, index }) => (await trace.engine.call("renderTraceStep", { trace: trace.handle, index })).value,
    showError,
  );
  /** The step on screen, with its own trace. It remains while the next one loads. */
  const frame = computed(() => {
    const latest = step.latest.value;
    return latest?.key.trace.mode === input.mode.value ? { ...latest.key, step: latest.value } : null;
  });

  function seekStep(index: number): void {
    batch(() => {
      isPlaying.value = false;
      position.value = Math.max(0, Math.min(index, lastIndex.value));
    });
  }

  function moveBySteps(stepCount: number): void {
    if (trace.value) seekStep(stepIndex.value + stepCount);
  }

  function togglePlayback(): void {
    batch(() => {
      isPlaying.value = !isPlaying.value;
      if (isPlaying.value) position.value = stepIndex.value === lastIndex.value ? 0 : stepIndex.value + 1;
    });
  }

  function setSpeed(next: number): void {
    speed.value = next;
  }

  function selectSource(next: TraceSource): void {
    batch(() => {
      source.value = next;
      selectedQueryNumber.value = null;
      seekStep(0);
    });
  }

  /** Skips the preprocessing, which is the same for every query, unless the player is at its start. */
  function selectQuery(number: number): void {
    batch(() => {
      selectedQueryNumber.value = number;
      isPlaying.value = false;
      if (position.value !== 0) position.value = "query";
    });
  }

  function retryLoad(): void {
    attemptCount.value++;
  }

  input.snapshot.subscribe(() => selectSource("own"));
  isActive.subscribe(() => {
    isPlaying.value = false;
  });
  // The timer starts when a step is on screen, so a slow device skips none.
  effect(() => {
    if (!isPlaying.value || !step.current.value) return;
    if (stepIndex.value === lastIndex.value) {
      isPlaying.value = false;
      return;
    }
    const timer = setTimeout(() => {
      position.value = stepIndex.value + 1;
    }, stepDurationMs / speed.value);
    return () => clearTimeout(timer);
  });

  return {
    source: asReadonly(source),
    isPlaying: asReadonly(isPlaying),
    speed: asReadonly(speed),
    error: asReadonly(error),
    isLoading: computed(() => trace.value === null),
    stepIndex,
    frame,
    seekStep,
    moveBySteps,
    togglePlayback,
    setSpeed,
    selectSource,
    selectQuery,
    retryLoad,
  };
}
