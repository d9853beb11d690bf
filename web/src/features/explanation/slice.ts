import { computed, effect, signal } from "@preact/signals";
import type { Selection, VertexList } from "../../../generated/protocol.ts";
import type { Highlight } from "../../components/editor/highlight.ts";
import { createAsyncResource } from "../../store/signals.ts";
import type { Store } from "../../store/store.ts";
import { createBytesSource } from "../../util/source.ts";
import type { Run } from "../run/slice.ts";

export function createExplanationSlice({ notices, input, run, compare }: Pick<Store, "notices" | "input" | "run" | "compare">) {
  /** The user's last selection, and the run in which it was made. */
  const userSelection = signal<{ selection: Selection; run: Run } | null>(null);
  /** A new object for each request to scroll to the diagnostic, so that a repeated request has an effect. */
  const revealRequest = signal<{ run: Run | null }>({ run: null });
  let selectionQueue = Promise.resolve();

  /** An edit preserves the selected row, but not the selected vertices, which may have been renumbered. */
  const selection = computed((): Selection => {
    const previous = userSelection.value;
    const currentRun = run.current.value;
    if (previous && previous.run === currentRun) return previous.selection;
    const previousRow = previous && previous.run.draftId === currentRun?.draftId ? previous.selection.row : 1;
    const initial = currentRun?.snapshot.initialSelection;
    const row = initial?.row ?? previousRow;
    const rowCount = currentRun?.result.rowCount ?? 0;
    const isNewQuery = rowCount === 0 || Boolean(initial?.isNewQuery);
    return { vertices: [], ...initial, row: Math.min(Math.max(row, 1), rowCount), isNewQuery };
  });

  const { latest, current } = createAsyncResource(
    computed(() => run.painted.value && { run: run.painted.value, selection: selection.value }),
    async ({ run, selection }) => (await run.engine.call("explain", { session: run.session, selection })).value,
    notices.showError,
  );

  /** The span of the diagnostic or, without one, of the selected query. */
  const highlight = computed((): Highlight | null => {
    const currentRun = run.current.value;
    const span = currentRun?.result.diagnostic?.span;
    const shouldFocus = revealRequest.value.run === currentRun;
    if (span) return { span, kind: "diagnostic", shouldFocus, shouldReveal: shouldFocus || !currentRun.snapshot.isTyping };
    const loaded = latest.value;
    if (!currentRun || loaded?.key.run !== currentRun || !loaded.value.span) return null;
    const shouldReveal = userSelection.peek()?.run === currentRun || currentRun.snapshot.initialSelection !== undefined;
    return { span: loaded.value.span, kind: "selected", shouldReveal };
  });

  function setSelection(next: Selection): void {
    if (run.current.value) userSelection.value = { selection: next, run: run.current.value };
  }

  /** Selects a row by its 1-based number. */
  function selectRow(row: number): void {
    setSelection({ row, isNewQuery: false, vertices: [] });
  }

  /** Queues a change of the selection that Go computes from the previous one. It is dropped if the run changes. */
  function enqueueSelectionChange(computeNext: (run: Run) => Promise<{ value: Selection }>): Promise<void> {
    const solvedRun = run.solved.value;
    const applyChange = async (): Promise<void> => {
      if (!solvedRun || run.solved.value !== solvedRun) return;
      const { value } = await computeNext(solvedRun);
      if (run.solved.value === solvedRun) setSelection(value);
    };
    selectionQueue = selectionQueue.then(applyChange, applyChange);
    return selectionQueue;
  }

  function selectVertices(clicked: number[]): Promise<void> {
    return enqueueSelectionChange(({ engine, session }) =>
      engine.call("selectClicked", { session, selection: selection.value, clicked }),
    );
  }

  function selectVerticesByName(text: string): Promise<void> {
    return enqueueSelectionChange(({ engine, session }) =>
      engine.call("selectTyped", { session, selection: selection.value, text }),
    );
  }

  /** Returns the whole of each set and path that the displayed explanation abbreviates. */
  async function listAbbreviated(): Promise<VertexList[]> {
    if (!latest.value) return [];
    const { run, selection } = latest.value.key;
    return (await run.engine.call("listAbbreviated", { session: run.session, selection })).value;
  }

  function clearVertices(): void {
    setSelection({ ...selection.value, vertices: [] });
  }

  /** Switches between building a new query and explaining the selected row. */
  function toggleNewQuery(): void {
    setSelection({ ...selection.value, isNewQuery: !selection.value.isNewQuery, vertices: [] });
  }

  /** Appends the query built from the selected vertices to the input, or to the queries of a labeled graph. */
  async function appendQuery(): Promise<void> {
    const solvedRun = run.solved.value;
    if (!solvedRun) return;
    const { bytes } = await solvedRun.engine.call("appendQuery", { session: solvedRun.session, selection: selection.value });
    const source = await createBytesSource(bytes);
    const field = solvedRun.result.graph ? "queries" : "input";
    const rewrittenFrom = source.text === undefined ? undefined : solvedRun.snapshot[field];
    const initialSelection = { row: solvedRun.result.rowCount + 1, isNewQuery: false, vertices: [] };
    if (run.solved.value === solvedRun) input.updateSnapshot({ [field]: { ...source, rewrittenFrom }, initialSelection });
  }

  function revealDiagnostic(): void {
    revealRequest.value = { run: run.current.value };
  }

  effect(() => {
    const firstMismatchRow = compare.verdict.value?.firstMismatch;
    if (firstMismatchRow) queueMicrotask(() => selectRow(firstMismatchRow));
  });

  return {
    selection,
    latest,
    current,
    inputHighlight: computed(() => (highlight.value?.span.inQueries ? null : highlight.value)),
    queriesHighlight: computed(() => (highlight.value?.span.inQueries ? highlight.value : null)),
    setSelection,
    selectRow,
    selectVertices,
    selectVerticesByName,
    listAbbreviated,
    clearVertices,
    toggleNewQuery,
    appendQuery,
    revealDiagnostic,
  };
}
