import { useRef } from "preact/hooks";
import { decodeRows } from "../../engine/rows.ts";
import { useStore } from "../../store/context.ts";

interface ListCursor {
  /** Returns the 0-based index of the selected row in the list as it is shown, or -1. */
  getIndex: () => number;
  selectIndex: (index: number) => Promise<void>;
}

/** Tracks the selection by index. In a filtered list, only Go knows which row has which index. */
export function useListCursor(): ListCursor {
  const { run, compare, answers, explanation } = useStore();
  /** The last known position in the filtered list. While its `row` is being fetched, key presses continue from it. */
  const position = useRef<{ index: number; row?: number }>({ index: -1, row: 0 });

  function getIndex(): number {
    const { row } = explanation.selection.peek();
    if (!compare.isFilterActive.peek()) return row - 1;
    if (position.current.row === undefined) return position.current.index;
    const rowWindow = answers.rowWindow.peek();
    const isCurrentWindow = rowWindow?.key.isFiltered && rowWindow.key.comparison === compare.handle.peek();
    const offset = isCurrentWindow ? rowWindow.value.findIndex(({ number }) => number === row) : -1;
    if (rowWindow && offset >= 0) position.current = { index: rowWindow.key.start + offset, row };
    if (row === compare.verdict.peek()?.firstMismatch) position.current = { index: 0, row };
    return position.current.row === row ? position.current.index : -1;
  }

  async function selectIndex(index: number): Promise<void> {
    const solvedRun = run.solved.peek();
    if (!solvedRun || !compare.isFilterActive.peek()) return explanation.selectRow(index + 1);
    const requested: typeof position.current = { index };
    position.current = requested;
    const range = { first: index, count: 1, onlyMismatches: true };
    const request = { session: solvedRun.session, comparison: compare.handle.peek(), range };
    try {
      requested.row = decodeRows((await solvedRun.engine.call("listRows", request)).bytes)[0]?.number;
    } finally {
      requested.row ??= 0;
    }
    const isCurrent = position.current === requested && run.solved.peek() === solvedRun;
    if (isCurrent && requested.row > 0) explanation.selectRow(requested.row);
  }

  return { getIndex, selectIndex };
}
