import type { JSX } from "preact";
import { Checkbox } from "../../components/Checkbox.tsx";
import { FileButton } from "../../components/FileButton.tsx";
import { catalog, findProblem } from "../../engine/catalog.ts";
import { useMessages, useStore } from "../../store/context.ts";
import { GenerateButtons } from "../generate/GenerateButtons.tsx";
import { RecentButton } from "../recent/RecentButton.tsx";
import { downloadInput } from "./download.ts";

function ExampleSelect(): JSX.Element {
  const { input } = useStore();
  const messages = useMessages().input;
  const handleChange = ({ currentTarget }: { currentTarget: HTMLSelectElement }): void => {
    input.loadExample(currentTarget.value);
    currentTarget.value = "";
  };
  return (
    <select class="examples" aria-label={messages.examplesLabel} onChange={handleChange}>
      <option value="">{messages.examples}</option>
      {catalog.examples.map(({ name }) => (
        <option key={name}>{name}</option>
      ))}
    </select>
  );
}

/** The controls below the editor. */
export function OptionsBar(): JSX.Element {
  const { input, run } = useStore();
  const messages = useMessages().input;
  const { format, strict } = input.options.value;
  const graph = run.graphInfo.value;
  return (
    <div class="bar bottom">
      <label class="field">
        {messages.format}
        <select value={format} onChange={({ currentTarget }) => input.setOptions({ format: currentTarget.value })}>
          <option value="">{graph && !format ? messages.detectedFormat(graph.format) : messages.autoFormat}</option>
          {catalog.formats.map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      </label>
      {findProblem(input.mode.value) && !graph && (
        <Checkbox
          label={messages.strict}
          title={messages.strictTooltip}
          checked={strict}
          onChange={(strict) => input.setOptions({ strict })}
        />
      )}
      <button type="button" class="primary align-end" title={messages.runShortcut} onClick={() => run.startRun()}>
        {messages.run}
      </button>
    </div>
  );
}

/** The controls above the editor. */
export function InputToolbar(): JSX.Element {
  const store = useStore();
  const { input, notices } = store;
  const messages = useMessages().input;
  const problem = findProblem(input.mode.value);
  const loadInput = notices.withErrorNotice(input.loadInput);
  return (
    <>
      <div class="bar">
        <h2>{messages.title}</h2>
        <span class="detail">{input.options.value.fileName}</span>
        <FileButton label={messages.openFile} onFile={loadInput} />
        <RecentButton />
        <button type="button" onClick={() => downloadInput(store)} title={messages.saveTooltip}>
          {messages.save}
        </button>
      </div>
      <div class="toolbar">
        <button type="button" onClick={input.loadSample}>
          {messages.sample}
        </button>
        {problem && <GenerateButtons problem={problem} />}
        <ExampleSelect />
      </div>
    </>
  );
}
