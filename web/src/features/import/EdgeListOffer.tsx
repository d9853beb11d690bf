import type { JSX } from "preact";
import { useMessages, useStore } from "../../store/context.ts";

/** A quick fix for a text that was rejected in its detected format, and may be an edge list. */
export function EdgeListOffer(): JSX.Element | null {
  const { input, run } = useStore();
  const messages = useMessages().import;
  if (!run.current.value?.result.import.offersEdgeList) return null;
  return (
    <button type="button" class="quick-fix" onClick={() => input.setOptions({ format: "edges" })}>
      {messages.readAsEdgeList}
    </button>
  );
}
