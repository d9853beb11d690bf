import type { JSX } from "preact";
import { useMessages, useStore } from "../../store/context.ts";
import { EdgeListOffer } from "../import/EdgeListOffer.tsx";

/** The diagnostic of the current run, if its input is invalid. */
export function DiagnosticBox(): JSX.Element | null {
  const { run, compare, explanation, notices } = useStore();
  const messages = useMessages().input;
  const diagnostic = run.current.value?.result.diagnostic;
  if (!diagnostic) return null;
  const formatLocation = diagnostic.span?.inQueries ? messages.queriesLocation : messages.inputLocation;
  return (
    <div class="diagnostic" role="alert">
      {diagnostic.line > 0 && (
        <button type="button" class="link-button" onClick={explanation.revealDiagnostic}>
          {formatLocation(diagnostic.line, diagnostic.column)}
        </button>
      )}{" "}
      {diagnostic.message}
      {run.current.value?.result.endsWithOutput && (
        <button type="button" class="quick-fix" onClick={notices.withErrorNotice(compare.moveTrailingOutput)}>
          {messages.moveOutput}
        </button>
      )}
      <EdgeListOffer />
    </div>
  );
}
