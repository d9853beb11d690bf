import type { TraceStep } from "../../../generated/protocol.ts";

const svgNamespace = "http://www.w3.org/2000/svg";
/** The arrowhead of a report, whose direction is not known when its channel is laid out. */
const reportMarker = `<marker id="report-arrow" viewBox="0 0 10 10" refX="9" refY="5" markerWidth="10" markerHeight="10"
  markerUnits="userSpaceOnUse" orient="auto-start-reverse"><path d="M0 0L10 5L0 10L3 5z"/></marker>`;

/** Writes `text` at the upper right of a vertex. */
function appendValue(vertex: Element, text: string, hasChanged: boolean): void {
  const getCoordinate = (name: string): number => Number(vertex.querySelector("ellipse")?.getAttribute(name));
  const label = vertex.ownerDocument.createElementNS(svgNamespace, "text");
  label.setAttribute("x", String(getCoordinate("cx") + getCoordinate("rx") - 3));
  label.setAttribute("y", String(getCoordinate("cy") - 10));
  label.setAttribute("class", hasChanged ? "value changed" : "value");
  label.textContent = text;
  vertex.append(label);
}

/** Returns a trace's layout with the styles and values of one step. It changes no coordinate. */
export function paintStep(svg: string, step: TraceStep, vertexCount: number): string {
  const root = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
  root.insertAdjacentHTML("afterbegin", reportMarker);
  const values = step.arrays.find(({ isInDiagram }) => isInDiagram)?.cells;
  for (const element of root.querySelectorAll(".node, .edge")) {
    const isVertex = element.classList.contains("node");
    const index = Number(element.id.split("-")[1]);
    const style = (isVertex ? step.vertexStyles : step.edgeStyles)[index] ?? "hidden";
    element.setAttribute("data-style", style);
    if (!isVertex || style === "hidden") continue;
    element.classList.toggle("selected", (index % vertexCount) + 1 === step.vertex);
    const value = values?.[index];
    if (value?.text) appendValue(element, value.text, value.hasChanged);
  }
  return new XMLSerializer().serializeToString(root);
}
