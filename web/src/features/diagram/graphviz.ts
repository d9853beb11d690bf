import type { Viz } from "@viz-js/viz";
import { findCrossingEdges, type LayoutGeometry } from "./crossings.ts";
import { computeFitScale, type Size } from "./scale.ts";

export interface LayoutOptions {
  viewport: Size;
  /** Whether ranks may run left to right, if that displays the diagram larger. */
  allowsRotation: boolean;
  /** The least scale at which a rotation is not tried, and at which edges are worth routing. */
  minScale: number;
  /** Whether to route edges even below `minScale`. */
  isFinal: boolean;
}

/** One layout in three output formats. */
interface Layout {
  dot: string;
  json: string;
  svg: string;
}

/** A rotation must enlarge the diagram by this factor, since trees read best from the top down. */
const minRotationGain = 1.15;
/** In order of preference. Graphviz draws straight lines, through any node, if two nodes are within twice `esep` points. */
const routingAttributes = ['esep="+4"', 'esep="+2"', 'esep="+0.5", splines=polyline'];
/** The parts of an SVG document that position the drawing. */
const framePatterns = [/<svg width=.*?viewBox="[^"]*"/s, /class="graph" transform="[^"]*"/];

const appendStatements = (graph: string, statements: string): string => `${graph.slice(0, graph.lastIndexOf("}"))}${statements}}`;

function runEngine(viz: Viz, graph: string, engine: "dot" | "nop2"): Layout {
  const { output, errors } = viz.renderFormats(graph, ["dot", "json0", "svg"], { engine });
  const { dot, json0: json, svg } = output ?? {};
  if (!dot || !json || !svg) throw new Error(errors.map(({ message }) => message).join("; "));
  return { dot, json, svg };
}

function computeLayoutScale({ svg }: Layout, viewport: Size): number {
  const [width = 1, height = 1] = /viewBox="\S+ \S+ (\S+) ([^"]+)"/.exec(svg)?.slice(1).map(Number) ?? [];
  return computeFitScale({ width, height }, viewport);
}

/**
 * Routes `overlay` around the nodes, and with it any edge that dot has drawn through one, as it sometimes does.
 * The nop2 engine routes only the edges that have no position. The result keeps the frame of `layout.svg`.
 */
function routeEdges(viz: Viz, layout: Layout, overlay: string): string {
  const geometry: LayoutGeometry = JSON.parse(layout.json);
  const crossingEdges = findCrossingEdges(geometry);
  if (overlay === "" && crossingEdges.length === 0) return layout.svg;
  let positioned = layout.dot.replaceAll("\\\n", ""); // joins continuation lines
  for (const { pos } of crossingEdges) positioned = positioned.replace(`pos="${pos}"`, 'pos=""');

  // Routing takes cubic time in the number of corners, so a node at which no routed edge ends is a box meanwhile.
  const endpointNames = new Set([...overlay.matchAll(/^(\w+) -> (\w+)/gm)].flatMap((match) => match.slice(1)));
  const obstacles = (geometry.objects ?? []).filter(
    ({ _gvid: id, name, pos }) =>
      pos && !endpointNames.has(name) && !crossingEdges.some(({ tail, head }) => id === tail || id === head),
  );
  const boxShapes = obstacles.map(({ name }) => `${name} [shape=box];\n`).join("");
  const originalShapes = obstacles.map(({ name, shape }) => `${name} [shape=${shape || "ellipse"}];\n`).join("");

  let routed = layout;
  for (const attributes of routingAttributes) {
    const { dot } = runEngine(
      viz,
      appendStatements(positioned, `graph [notranslate=true, ${attributes}];\n${boxShapes}${overlay}`),
      "nop2",
    );
    routed = runEngine(viz, appendStatements(dot, `graph [splines=line];\n${originalShapes}`), "nop2");
    if (findCrossingEdges(JSON.parse(routed.json)).length === 0) break;
  }
  return framePatterns.reduce((svg, pattern) => svg.replace(pattern, pattern.exec(layout.svg)?.[0] ?? "$&"), routed.svg);
}

/**
 * Lays out the DOT graph `graph`, then adds the DOT statements of `overlay` without moving any node.
 * `scale` is that at which the result fits `options.viewport`.
 */
export function renderSvg(viz: Viz, graph: string, overlay: string, options?: LayoutOptions): { svg: string; scale: number } {
  let layout = runEngine(viz, graph, "dot");
  if (!options) return { svg: routeEdges(viz, layout, overlay), scale: 1 };

  let scale = computeLayoutScale(layout, options.viewport);
  if (options.allowsRotation && scale < options.minScale) {
    const rotated = runEngine(viz, appendStatements(graph, "graph [rankdir=LR, nodesep=0.18, ranksep=0.3];"), "dot");
    const rotatedScale = computeLayoutScale(rotated, options.viewport);
    if (rotatedScale >= Math.min(options.minScale, scale * minRotationGain)) [layout, scale] = [rotated, rotatedScale];
  }
  return { svg: options.isFinal || scale >= options.minScale ? routeEdges(viz, layout, overlay) : layout.svg, scale };
}
