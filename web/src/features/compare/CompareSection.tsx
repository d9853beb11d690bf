import type { JSX } from "preact";
import { Checkbox } from "../../components/Checkbox.tsx";
import { Editor } from "../../components/editor/Editor.tsx";
import { FileButton } from "../../components/FileButton.tsx";
import { useMessages, useStore } from "../../store/context.ts";
import "./compare.css";

function CompareForm(): JSX.Element {
  const { compare, notices } = useStore();
  const messages = useMessages().compare;
  const verdict = compare.verdict.value;
  const loadOutput = notices.withErrorNotice(compare.loadOutput);
  return (
    <div class="compare">
      <Editor
        label={messages.editorLabel}
        placeholder={messages.placeholder}
        source={compare.output}
        onEdit={compare.setOutput}
        onLoad={loadOutput}
      />
      <p class={`verdict ${verdict ? (verdict.matches ? "match" : "mismatch") : ""}`} role="status">
        {verdict && `${verdict.matches ? "✓" : "✗"} ${verdict.summary}`}
      </p>
      <div class="row">
        <FileButton label={messages.openOutput} onFile={loadOutput} />
        <Checkbox label={messages.onlyMismatches} checked={compare.isFilterEnabled.value} onChange={compare.setFilterEnabled} />
        <Checkbox
          label={messages.exact}
          title={messages.exactTooltip}
          checked={compare.isExact.value}
          onChange={compare.setExact}
        />
      </div>
    </div>
  );
}

export function CompareSection(): JSX.Element {
  const { compare } = useStore();
  const messages = useMessages().compare;
  return (
    <>
      <button type="button" class="disclosure" aria-expanded={compare.isExpanded.value} onClick={compare.toggleExpanded}>
        {messages.title}
      </button>
      {compare.isExpanded.value && <CompareForm />}
    </>
  );
}
