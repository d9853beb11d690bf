import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Editor } from "../../components/editor/Editor.tsx";
import { createLazyExtension } from "../../components/editor/lazy-extension.ts";
import { FileButton } from "../../components/FileButton.tsx";
import { hasEventQueries } from "../../engine/catalog.ts";
import { useMessages, useStore } from "../../store/context.ts";

export function QueryEditor(): JSX.Element {
  const { input, run, explanation, notices } = useStore();
  const messages = useMessages().graphSettings;
  const completion = useMemo(
    () => createLazyExtension(async () => (await import("./completion.ts")).createVertexCompletion(run.completeQuery)),
    [run],
  );
  const loadQueries = notices.withErrorNotice(input.loadQueries);
  return (
    <div class="queries">
      <div class="bar">
        <h3>{messages.queries}</h3>
        <span class="detail" />
        <FileButton label={messages.openQueries} onFile={loadQueries} />
      </div>
      <Editor
        label={messages.queries}
        placeholder={hasEventQueries(input.mode.value) ? messages.eventPlaceholder : messages.pairPlaceholder}
        source={input.queries}
        highlight={explanation.queriesHighlight.value}
        extension={completion}
        onEdit={input.editQueries}
        onLoad={loadQueries}
      />
    </div>
  );
}
