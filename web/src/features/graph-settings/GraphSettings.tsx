import type { JSX } from "preact";
import type { GraphInfo } from "../../../generated/protocol.ts";
import { Checkbox } from "../../components/Checkbox.tsx";
import { VertexField } from "../../components/VertexField.tsx";
import { useMessages, useStore } from "../../store/context.ts";
import { EdgeFilters, WeightSelect } from "./AttributeSettings.tsx";
import { QueryEditor } from "./QueryEditor.tsx";
import "./graph-settings.css";

function RootSelect({ graph }: { graph: GraphInfo }): JSX.Element {
  const { input, run } = useStore();
  const messages = useMessages().graphSettings;
  const diagnostic = run.current.value?.result.diagnostic;
  // An invalid root stays selected, so that choosing the default root again fires a change event.
  const root = (diagnostic && !diagnostic.span && input.options.value.root) || graph.root;
  const extraNames = [...new Set([root, graph.root])].filter((extra) => !graph.rootCandidates.some(({ name }) => name === extra));
  const candidates = [
    ...extraNames.map((name) => ({ name, label: name === graph.root ? graph.rootLabel : "" })),
    ...graph.rootCandidates,
  ];
  return (
    <label class="field root">
      {messages.root}
      <select value={root} onChange={({ currentTarget }) => input.setOptions({ root: currentTarget.value })}>
        {candidates.map(({ name, label }) => (
          <option key={name} value={name}>
            {label ? `${name}: ${label}` : name}
          </option>
        ))}
      </select>
    </label>
  );
}

/** The root, the warnings and the queries of a labeled graph. */
export function GraphSettings({ graph, hasQueries }: { graph: GraphInfo; hasQueries: boolean }): JSX.Element {
  const { input } = useStore();
  const messages = useMessages().graphSettings;
  return (
    <>
      <div class="graph-settings">
        <div class="row">
          <RootSelect graph={graph} />
          <VertexField label={messages.otherRoot} onSubmit={async (root) => input.setOptions({ root })} />
          {!hasQueries && (
            <Checkbox
              label={messages.reverse}
              title={messages.reverseTooltip}
              checked={input.options.value.reverse}
              onChange={(reverse) => input.setOptions({ reverse, root: graph.function })}
            />
          )}
          {!hasQueries && <WeightSelect graph={graph} />}
        </div>
        <EdgeFilters graph={graph} />
        <p class="muted">
          {messages.summary(graph.summary)} {graph.warnings.join(" ")}
        </p>
        {graph.unreachable.length > 0 && (
          <details>
            <summary>{messages.unreachableVertices}</summary>
            <textarea readOnly aria-label={messages.unreachableVertices} value={graph.unreachable.join("\n")} />
          </details>
        )}
      </div>
      {hasQueries && <QueryEditor />}
    </>
  );
}
