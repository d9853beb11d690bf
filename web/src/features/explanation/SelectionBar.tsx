import type { JSX } from "preact";
import { VertexField } from "../../components/VertexField.tsx";
import { findMode, findProblem, hasEventQueries } from "../../engine/catalog.ts";
import { useMessages, useStore } from "../../store/context.ts";

/** Controls for selecting vertices by name and for building a new query. */
export function SelectionBar(): JSX.Element {
  const { input, run, explanation, notices } = useStore();
  const { explanation: messages, catalog } = useMessages();
  const mode = input.mode.value;
  const isProblem = findProblem(mode) !== undefined;
  const { isNewQuery, vertices } = explanation.selection.value;
  const hasRows = run.solved.value?.result.rowCount !== 0;
  const newQueryLabel = hasEventQueries(mode) ? messages.newEvent : messages.newQuery;
  const appendQuery = notices.withErrorNotice(async () => {
    await explanation.appendQuery();
    // This button unmounts, so the focus moves to the editor that received the query, where undo applies.
    [...document.querySelectorAll<HTMLElement>(".input .cm-content")].at(-1)?.focus({ preventScroll: true });
  });
  return (
    <div class="row selection-bar">
      <span class="muted hint">{isNewQuery || !isProblem ? findMode(mode, catalog)?.askHint : messages.inspectHint}</span>
      <VertexField
        label={isProblem ? messages.vertexField : messages.vertexOrEdgeField}
        onSubmit={explanation.selectVerticesByName}
      />
      {isProblem && isNewQuery && (
        <button type="button" class="primary" disabled={!explanation.current.value?.canAppend} onClick={appendQuery}>
          {messages.addQuery}
        </button>
      )}
      {vertices.length > 0 && (
        <button type="button" onClick={explanation.clearVertices}>
          {messages.clearSelection}
        </button>
      )}
      {isProblem && (!isNewQuery || hasRows) && (
        <button type="button" onClick={explanation.toggleNewQuery}>
          {isNewQuery ? messages.back : newQueryLabel}
        </button>
      )}
    </div>
  );
}
