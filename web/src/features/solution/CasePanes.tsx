// The input, and the program's output for it: compact forms of the playground's first two panels.

import type { JSX } from "preact";
import { FileButton } from "../../components/FileButton.tsx";
import { useMessages, useStore } from "../../store/context.ts";
import { AnswersBody } from "../answers/AnswersPanel.tsx";
import { CompareSection } from "../compare/CompareSection.tsx";
import { ImportBar } from "../import/ImportBar.tsx";
import { DiagnosticBox } from "../input/DiagnosticBox.tsx";
import { InputEditor } from "../input/InputPanel.tsx";
import { useJudgeSession } from "./session.ts";

export function InputPane(): JSX.Element {
  const { input, notices } = useStore();
  const { testInputs } = useJudgeSession();
  const allMessages = useMessages();
  const messages = allMessages.input;
  return (
    <section class="panel input" aria-label={messages.title}>
      <div class="bar">
        <h2>{messages.title}</h2>
        <span class="detail" />
        <button type="button" onClick={input.loadSample}>
          {messages.sample}
        </button>
        <FileButton label={messages.openFile} onFile={notices.withErrorNotice(input.loadInput)} />
      </div>
      {testInputs.ownDraft.value && (
        <p class="judge-input">
          <span class="detail">{input.options.value.fileName}</span>
          <button type="button" class="link-button" onClick={testInputs.restoreOwnInput}>
            {allMessages.solution.backToOwnInput}
          </button>
        </p>
      )}
      <InputEditor />
      <ImportBar />
      <DiagnosticBox />
    </section>
  );
}

export function OutputPane(): JSX.Element {
  const { input } = useStore();
  const session = useJudgeSession();
  const messages = useMessages().solution;
  const executions = [session.submission.value?.execution, session.grading.value?.execution];
  const stderr = executions.find((execution) => execution?.input === input.source.value)?.stderr;
  return (
    <section class="panel answers" aria-label={messages.outputTitle}>
      <AnswersBody />
      <CompareSection />
      {stderr && (
        <section class="standard-error" aria-label={messages.standardError}>
          <h3>{messages.standardError}</h3>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a scrollable region must be reachable by keyboard */}
          <pre class="log" tabIndex={0}>
            {stderr}
          </pre>
        </section>
      )}
    </section>
  );
}
