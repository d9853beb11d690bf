import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { RankingPage, RankingQuery, Selection } from "../../../generated/protocol.ts";
import { asReadonly, createAsyncResource } from "../../store/signals.ts";
import type { Run } from "../run/slice.ts";

/** Rows are fetched in a window of `windowPages` pages, starting one page above the viewport. */
const pageSize = 24;
const windowPages = 5;

export interface RowSource {
  run: Run;
  query: RankingQuery;
  selection: Selection;
}

export async function fetchRows({ run, query, selection }: RowSource, first: number, count: number): Promise<RankingPage> {
  return (await run.engine.call("listRankingRows", { session: run.session, query, selection, first, count })).value;
}

export type RowWindow = ReturnType<typeof createRowWindow>;

/** The loaded rows of a virtualized table. */
export function createRowWindow(source: ReadonlySignal<RowSource | null>, onError: (cause: unknown) => void) {
  /** The fractional index of the row at the top of the viewport. */
  const topIndex = signal(0);
  const start = computed(() => Math.max(0, Math.floor(topIndex.value / pageSize) - 1) * pageSize);
  const { latest } = createAsyncResource(
    computed(() => source.value && { ...source.value, start: start.value }),
    (key) => fetchRows(key, key.start, windowPages * pageSize),
    onError,
  );

  function setTopIndex(index: number): void {
    topIndex.value = index;
  }

  return { latest, topIndex: asReadonly(topIndex), setTopIndex };
}
