import { effect } from "@preact/signals";
import type { Store } from "../../store/store.ts";
import { readStoredValue, writeStoredValue } from "../../util/web-storage.ts";

const storageKey = "chokepoint-unfinished-1";
const maxKeyCount = 20;

const readKeys = (): string[] => readStoredValue("localStorage", storageKey) ?? [];

function setListed(key: string, isListed: boolean): void {
  const keys = readKeys();
  if (keys.includes(key) === isListed) return;
  writeStoredValue("localStorage", storageKey, isListed ? [key, ...keys].slice(0, maxKeyCount) : keys.filter((k) => k !== key));
}

/**
 * Lists the inputs that have killed the worker, or the whole tab during a long run. Returns a function that reports
 * whether the current input is listed, and so must wait for Run.
 */
export function subscribeCrashGuard({ input, run, recent }: Pick<Store, "input" | "run" | "recent">): () => boolean {
  const getKey = (): string | undefined => {
    const draft = input.draft.peek();
    return draft.link ? draft.link.fragment.slice(-32) : recent.getRecordId(draft);
  };
  /** The key that is listed only because its run is in progress. */
  let runningKey: string | undefined;
  const clearRunningKey = (): void => {
    if (runningKey) setListed(runningKey, false);
    runningKey = undefined;
  };

  effect(() => {
    const [isLongRunning, stopReason, finishedRun] = [run.isLongRunning.value, run.stopReason.value, run.current.value];
    const key = getKey();
    clearRunningKey();
    if (isLongRunning) runningKey = key;
    if (key && (isLongRunning || stopReason?.isCrash || finishedRun)) setListed(key, !finishedRun);
  });
  addEventListener("pagehide", clearRunningKey);

  // Only a draft that has just been opened waits: an edit may have removed the cause.
  let previousDraftId = "";
  return () => {
    const isNewDraft = input.draft.peek().id !== previousDraftId;
    const key = getKey();
    previousDraftId = input.draft.peek().id;
    return isNewDraft && key !== undefined && key !== runningKey && readKeys().includes(key);
  };
}
