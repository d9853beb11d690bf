import { computed, effect, signal, untracked } from "@preact/signals";
import type { RankingQuery, RankingRow } from "../../../generated/protocol.ts";
import { findProblem } from "../../engine/catalog.ts";
import { useStore } from "../../store/context.ts";
import { asReadonly, createAsyncResource } from "../../store/signals.ts";
import type { Store } from "../../store/store.ts";
import type { Run } from "../run/slice.ts";
import { createRowWindow } from "./row-window.ts";

export type TableView = "tree" | "list" | "edges" | "cutVertices" | "bridges";
export type SortKey = "retained" | "weight" | "dominated" | "name";
export type Figure = "chart" | "diagram";

/** A smaller tree starts fully expanded. */
const maxExpandedRowCount = 200;
const chartLevelCount = 4;

export const isCutView = (view: string): boolean => view === "cutVertices" || view === "bridges";

export function listTableViews(run: Run | null | undefined): TableView[] {
  return run?.result.graph?.isUndirected ? ["tree", "list", "cutVertices", "bridges"] : ["tree", "list", "edges"];
}

function createChokepointsSlice({ notices, input, run, explanation }: Store) {
  const ranking = computed(() => (run.solved.value && !findProblem(run.solved.value.snapshot.mode) ? run.solved.value : null));
  const chosenView = signal<TableView>("tree");
  const figure = signal<Figure>("chart");
  const chosenOrder = signal({ sort: "retained" as SortKey, isReversed: false });
  const typedSearch = signal({ draftId: "", text: "" });
  // These hold vertex numbers, and so apply only to the run in which they were set.
  const expansion = signal<{ run: Run; isExpanded: boolean; toggles: number[] } | null>(null);
  const zoom = signal<{ run: Run; top: number } | null>(null);

  const search = computed(() => (typedSearch.value.draftId === input.draft.value.id ? typedSearch.value.text : ""));
  const query = computed((): RankingQuery => {
    const current = ranking.value;
    const { isExpanded, toggles } =
      expansion.value?.run === current
        ? expansion.value
        : { isExpanded: (current?.result.rowCount ?? 0) <= maxExpandedRowCount, toggles: [] };
    const view = listTableViews(current).includes(chosenView.value) ? chosenView.value : "tree";
    const { sort, isReversed } = chosenOrder.value;
    const hasSortColumn = current?.result.graph?.weight || sort === "name";
    return { view, search: search.value.trim(), sort: hasSortColumn ? sort : "dominated", isReversed, isExpanded, toggles };
  });
  const selected = computed(() => ranking.value && { run: ranking.value, selection: explanation.selection.value });
  const isRemovingSeveral = computed(
    () => explanation.selection.value.isNewQuery && explanation.selection.value.vertices.length > 0,
  );

  const table = createRowWindow(
    computed(() => selected.value && { ...selected.value, query: query.value }),
    notices.showError,
  );
  computed(() => table.latest.value?.key.run).subscribe((loadedRun) => loadedRun && void run.recordLateRows(loadedRun));
  const disconnectedQuery = { view: "disconnected", search: "", sort: "", isReversed: false, isExpanded: false, toggles: [] };
  const disconnected = createRowWindow(
    computed(() => selected.value && { ...selected.value, query: disconnectedQuery }),
    notices.showError,
  );
  const removal = createAsyncResource(
    selected,
    async ({ run, selection }) => (await run.engine.call("describeRemoval", { session: run.session, selection })).value,
    notices.showError,
  );
  const chart = createAsyncResource(
    computed(() => ranking.value && { run: ranking.value, top: zoom.value?.run === ranking.value ? zoom.value.top : 1 }),
    async ({ run, top }) =>
      (await run.engine.call("buildChart", { session: run.session, top, levelCount: chartLevelCount })).value,
    notices.showError,
  ).latest;

  /** The selected vertices; none if an edge is selected. */
  const selectedVertices = computed(() => {
    const { vertices, isNewQuery } = explanation.selection.value;
    if (vertices.length === 0) return removal.current.value?.selected.map(({ vertex }) => vertex) ?? [];
    return isNewQuery || vertices.length === 1 ? vertices : [];
  });

  function setExpansion(isExpanded: boolean, toggles: number[]): void {
    if (ranking.value) expansion.value = { run: ranking.value, isExpanded, toggles };
  }

  /** Expanding a vertex expands its ancestors too. */
  function setExpanded(vertex: number, isExpanded: boolean): void {
    setExpansion(query.value.isExpanded, [...query.value.toggles, isExpanded ? vertex : -vertex]);
  }

  function setVertices(vertices: number[], isSet: boolean): void {
    explanation.setSelection({ ...explanation.selection.value, isNewQuery: isSet, vertices });
  }

  /** Selects a vertex alone, or adds it to or deletes it from the set that is removed together. */
  function selectVertex(vertex: number, isAdditive = isRemovingSeveral.value): void {
    const current = isAdditive ? selectedVertices.value : [];
    const vertices = current.includes(vertex) ? current.filter((other) => other !== vertex) : [...current, vertex];
    if (vertices.length > 0) setVertices(vertices, isAdditive);
    else setVertices([vertex], false);
  }

  function selectRow({ vertices, root }: RankingRow, isAdditive?: boolean): void {
    if (vertices[0] === undefined) input.setOptions({ root });
    else if (vertices.length === 1) selectVertex(vertices[0], isAdditive);
    else setVertices(vertices, false);
  }

  function toggleRemovingSeveral(): void {
    setVertices(selectedVertices.value.slice(-1), !isRemovingSeveral.value);
  }

  function sortBy(sort: SortKey): void {
    chosenOrder.value = { sort, isReversed: sort === query.value.sort && !query.value.isReversed };
  }

  // Reveals a vertex that was selected outside the tree.
  effect(() => {
    const info = removal.current.value;
    untracked(() => {
      const loaded = table.latest.value;
      const isVisible = loaded?.value.rows.some((row) => row.level > 0 && row.vertices[0] === info?.selected[0]?.vertex);
      if (info && info.dominator > 1 && !isVisible) setExpanded(info.dominator, true);
    });
  });

  return {
    ranking,
    query,
    search,
    table,
    disconnected,
    removal: removal.latest,
    chart,
    figure: asReadonly(figure),
    selectedVertices,
    isRemovingSeveral,
    selectVertex,
    selectRow,
    toggleRemovingSeveral,
    sortBy,
    setExpanded,
    setAllExpanded: (isExpanded: boolean): void => setExpansion(isExpanded, []),
    setView(view: TableView): void {
      chosenView.value = view;
    },
    setFigure(next: Figure): void {
      figure.value = next;
    },
    setSearch(text: string): void {
      typedSearch.value = { draftId: input.draft.value.id, text };
    },
    zoomTo(top: number): void {
      if (ranking.value) zoom.value = { run: ranking.value, top };
    },
  };
}

type ChokepointsSlice = ReturnType<typeof createChokepointsSlice>;

const slices = new WeakMap<Store, ChokepointsSlice>();

/** Returns the store's slice. It is created on first use, since its code loads with the view. */
export function useChokepoints(): ChokepointsSlice {
  const store = useStore();
  const slice = slices.get(store) ?? untracked(() => createChokepointsSlice(store));
  slices.set(store, slice);
  return slice;
}
