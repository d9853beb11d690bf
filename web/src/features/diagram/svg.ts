import { maxScale } from "./scale.ts";

/** Parses Graphviz's output, and adapts it to the page. */
export function parseSvg(svg: string): SVGSVGElement {
  const root = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement as Element as SVGSVGElement;
  for (const title of root.querySelectorAll("title")) title.remove(); // they contain only Graphviz's internal IDs
  // Graphviz wraps a node that has a tooltip in a link.
  for (const link of root.querySelectorAll("a")) {
    const title = document.createElementNS(root.namespaceURI, "title");
    title.textContent = link.getAttribute("xlink:title");
    link.closest(".node")?.replaceChildren(title, ...link.children);
  }
  for (const path of root.querySelectorAll(".edge > path")) {
    const hitArea = path.cloneNode() as Element;
    hitArea.setAttribute("class", "hit-area");
    path.before(hitArea);
  }
  const { width, height } = root.viewBox.baseVal;
  root.setAttribute("style", `max-width: ${width * maxScale}px; max-height: ${height * maxScale}px`);
  return root;
}

/** Parses the IDs of algo/internal/diagram: "v7-…" is a vertex, "e7-9-…" an edge, and "c0-7-8-9" a collapsed node. */
export function parseTarget(target: EventTarget | null): { vertices: number[]; isCollapsed: boolean } {
  const id = (target as Element).closest(".node, .edge")?.id ?? "";
  if (/^c\d+-/.test(id)) return { vertices: id.split("-").slice(1).map(Number), isCollapsed: true };
  return { vertices: (/^v(\d+)-/.exec(id) ?? /^e(\d+)-(\d+)-/.exec(id))?.slice(1).map(Number) ?? [], isCollapsed: false };
}
