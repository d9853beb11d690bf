import type { JSX } from "preact";
import { ProgressBar } from "../../components/ProgressBar.tsx";
import { useMessages, useStore } from "../../store/context.ts";

/** The progress of the current run, or the reason that it stopped. */
export function RunStatus(): JSX.Element {
  const { run } = useStore();
  const messages = useMessages();
  const stopReason = run.stopReason.value;
  const progress = run.progress.value;
  return (
    <div class="empty-state">
      {stopReason ? (
        <>
          <p class={stopReason.isError ? "diagnostic" : undefined} role="alert">
            {stopReason.message(messages)} {messages.run.inputPreserved}
          </p>
          <button type="button" onClick={() => run.startRun()}>
            {stopReason.isWaiting ? messages.run.runAnyway : messages.run.retry}
          </button>
        </>
      ) : (
        <ProgressBar
          label={progress ? messages.run.running : messages.run.starting}
          progress={progress}
          onCancel={run.cancelRun}
        />
      )}
    </div>
  );
}
