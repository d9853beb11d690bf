import type { JSX } from "preact";
import { formatDuration } from "../../i18n/format.ts";
import { useMessages, useStore } from "../../store/context.ts";
import "./timings.css";

/** The whole wait for a run's answers as measured by the page, and the solver's phases as measured by Go. */
export function Timings(): JSX.Element {
  const { timings: messages, components } = useMessages();
  const { solved, lastPaint } = useStore().run;
  if (!solved.value || !lastPaint.value) return <div class="timings" />;
  const { run, startTime, paintTime } = lastPaint.value;
  const waitMs = paintTime - startTime;
  const { timings, summary } = run.result;
  const goDurationMs = timings.reduce((sum, { ms }) => sum + ms, 0);
  const phases = [
    { id: "startup", label: messages.startupPhase, durationMs: run.requestTime - startTime },
    ...timings.map(({ name, ms }) => ({ id: name, label: components.phaseName(name), durationMs: ms })),
    {
      id: "messaging",
      label: messages.messagingPhase,
      durationMs: Math.max(0, run.responseTime - run.requestTime - goDurationMs),
    },
    { id: "display", label: messages.displayPhase, durationMs: paintTime - run.responseTime },
  ];
  // The wait is known one frame after the answers. Until then the previous timings are hidden, and keep their height.
  return (
    <div class="timings" style={{ visibility: run === solved.value ? "visible" : "hidden" }}>
      <p role="status">
        <strong>{formatDuration(waitMs)}</strong> {messages.solverShare(formatDuration(goDurationMs))}{" "}
        <span class="muted">{summary}</span>
      </p>
      <div class="stacked-bar" aria-hidden="true">
        {phases.map(({ id, durationMs }, i) => (
          <span key={i} class={`phase ${id}`} style={{ flexGrow: (100 * durationMs) / waitMs }} />
        ))}
      </div>
      <ul aria-label={messages.listLabel}>
        {phases.map(({ id, label, durationMs }, i) => (
          <li key={i}>
            <span class={`phase ${id}`} />
            {label} {formatDuration(durationMs)}
          </li>
        ))}
      </ul>
    </div>
  );
}
