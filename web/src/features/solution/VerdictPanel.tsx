import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { SizeTimingInfo } from "../../../generated/protocol.ts";
import { isSingleFile } from "../../engine/assets.ts";
import { formatDuration } from "../../i18n/format.ts";
import { useMessages, useStore } from "../../store/context.ts";
import { toolchainDownloadBytes } from "../../toolchain/index.ts";
import { useJudgeSession } from "./session.ts";
import { getOutcome, type Submission } from "./submission.ts";
import "./verdict.css";

function Timings({ timings }: { timings: SizeTimingInfo[] }): JSX.Element {
  const messages = useMessages().solution;
  return (
    <ul class="size-timings" aria-label={messages.timings}>
      {timings.map(({ n, timeMs, timedOut }) => (
        <li key={n}>
          <span class="muted">{messages.timingSize(n)}</span> {timedOut ? messages.timedOut(timeMs) : formatDuration(timeMs)}
        </li>
      ))}
    </ul>
  );
}

function Actions({ submission }: { submission: Submission }): JSX.Element {
  const { input } = useStore();
  const session = useJudgeSession();
  const messages = useMessages().solution;
  const { kind, execution, interruption } = submission;
  const fault = session.annotations.value?.find(({ isError }) => isError);
  const canOpenFailure = kind === "judge" && execution && execution.input !== input.source.value;
  return (
    <div class="row">
      {fault && (
        <button type="button" onClick={() => session.revealLine(fault.line)}>
          {messages.goToLine(fault.line)}
        </button>
      )}
      {canOpenFailure && (
        <button type="button" onClick={() => session.openFailure(execution)}>
          {messages.openFailure}
        </button>
      )}
      {interruption?.isError && (
        <button type="button" onClick={() => session.startSubmission(kind)}>
          {messages.retry}
        </button>
      )}
    </div>
  );
}

function Details({ submission }: { submission: Submission }): JSX.Element {
  const messages = useMessages().solution;
  const { kind, compilation, diagnosis, report } = submission;
  const runSummary = kind === "run" && diagnosis ? [messages.runSummary(diagnosis.timeMs, diagnosis.memoryBytes)] : [];
  const sentences = [...runSummary, ...(diagnosis?.details ?? []), ...(report?.notes ?? [])];
  return (
    <>
      {sentences.length > 0 && (
        <ul class="verdict-details">
          {sentences.map((sentence) => (
            <li key={sentence} class="sentence-case">
              {sentence}
            </li>
          ))}
        </ul>
      )}
      {diagnosis && diagnosis.timings.length > 0 && <Timings timings={diagnosis.timings} />}
      {compilation?.log && (
        <details open={compilation.verdict.key !== "accepted"}>
          <summary>{messages.compilerLog}</summary>
          <pre class="log">{compilation.log}</pre>
        </details>
      )}
    </>
  );
}

function Status({ submission }: { submission?: Submission }): JSX.Element {
  const allMessages = useMessages();
  const messages = allMessages.solution;
  if (!submission) return <>{isSingleFile() ? messages.needsSite : messages.introduction}</>;
  const outcome = getOutcome(submission);
  if (outcome)
    return (
      <>
        <strong>{outcome.verdict.label}</strong> <span>{outcome.summary}</span>
      </>
    );
  if (submission.interruption) return <span class="sentence-case">{submission.interruption.message(allMessages)}</span>;
  if (submission.kind === "run") return <>{messages.runningOnInput}</>;
  return <>{submission.execution ? messages.failureFound : messages.judging}</>;
}

export function VerdictPanel(): JSX.Element {
  const { input } = useStore();
  const session = useJudgeSession();
  const allMessages = useMessages();
  const messages = allMessages.solution;
  const submission = session.submission.value;
  const outcome = submission && getOutcome(submission);
  const progress = submission?.progress;
  const interruption = submission?.interruption;
  const isInputChanged = submission?.kind === "run" && submission.execution && submission.execution.input !== input.source.value;
  const staleNote = outcome && (session.isStale(submission) ? messages.stale : isInputChanged && messages.staleInput);
  const panel = useRef<HTMLDivElement>(null);
  // In a narrow window the panel is below the buttons.
  useEffect(() => void (progress && panel.current?.scrollIntoView({ block: "nearest" })), [Boolean(progress)]);
  return (
    <div ref={panel} class="panel verdict-panel" data-verdict={staleNote ? "stale" : outcome?.verdict.key}>
      <div class="verdict-text">
        <div class="verdict-heading">
          <p role="status" aria-label={messages.verdictLabel}>
            <Status submission={submission} /> {staleNote && <em>{staleNote}</em>}
          </p>
          {submission && <Actions submission={submission} />}
        </div>
        {!progress && !outcome && session.isDownloadNeeded.value && (
          <p class="muted">{messages.downloadNotice(toolchainDownloadBytes)}</p>
        )}
        {submission && <Details submission={submission} />}
        {outcome && interruption?.isError && <p role="alert">{interruption.message(allMessages)}</p>}
      </div>
      {progress && (
        <div class="progress">
          <span class="sentence-case">{progress.label(allMessages)}</span>
          <progress
            key={progress.fraction > 0}
            aria-label={progress.label(allMessages)}
            {...(progress.fraction > 0 && { value: progress.fraction })}
          />
          <button type="button" onClick={session.cancelSubmission}>
            {allMessages.components.cancel}
          </button>
        </div>
      )}
    </div>
  );
}
