import { useSignal } from "@preact/signals";
import { type ComponentChild, Fragment, type JSX } from "preact";
import { useRef } from "preact/hooks";
import { useMessages } from "../store/context.ts";
import { readStoredValue, writeStoredValue } from "../util/web-storage.ts";
import "./split.css";

export interface Pane {
  /** Names the separator that follows the pane. */
  label: string;
  /** The initial width, relative to those of the other panes. */
  weight: number;
  minWidthPx: number;
  /** One element. */
  content: ComponentChild;
}

const keyboardStepPx = 32;

/** Columns that the user resizes by dragging a separator or with the arrow keys. They stack in a narrow window. */
export function Split({ class: className, panes }: { class: string; panes: Pane[] }): JSX.Element {
  const messages = useMessages().components;
  const containerRef = useRef<HTMLElement>(null);
  const initialWeights = panes.map(({ weight }) => weight);
  const storageKey = `chokepoint.paneWeights.${className}`;
  const storedWeights = readStoredValue<number[]>("localStorage", storageKey);
  const weights = useSignal(storedWeights?.length === panes.length ? storedWeights : initialWeights);

  function setWeights(next: number[]): void {
    weights.value = next;
    writeStoredValue("localStorage", storageKey, next);
  }

  /** Moves the separator after pane `index`, within the minimum widths of both adjacent panes. */
  function moveSeparator(index: number, deltaPx: number): void {
    const elements = containerRef.current?.querySelectorAll(":scope > :not(.separator)") ?? [];
    const widths = [...elements].map((element) => element.getBoundingClientRect().width);
    const getSlack = (i: number): number => (widths[i] ?? 0) - (panes[i]?.minWidthPx ?? 0);
    const delta = Math.max(-getSlack(index), Math.min(deltaPx, getSlack(index + 1)));
    setWeights(widths.map((width, i) => width + (i === index ? delta : i === index + 1 ? -delta : 0)));
  }

  function renderSeparator(index: number, label: string): JSX.Element {
    const sumWeights = (count: number): number => weights.value.slice(0, count).reduce((sum, weight) => sum + weight, 0);
    return (
      <hr
        class="separator"
        tabIndex={0}
        aria-label={messages.resizePanel(label)}
        aria-orientation="vertical"
        aria-valuenow={Math.round((100 * sumWeights(index + 1)) / sumWeights(panes.length))}
        onPointerDown={(event) => {
          event.preventDefault(); // dragging must not select text
          event.currentTarget.setPointerCapture(event.pointerId);
        }}
        onPointerMove={({ currentTarget, pointerId, clientX }) => {
          if (!currentTarget.hasPointerCapture(pointerId)) return;
          const { left, width } = currentTarget.getBoundingClientRect();
          moveSeparator(index, clientX - left - width / 2);
        }}
        onKeyDown={({ key }) => {
          if (key === "ArrowLeft") moveSeparator(index, -keyboardStepPx);
          if (key === "ArrowRight") moveSeparator(index, keyboardStepPx);
        }}
        onDblClick={() => setWeights(initialWeights)}
      />
    );
  }

  const columns = panes.map(({ minWidthPx }, i) => `minmax(${minWidthPx}px, ${weights.value[i]}fr)`).join(" var(--gap) ");
  return (
    <main ref={containerRef} class={`split ${className}`} style={{ "--columns": columns }}>
      {panes.map(({ label, content }, i) => (
        <Fragment key={i}>
          {content}
          {i < panes.length - 1 && renderSeparator(i, label)}
        </Fragment>
      ))}
    </main>
  );
}
