import { expect } from "./app.js";

/** Waits until the diagram is current and its transform has been applied. */
export async function waitForDiagram(app) {
  await app.page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
  await expect(app.diagram).toBeVisible();
  await app.page.evaluate(() => new Promise((resolve) => setTimeout(() => requestAnimationFrame(() => setTimeout(resolve)))));
}

export async function showAllVertices(app) {
  await waitForDiagram(app);
  const button = app.page.getByRole("button", { name: /^Show all/ });
  if (await button.isVisible()) await button.click();
  await waitForDiagram(app);
  await expect(app.diagram.locator(".folded")).toHaveCount(0);
}

/** Measures the displayed diagram. No measurement depends on a font. */
export async function inspectDiagram(app) {
  await waitForDiagram(app);
  return app.diagram.evaluate((svg) => {
    const viewport = svg.closest(".viewport").getBoundingClientRect();
    const nodes = [...svg.querySelectorAll(".node")].map((node) => {
      const shape = node.querySelector("ellipse, polygon");
      const { x, y, width, height } = shape.getBBox();
      return { node, shape, box: { x, y, width, height }, rect: shape.getBoundingClientRect() };
    });
    // The margin excludes an edge's own endpoints, which touch the outline.
    const margin = 1.5;
    const isInterior = ({ shape, box }, x, y) =>
      Math.abs(x - box.x - box.width / 2) < box.width / 2 &&
      Math.abs(y - box.y - box.height / 2) < box.height / 2 &&
      [-margin, margin].every((dx) => [-margin, margin].every((dy) => shape.isPointInFill(new DOMPoint(x + dx, y + dy))));
    const crossings = new Set();
    for (const path of svg.querySelectorAll(".edge > path:not(.hit-area)")) {
      // Graphviz writes cubic Bézier segments. Evaluating them is far faster than getPointAtLength.
      const numbers = path
        .getAttribute("d")
        .match(/-?[\d.]+/g)
        .map(Number);
      for (let i = 0; i + 7 < numbers.length; i += 6) {
        const step = 1 / (10 + Math.hypot(numbers[i + 6] - numbers[i], numbers[i + 7] - numbers[i + 1]) / 4);
        for (let t = 0; t < 1; t += step) {
          const weights = [(1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t ** 3];
          const [x, y] = [0, 1].map((axis) => weights.reduce((sum, weight, k) => sum + weight * numbers[i + 2 * k + axis], 0));
          const crossed = nodes.find((node) => isInterior(node, x, y));
          if (crossed) crossings.add(`${path.parentNode.id} crosses ${crossed.node.id}`);
        }
      }
    }
    const isInView = ({ rect }) =>
      rect.left >= viewport.left && rect.right <= viewport.right && rect.top >= viewport.top && rect.bottom <= viewport.bottom;
    const receivesClicks = ({ node, rect }) =>
      [0.25, 0.5, 0.75].every((x) => node.contains(document.elementFromPoint(rect.x + x * rect.width, rect.y + rect.height / 2)));
    const listIds = (items) => items.map(({ node }) => node.id);
    const labelSizes = [...svg.querySelectorAll("text")].map((text) => text.getAttribute("font-size") * text.getScreenCTM().a);
    return {
      crossings: [...crossings],
      obscured: listIds(nodes.filter((node) => isInView(node) && !receivesClicks(node))),
      outOfView: listIds(nodes.filter((node) => !isInView(node))),
      visibleCounted: listIds(nodes.filter((item) => isInView(item) && item.node.matches('.counted[id^="v"]'))),
      visibleQueried: listIds(nodes.filter((item) => isInView(item) && item.node.matches(".queried"))),
      minLabelPx: Math.min(...labelSizes),
    };
  });
}
