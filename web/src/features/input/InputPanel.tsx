import type { JSX } from "preact";
import { Editor } from "../../components/editor/Editor.tsx";
import { findProblem } from "../../engine/catalog.ts";
import { useMessages, useStore } from "../../store/context.ts";
import { GraphSettings } from "../graph-settings/GraphSettings.tsx";
import { ImportBar } from "../import/ImportBar.tsx";
import { DiagnosticBox } from "./DiagnosticBox.tsx";
import { InputToolbar, OptionsBar } from "./InputToolbar.tsx";
import "./input.css";

export function InputEditor(): JSX.Element {
  const { input, import: importer, run, explanation, notices } = useStore();
  const messages = useMessages().input;
  const loadInput = notices.withErrorNotice(input.loadInput);
  return (
    <Editor
      label={messages.title}
      placeholder={messages.placeholder}
      source={input.source}
      encoding={importer.encoding.value}
      highlight={explanation.inputHighlight.value}
      replaceOnPaste={input.isSample.value || input.draft.value.origin === "generated"}
      waitBeforeReading={run.waitForAnswers}
      waitBeforeReadingRest={run.waitForRun}
      onUndecodable={importer.markUndecodable}
      onEdit={importer.editInput}
      onLoad={loadInput}
    />
  );
}

export function InputPanel(): JSX.Element {
  const { input, run } = useStore();
  const messages = useMessages().input;
  const problem = findProblem(input.mode.value);
  const graph = run.graphInfo.value;
  return (
    <section class="panel input" aria-label={messages.title}>
      <InputToolbar />
      <InputEditor />
      <ImportBar />
      {graph && <GraphSettings graph={graph} hasQueries={problem !== undefined} />}
      <DiagnosticBox />
      <OptionsBar />
    </section>
  );
}
