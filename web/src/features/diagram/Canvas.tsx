import Panzoom, { type PanzoomObject } from "@panzoom/panzoom";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useMessages } from "../../store/context.ts";
import type { Size } from "./scale.ts";
import { parseSvg, parseTarget } from "./svg.ts";
import { adjustViewport } from "./viewport.ts";
import "./canvas.css";
import "./diagram.css";

interface Props {
  svg: string | undefined;
  /** False while a newer diagram is being laid out. */
  isCurrent: boolean;
  /** Shown while there is no `svg`. */
  placeholder?: string;
  /** Controls to show beside the zoom buttons. */
  children?: ComponentChildren;
  /** Vertices to bring into view before any others. */
  focusVertices?: number[];
  /** The least scale at which a layout opens, if not `minLegibleScale`. */
  minScale?: number;
  /** Receives a clicked vertex, or both endpoints of a clicked edge. */
  onSelect?: (vertices: number[]) => void;
  /** Receives the vertices to reveal of a clicked collapsed node. */
  onExpand?: (vertices: number[]) => void;
  /** Receives the size of the viewport, and null on unmount. */
  onResize?: (size: Size | null) => void;
}

/** A pointer that moves further than this many pixels is dragging, not clicking. */
const dragThreshold = 5;

export function Canvas({
  svg,
  isCurrent,
  placeholder,
  children,
  focusVertices,
  minScale,
  onSelect,
  onExpand,
  onResize,
}: Props): JSX.Element {
  const messages = useMessages().diagram;
  const containerRef = useRef<HTMLDivElement>(null);
  const panzoom = useRef<PanzoomObject | null>(null);
  const pointerDown = useRef<PointerEvent | null>(null);

  useLayoutEffect(() => {
    const container = containerRef.current as HTMLElement;
    const viewport = container.parentElement as HTMLElement;
    const instance = Panzoom(container, { canvas: true, minScale: 0.5, maxScale: 30, cursor: "grab", touchAction: "" });
    panzoom.current = instance;
    container.addEventListener("panzoomchange", () => viewport.toggleAttribute("data-zoomed", instance.getScale() > 1));
    const observer = new ResizeObserver(() => {
      onResize?.({ width: viewport.clientWidth, height: viewport.clientHeight });
      adjustViewport(instance, container, false, [], minScale);
    });
    observer.observe(viewport);
    return () => {
      observer.disconnect();
      instance.destroy();
      onResize?.(null);
    };
  }, []);

  useLayoutEffect(() => {
    const container = containerRef.current as HTMLElement;
    if (!svg) return container.replaceChildren();
    const root = parseSvg(svg);
    const isSameLayout = container.firstElementChild?.getAttribute("viewBox") === root.getAttribute("viewBox");
    container.replaceChildren(root);
    // Panzoom applies its initial transform in a timer, which must fire first.
    setTimeout(
      () =>
        panzoom.current &&
        root.isConnected &&
        adjustViewport(panzoom.current, container, isSameLayout, focusVertices ?? [], minScale),
    );
  }, [svg]);

  function handlePointerUp(event: PointerEvent): void {
    const start = pointerDown.current;
    pointerDown.current = null;
    if (start?.button !== 0 || Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) > dragThreshold) return;
    const { vertices, isCollapsed } = parseTarget(start.target);
    if (vertices.length > 0) (isCollapsed ? onExpand : onSelect)?.(vertices);
  }

  function handleKeyDown(event: KeyboardEvent): void {
    const step = 60 / (panzoom.current?.getScale() ?? 1);
    const delta = { ArrowLeft: [step, 0], ArrowRight: [-step, 0], ArrowUp: [0, step], ArrowDown: [0, -step] }[event.key];
    if (!delta) return;
    event.preventDefault();
    panzoom.current?.pan(delta[0] ?? 0, delta[1] ?? 0, { relative: true });
  }

  return (
    <div class="canvas" aria-busy={!isCurrent}>
      <div class="canvas-toolbar">
        {children}
        <div class="zoom">
          <button type="button" class="borderless" aria-label={messages.zoomOut} onClick={() => panzoom.current?.zoomOut()}>
            −
          </button>
          <button type="button" class="borderless" aria-label={messages.zoomIn} onClick={() => panzoom.current?.zoomIn()}>
            +
          </button>
          <button type="button" class="borderless" onClick={() => panzoom.current?.reset()}>
            {messages.fit}
          </button>
        </div>
      </div>
      <div
        class="viewport"
        role="img"
        aria-label={messages.canvasLabel}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys pan the diagram
        tabIndex={0}
        onKeyDown={handleKeyDown}
        onWheel={(event) => panzoom.current?.zoomWithWheel(event)}
        onPointerDownCapture={(event) => (pointerDown.current = event)}
        onPointerUp={handlePointerUp}
      >
        <div class="diagram" ref={containerRef} />
      </div>
      {!svg && <p class="canvas-placeholder muted">{placeholder}</p>}
    </div>
  );
}
