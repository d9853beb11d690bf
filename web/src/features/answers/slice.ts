import { computed, signal } from "@preact/signals";
import { decodeRows } from "../../engine/rows.ts";
import { LocalizedError } from "../../i18n/message.ts";
import { asReadonly, createAsyncResource } from "../../store/signals.ts";
import type { Store } from "../../store/store.ts";
import { createBlob } from "../../util/blob.ts";
import { isEmpty } from "../../util/source.ts";

/** Rows are fetched in a window of `windowPages` pages, starting one page above the viewport. */
const pageSize = 32;
const windowPages = 5;

export function createAnswersSlice({ notices, input, run, compare }: Pick<Store, "notices" | "input" | "run" | "compare">) {
  const rowCount = computed(() =>
    compare.isFilterActive.value ? compare.mismatchCount.value : (run.solved.value?.result.rowCount ?? 0),
  );
  /** The fractional index of the row at the top of the viewport. */
  const topIndex = signal(0);
  const windowStart = computed(() => Math.max(0, Math.floor(Math.min(topIndex.value, rowCount.value) / pageSize) - 1) * pageSize);

  const loadedWindow = createAsyncResource(
    computed(
      () =>
        run.painted.value &&
        run.solved.value && {
          run: run.solved.value,
          start: windowStart.value,
          isFiltered: compare.isFilterActive.value,
          comparison: compare.handle.value,
        },
    ),
    async ({ run, start, isFiltered, comparison }) => {
      const range = { first: start, count: windowPages * pageSize, onlyMismatches: isFiltered };
      return decodeRows((await run.engine.call("listRows", { session: run.session, comparison, range })).bytes);
    },
    notices.showError,
  ).latest;

  /** Until a window of the current run has loaded, the top of the list shows the rows that came with its result. */
  const rowWindow = computed((): typeof loadedWindow.value => {
    const solvedRun = run.solved.value;
    const isLoaded = !solvedRun || loadedWindow.value?.key.run === solvedRun;
    if (isLoaded || topIndex.value > 0 || !isEmpty(input.draft.value.output)) return loadedWindow.value;
    return { key: { run: solvedRun, start: 0, isFiltered: false, comparison: 0 }, value: solvedRun.firstRows };
  });

  /** Returns the whole output of the current run, which is formatted only on demand. */
  async function readOutput(): Promise<Blob> {
    await run.waitUntilSettled(); // the buttons stay enabled during a short run
    const solvedRun = run.solved.value;
    if (!solvedRun) throw new LocalizedError((messages) => messages.answers.notReady);
    return createBlob([(await solvedRun.engine.call("formatAnswers", { session: solvedRun.session })).bytes]);
  }

  function setTopIndex(index: number): void {
    topIndex.value = index;
  }

  return { rowCount, topIndex: asReadonly(topIndex), rowWindow, setTopIndex, readOutput };
}
