import type { Rendering, RenderOptions } from "../../../generated/protocol.ts";
import type { LayoutResult, LayoutRunner } from "./layout.ts";
import { minLegibleScale, type Size } from "./scale.ts";

/** The greatest node budget. A graph with no more vertices can be drawn whole. */
export const maxNodeBudget = 100;
/** The value of `RenderOptions.panel` for all panels. */
export const allPanels = 0;
/** Beyond this many vertices, several panels fit no display. */
const maxSideBySideVertices = 40;

export interface FitRequest {
  viewport: Size;
  /** Null selects all panels if they fit whole, and otherwise the first. */
  panel: number | null;
  /** Whether to draw every vertex, fitting or not, of a graph within `maxNodeBudget`. */
  showsAll: boolean;
  /** The expanded vertices, and the budget at which they were expanded. They are drawn whether or not they fit. */
  expansion: { vertices: number[]; maxNodes: number } | null;
  /** The diagram of the previous selection in the same graph and viewport. */
  previous?: FittedDiagram | null;
  /** Resolves with null if there is no diagram. */
  render: (options: RenderOptions) => Promise<Rendering | null>;
  runLayout: LayoutRunner;
}

export type FittedDiagram = LayoutResult & { diagram: Rendering; options: RenderOptions };

const isLegible = (result: LayoutResult): boolean => result.svg !== undefined && result.scale >= minLegibleScale;

async function layOut(request: FitRequest, diagram: Rendering, options: RenderOptions, isFinal: boolean): Promise<FittedDiagram> {
  const allowsRotation = options.panel !== allPanels;
  const layoutOptions = { viewport: request.viewport, allowsRotation, minScale: minLegibleScale, isFinal };
  return { diagram, options, ...(await request.runLayout(diagram, layoutOptions)) };
}

/** Lowers the node budget from `maxNodes` until `panel` is legible in the viewport, or collapses no further. */
async function fitPanel(request: FitRequest, panel: number, maxNodes: number): Promise<FittedDiagram | null> {
  const options = { panel, maxNodes, expanded: request.expansion?.vertices ?? [] };
  const diagram = await request.render(options);
  if (!diagram) return null;
  const isWhole = diagram.vertexCount <= maxNodes;
  const isFinal = request.expansion !== null || (request.showsAll && isWhole) || diagram.nodeCount > maxNodes || maxNodes === 1;
  const result = await layOut(request, diagram, options, isFinal);
  if (isFinal || result.svg === undefined || isLegible(result)) return result;
  const ratio = Math.max(0.65, Math.min(result.scale / minLegibleScale, 0.85));
  return fitPanel(request, panel, Math.max(1, Math.floor(diagram.nodeCount * ratio)));
}

/** Each render of a large graph takes linear time, so its search starts just above the budget that last fitted. */
function getInitialBudget({ expansion, previous }: FitRequest): number {
  if (expansion) return expansion.maxNodes;
  if (!previous || previous.diagram.vertexCount <= maxNodeBudget) return maxNodeBudget;
  return Math.min(previous.options.maxNodes + 2, maxNodeBudget);
}

/** Returns the largest part of a diagram that is legible in `request.viewport`. */
export async function fitDiagram(request: FitRequest): Promise<FittedDiagram | null> {
  const first = await fitPanel(request, 1, getInitialBudget(request));
  if (!first || first.svg === undefined || request.panel === 1) return first;
  // Starting from the first panel's budget makes every panel show the same vertices, where they fit.
  if (request.panel !== null) return fitPanel(request, request.panel, first.options.maxNodes);

  const { panelTitles, vertexCount } = first.diagram;
  if (panelTitles.length > 1 && vertexCount <= Math.min(first.options.maxNodes, maxSideBySideVertices)) {
    const options = { ...first.options, panel: allPanels };
    const diagram = await request.render(options);
    const sideBySide = diagram && (await layOut(request, diagram, options, false));
    if (sideBySide && isLegible(sideBySide)) return sideBySide;
  }
  return first;
}
