import { computed, signal } from "@preact/signals";
import type { RenderOptions, Selection } from "../../../generated/protocol.ts";
import { LocalizedError } from "../../i18n/message.ts";
import { asReadonly, createAsyncResource } from "../../store/signals.ts";
import type { Store } from "../../store/store.ts";
import type { Run } from "../run/slice.ts";
import { allPanels, type FitRequest, type FittedDiagram, fitDiagram, maxNodeBudget } from "./fit.ts";
import { createLayoutRunner } from "./layout.ts";
import type { Size } from "./scale.ts";

/** The vertices that the user has expanded in the diagram of one row. `revealed` are those of the last click. */
interface Expansion extends NonNullable<FitRequest["expansion"]> {
  run: Run;
  selection: Selection;
  revealed: number[];
}

export function createDiagramSlice({
  notices,
  input,
  run,
  explanation,
}: Pick<Store, "notices" | "input" | "run" | "explanation">) {
  const runLayout = createLayoutRunner();
  /** Null while no canvas is mounted, so that nothing is laid out. */
  const viewport = signal<Size | null>(null);
  const panelsByMode = signal<Record<string, number>>({});
  const showsAll = signal(false);
  const lastExpansion = signal<Expansion | null>(null);

  const expansion = computed(() => {
    const last = lastExpansion.value;
    const { row, isNewQuery } = explanation.selection.value;
    return last?.run === run.current.value && last.selection.row === row && last.selection.isNewQuery === isNewQuery
      ? last
      : null;
  });

  const request = computed(() => {
    const currentRun = run.current.value;
    if (!explanation.current.value?.title || !currentRun || !viewport.value) return null;
    return {
      run: currentRun,
      selection: explanation.selection.value,
      viewport: viewport.value,
      panel: panelsByMode.value[input.mode.value] ?? null,
      showsAll: showsAll.value,
      expansion: expansion.value,
    };
  });

  async function renderDiagram({ run, selection }: { run: Run; selection: Selection }, options: RenderOptions) {
    return (await run.engine.call("renderDiagram", { session: run.session, selection, options })).value;
  }

  const { latest, current } = createAsyncResource(
    request,
    async (key): Promise<FittedDiagram | null> => {
      // An outdated request stops at its next step, so that it does not hold up the worker.
      const render = async (options: RenderOptions) => {
        if (request.peek() !== key) throw new Error("outdated diagram request");
        return renderDiagram(key, options);
      };
      await run.waitForWarmUp(); // so that loading Graphviz competes with neither the warm-up nor an early run
      const last = latest.peek();
      const isNextSelection =
        last?.key.run === key.run && last.key.viewport === key.viewport && last.key.selection !== key.selection;
      return fitDiagram({ ...key, previous: isNextSelection ? last.value : null, render, runLayout });
    },
    notices.showError,
  );

  /** The diagram on screen. While the next is laid out, the previous one remains if it is of the same graph. */
  const displayed = computed(() => {
    const previous = latest.value;
    if (previous?.key.run.snapshot.mode !== input.mode.value) return null;
    const isSameGraph = previous.key.run === explanation.latest.value?.key.run || run.current.value?.snapshot.isTyping;
    return isSameGraph ? previous.value : null;
  });

  function setViewport(size: Size | null): void {
    if (size?.width !== viewport.value?.width || size?.height !== viewport.value?.height) viewport.value = size;
  }

  function selectPanel(panel: number): void {
    panelsByMode.value = { ...panelsByMode.value, [input.mode.value]: panel };
  }

  /** Reveals `vertices` of a collapsed node, and keeps the other nodes as they are. */
  function expandVertices(vertices: number[]): void {
    const shown = latest.value;
    if (!shown?.value) return;
    const { maxNodes, expanded } = shown.value.options;
    const { run, selection } = shown.key;
    lastExpansion.value = { run, selection, maxNodes, vertices: [...expanded, ...vertices], revealed: vertices };
  }

  function setShowsAll(value: boolean): void {
    lastExpansion.value = null;
    showsAll.value = value;
  }

  /** Returns every panel, whole if the graph is small enough and otherwise as collapsed on screen. */
  async function exportDiagram(format: "dot" | "svg"): Promise<string | undefined> {
    const shown = latest.value;
    if (!shown?.value) return undefined;
    const { diagram, options } = shown.value;
    const maxNodes = diagram.vertexCount <= maxNodeBudget ? maxNodeBudget : options.maxNodes;
    const dot = (await renderDiagram(shown.key, { ...options, maxNodes, panel: allPanels }))?.dot;
    if (!dot || format === "dot") return dot;
    const { svg, error } = await runLayout({ layout: dot, overlay: "" });
    if (error) throw new LocalizedError(error);
    return svg;
  }

  return {
    current,
    displayed,
    showsAll: asReadonly(showsAll),
    revealedVertices: computed(() => latest.value?.key.expansion?.revealed),
    setViewport,
    selectPanel,
    expandVertices,
    setShowsAll,
    exportDiagram,
  };
}
