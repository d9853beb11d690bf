import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { VertexField } from "../../components/VertexField.tsx";
import { useMessages, useStore } from "../../store/context.ts";
import { DiagramView } from "../diagram/DiagramView.tsx";
import { ExportButtons } from "../diagram/ExportButtons.tsx";
import { ExplanationText, FillWindowButton } from "../explanation/ExplanationPanel.tsx";
import { IcicleChart } from "./IcicleChart.tsx";
import { DisconnectedTable, SelectionDetails } from "./RemovalDetails.tsx";
import { useChokepoints } from "./slice.ts";

function RemovalBar(): JSX.Element {
  const { explanation } = useStore();
  const { isRemovingSeveral, selectedVertices, toggleRemovingSeveral } = useChokepoints();
  const messages = useMessages();
  return (
    <div class="row selection-bar">
      <VertexField label={messages.explanation.vertexOrEdgeField} onSubmit={explanation.selectVerticesByName} />
      <button
        type="button"
        title={messages.chokepoints.removeSeveralTooltip}
        aria-pressed={isRemovingSeveral.value}
        disabled={selectedVertices.value.length === 0}
        onClick={toggleRemovingSeveral}
      >
        {messages.chokepoints.removeSeveral}
      </button>
    </div>
  );
}

/** The chart or the diagram, and what the removal of the selection cuts off. */
export function RemovalPanel(): JSX.Element {
  const { input, run, explanation } = useStore();
  const { ranking, figure, setFigure } = useChokepoints();
  const messages = useMessages();
  const fillsWindow = useSignal(false);
  const latest = explanation.latest.value;
  const isVisible =
    latest?.value.title && latest.key.run.snapshot.mode === input.mode.value && !run.isLongRunning.value && !run.stopReason.value;
  const isStale = latest?.key.run !== ranking.value;
  return (
    <section
      class={`panel explanation-panel removal-panel ${fillsWindow.value ? "fills-window" : ""}`}
      aria-label={messages.explanation.title}
    >
      <div class="bar">
        <h2>{messages.explanation.title}</h2>
        <fieldset class="segmented" aria-label={messages.chokepoints.figureMenu}>
          {(["chart", "diagram"] as const).map((name) => (
            <button key={name} type="button" aria-pressed={figure.value === name} onClick={() => setFigure(name)}>
              {messages.chokepoints[name]}
            </button>
          ))}
        </fieldset>
        <span class="detail" />
        {figure.value === "diagram" && <ExportButtons />}
        <FillWindowButton fillsWindow={fillsWindow} />
      </div>
      {isVisible ? (
        <div class={`explanation ${isStale ? "stale" : ""}`} inert={isStale}>
          {figure.value === "chart" ? <IcicleChart /> : <DiagramView />}
          <div class={`removal below-${figure.value}`}>
            {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
            <div class="removal-text" tabIndex={0}>
              <ExplanationText info={latest.value} />
              <SelectionDetails />
            </div>
            {figure.value === "chart" && <DisconnectedTable />}
          </div>
          <RemovalBar />
        </div>
      ) : (
        <p class="empty-state muted">{messages.explanation.empty}</p>
      )}
    </section>
  );
}
