import type { PanzoomObject } from "@panzoom/panzoom";
import { computeFitScale, minLegibleScale } from "./scale.ts";

/** The elements to bring into view, in order of priority. */
const focusSelectors = [".selected", ".node.invalid", ".queried", ".node.pivot", ".node.counted", ".partly-counted", ".report"];

function uniteRects(a: DOMRect, b: DOMRect): DOMRect {
  const [left, top] = [Math.min(a.left, b.left), Math.min(a.top, b.top)];
  return new DOMRect(left, top, Math.max(a.right, b.right) - left, Math.max(a.bottom, b.bottom) - top);
}

const containsRect = (outer: DOMRect, inner: DOMRect): boolean =>
  outer.left <= inner.left && inner.right <= outer.right && outer.top <= inner.top && inner.bottom <= outer.bottom;

/** Returns the bounds of as many focus elements as fit in `maxWidth` by `maxHeight`, or of the first node if there is none. */
function findFocusRect(root: SVGSVGElement, selectors: string[], maxWidth: number, maxHeight: number): DOMRect {
  const rects = selectors.flatMap((selector) => [...root.querySelectorAll(selector)]).map((item) => item.getBoundingClientRect());
  let focus = rects[0] ?? (root.querySelector(".node") ?? root).getBoundingClientRect();
  for (const rect of rects) {
    const united = uniteRects(focus, rect);
    if (united.width <= maxWidth && united.height <= maxHeight) focus = united;
  }
  return focus;
}

/**
 * Fits a new layout to the viewport if it stays legible, and otherwise centers its focus at the least legible scale.
 * An unchanged layout keeps its transform, unless the focus is outside the viewport.
 */
export function adjustViewport(
  panzoom: PanzoomObject,
  container: HTMLElement,
  isSameLayout: boolean,
  focusVertices: number[],
  minScale = minLegibleScale,
): void {
  const root = container.firstElementChild as SVGSVGElement | null;
  if (!root || container.clientWidth === 0) return;
  const content = root.viewBox.baseVal;
  const viewport = (container.parentElement as HTMLElement).getBoundingClientRect();
  const fitScale = computeFitScale(content, viewport);
  const zoom = isSameLayout ? panzoom.getScale() : Math.max(1, minScale / fitScale);

  // Rectangles are measured at the zoom that is rendered, which lags that of panzoom by a frame.
  const containerRect = container.getBoundingClientRect();
  const renderedZoom = containerRect.width / viewport.width;
  const selectors = [...focusVertices.map((vertex) => `[id^="v${vertex}-"]`), ...focusSelectors];
  const focus = findFocusRect(root, selectors, (viewport.width * renderedZoom) / zoom, (viewport.height * renderedZoom) / zoom);
  if (isSameLayout && containsRect(viewport, focus)) return;

  const computeOffset = (start: "x" | "y", size: "width" | "height"): number => {
    const offset = (containerRect[start] + containerRect[size] / 2 - focus[start] - focus[size] / 2) / renderedZoom;
    const maxOffset = Math.max(0, (content[size] * fitScale - viewport[size] / zoom) / 2);
    return Math.max(-maxOffset, Math.min(offset, maxOffset));
  };
  panzoom.zoom(zoom, { animate: false });
  panzoom.pan(computeOffset("x", "width"), computeOffset("y", "height"), { animate: false });
}
