import type { JSX } from "preact";
import { CopyButton } from "../../components/CopyButton.tsx";
import { PriorityRoot } from "../../components/PriorityRoot.tsx";
import { useMessages, useStore } from "../../store/context.ts";
import { downloadFile } from "../../util/transfer.ts";
import { CompareSection } from "../compare/CompareSection.tsx";
import { RunStatus } from "../run/RunStatus.tsx";
import { Timings } from "../timings/Timings.tsx";
import { AnswerList } from "./AnswerList.tsx";

export function AnswersBody(): JSX.Element {
  const { run } = useStore();
  const messages = useMessages().answers;
  if (run.isLongRunning.value || run.stopReason.value) return <RunStatus />;
  const result = run.current.value?.result;
  if (result?.diagnostic) return <p class="empty-state muted">{messages.invalidInput}</p>;
  if (result?.rowCount === 0) return <p class="empty-state muted">{messages.noQueries}</p>;
  return (
    <PriorityRoot class="list-root" trigger={run.solved}>
      <AnswerList />
    </PriorityRoot>
  );
}

export function AnswersPanel(): JSX.Element {
  const { input, run, answers, notices } = useStore();
  const messages = useMessages().answers;
  const isSolved = run.solved.value !== null;
  const downloadAnswers = notices.withErrorNotice(async () =>
    downloadFile(`${input.mode.value}.ans`, await answers.readOutput()),
  );
  return (
    <section class="panel answers" aria-label={messages.title}>
      <div class="bar">
        <h2>{messages.title}</h2>
        <span class="detail" />
        <CopyButton label={messages.copy} data={isSolved ? answers.readOutput : undefined} />
        <button type="button" disabled={!isSolved} onClick={downloadAnswers}>
          {messages.download}
        </button>
      </div>
      <AnswersBody />
      <CompareSection />
      <Timings />
    </section>
  );
}
