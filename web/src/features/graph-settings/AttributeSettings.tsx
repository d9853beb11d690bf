import type { JSX } from "preact";
import type { GraphInfo } from "../../../generated/protocol.ts";
import { Checkbox } from "../../components/Checkbox.tsx";
import { useMessages, useStore } from "../../store/context.ts";

/** The value of InputOptions.weight that counts vertices, even if the format has a default weight. */
const noWeight = "none";

export function WeightSelect({ graph }: { graph: GraphInfo }): JSX.Element | null {
  const { input } = useStore();
  const messages = useMessages().graphSettings;
  const weight = input.options.value.weight || graph.weight || noWeight;
  // An invalid weight stays in the menu, so that the user can choose another.
  const names = [...new Set([noWeight, ...graph.weightNames, weight])];
  if (names.length === 1) return null;
  return (
    <label class="field">
      {messages.weight}
      <select value={weight} onChange={({ currentTarget }) => input.setOptions({ weight: currentTarget.value })}>
        {names.map((name) => (
          <option key={name} value={name}>
            {name === noWeight ? messages.noWeight : name}
          </option>
        ))}
      </select>
    </label>
  );
}

export function EdgeFilters({ graph }: { graph: GraphInfo }): JSX.Element | null {
  const { input } = useStore();
  const messages = useMessages().graphSettings;
  const excluded = input.options.value.excludeEdges;
  const filters = [...new Set([...graph.edgeFilters, ...excluded])];
  if (filters.length === 0) return null;
  return (
    <details class="edge-filters">
      <summary>{messages.excludeEdges}</summary>
      <div class="row">
        {filters.map((filter) => (
          <Checkbox
            key={filter}
            label={filter}
            checked={excluded.includes(filter)}
            onChange={(isChecked) =>
              input.setOptions({ excludeEdges: isChecked ? [...excluded, filter] : excluded.filter((other) => other !== filter) })
            }
          />
        ))}
      </div>
    </details>
  );
}
