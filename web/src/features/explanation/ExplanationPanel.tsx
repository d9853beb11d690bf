import { type Signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { ExplanationInfo, VertexList } from "../../../generated/protocol.ts";
import { useMessages, useStore } from "../../store/context.ts";
import { DiagramView } from "../diagram/DiagramView.tsx";
import { ExportButtons } from "../diagram/ExportButtons.tsx";
import { SelectionBar } from "./SelectionBar.tsx";
import { VertexListsDialog } from "./VertexListsDialog.tsx";
import "./explanation.css";

export function ExplanationText({ info }: { info: ExplanationInfo }): JSX.Element {
  const { explanation, notices } = useStore();
  const messages = useMessages().explanation;
  const lists = useSignal<VertexList[] | null>(null);
  const openLists = notices.withErrorNotice(async () => {
    lists.value = await explanation.listAbbreviated();
  });
  return (
    <>
      <div class="explanation-text" aria-live="polite">
        <h3 class="sentence-case">{info.title}</h3>
        {info.hasAbbreviations && (
          <button type="button" class="link-button" onClick={openLists}>
            {messages.listAll}
          </button>
        )}
        {info.summary && <p>{info.summary}</p>}
        {info.witness && <p class="witness">{info.witness}</p>}
        {info.error && <p class="diagnostic">{info.error}</p>}
      </div>
      {lists.value && <VertexListsDialog lists={lists.value} onClose={() => (lists.value = null)} />}
    </>
  );
}

/** Steps through the rows where the answer list is out of view. */
function RowStepper(): JSX.Element {
  const { run, explanation } = useStore();
  const messages = useMessages().explanation;
  const { row } = explanation.selection.value;
  const rowCount = run.solved.value?.result.rowCount ?? 0;
  const renderButton = (label: string, symbol: string, target: number): JSX.Element => (
    <button
      type="button"
      class="row-step"
      aria-label={label}
      disabled={target < 1 || target > rowCount}
      onClick={() => explanation.selectRow(target)}
    >
      {symbol}
    </button>
  );
  return (
    <>
      {renderButton(messages.previousRow, "‹", row - 1)}
      {renderButton(messages.nextRow, "›", row + 1)}
    </>
  );
}

export function FillWindowButton({ fillsWindow }: { fillsWindow: Signal<boolean> }): JSX.Element {
  const messages = useMessages().explanation;
  useLayoutEffect(() => {
    const handleKeyDown = ({ key }: KeyboardEvent): void => {
      if (key === "Escape" && !document.querySelector("dialog[open]")) fillsWindow.value = false;
    };
    addEventListener("keydown", handleKeyDown);
    return () => removeEventListener("keydown", handleKeyDown);
  }, []);
  return (
    <button
      type="button"
      class="fill-window"
      aria-pressed={fillsWindow.value}
      onClick={() => (fillsWindow.value = !fillsWindow.value)}
    >
      <svg viewBox="0 0 14 14" aria-hidden="true">
        <path d={fillsWindow.value ? "M5 1v4H1M9 1v4h4M5 13V9H1M9 13V9h4" : "M1 5V1h4M13 5V1H9M1 9v4h4M13 9v4H9"} />
      </svg>
      <span>{messages.fillWindow}</span>
    </button>
  );
}

export function ExplanationPanel(): JSX.Element {
  const { input, run, explanation } = useStore();
  const messages = useMessages().explanation;
  const fillsWindow = useSignal(false);
  const latest = explanation.latest.value;
  const isVisible =
    latest?.value.title && latest.key.run.snapshot.mode === input.mode.value && !run.isLongRunning.value && !run.stopReason.value;
  const isStale = latest?.key.run !== run.current.value;
  return (
    <section class={`panel explanation-panel ${fillsWindow.value ? "fills-window" : ""}`} aria-label={messages.title}>
      <div class="bar">
        <h2>{messages.title}</h2>
        <RowStepper />
        <span class="detail" />
        <ExportButtons />
        <FillWindowButton fillsWindow={fillsWindow} />
      </div>
      {isVisible ? (
        <div class={`explanation ${isStale ? "stale" : ""}`} inert={isStale}>
          <ExplanationText info={latest.value} />
          <DiagramView />
          {!latest.key.run.result.diagnostic && <SelectionBar />}
        </div>
      ) : (
        <p class="empty-state muted">{messages.empty}</p>
      )}
    </section>
  );
}
