import { Fragment, type JSX } from "preact";
import type { RemovalInfo } from "../../../generated/protocol.ts";
import { CopyButton } from "../../components/CopyButton.tsx";
import { useMessages, useStore } from "../../store/context.ts";
import { formatName, formatNameWithID } from "./format.ts";
import { RankingTable } from "./RankingTable.tsx";
import { readReportForClipboard } from "./report.ts";
import { useChokepoints } from "./slice.ts";

function ShortestPath({ removal: { path, omittedCount } }: { removal: RemovalInfo }): JSX.Element {
  const { input } = useStore();
  const { selectVertex } = useChokepoints();
  const messages = useMessages().chokepoints;
  return (
    <div class="shortest-path">
      <h4>{input.options.value.reverse ? messages.shortestPathReversed : messages.shortestPath}</h4>
      <p>
        {path.map((name, i) => (
          <Fragment key={name.vertex}>
            {i > 0 && " → "}
            {omittedCount > 0 && i === path.length / 2 && `${messages.omittedVertices(omittedCount)} → `}
            <button
              type="button"
              class="link-button"
              title={formatNameWithID(name)}
              onClick={() => selectVertex(name.vertex, false)}
            >
              {formatName(name)}
            </button>
          </Fragment>
        ))}
      </p>
    </div>
  );
}

function RemovedVertices({ removal }: { removal: RemovalInfo }): JSX.Element {
  const { selectVertex } = useChokepoints();
  const messages = useMessages().chokepoints;
  return (
    <div class="removed-vertices">
      <h4>{messages.removedVertices}</h4>
      <p class="row">
        {removal.selected.map((name) => (
          <button
            key={name.vertex}
            type="button"
            aria-label={messages.restoreVertex(formatName(name))}
            onClick={() => selectVertex(name.vertex)}
          >
            {formatName(name)} ×
          </button>
        ))}
      </p>
    </div>
  );
}

/** How the root reaches the selected vertex, or else the vertices that are removed together. */
export function SelectionDetails(): JSX.Element | null {
  const { removal: loaded, isRemovingSeveral } = useChokepoints();
  const removal = loaded.value?.value;
  if (removal && isRemovingSeveral.value) return <RemovedVertices removal={removal} />;
  return removal && removal.path.length > 1 ? <ShortestPath removal={removal} /> : null;
}

/** Every vertex that the selection cuts off. */
export function DisconnectedTable(): JSX.Element | null {
  const { disconnected } = useChokepoints();
  const messages = useMessages().chokepoints;
  const loaded = disconnected.latest.value;
  if (!loaded?.value.rowCount) return null;
  return (
    <div class="disconnected">
      <div class="bar">
        <h4>{messages.disconnected}</h4>
        <span class="detail">{messages.rowCount(loaded.value.rowCount)}</span>
        <CopyButton label={messages.copyDisconnected} data={() => readReportForClipboard(loaded.key)} />
      </div>
      <RankingTable rowWindow={disconnected} loaded={loaded} label={messages.disconnected} />
    </div>
  );
}
