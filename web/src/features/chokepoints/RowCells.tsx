// biome-ignore-all lint/a11y: table elements cannot be virtualized, and the grid has the focus and handles the keyboard
import { Fragment, type JSX } from "preact";
import type { RankingRow } from "../../../generated/protocol.ts";
import { formatInteger } from "../../i18n/format.ts";
import { useMessages } from "../../store/context.ts";
import { formatNameWithID, formatWeight } from "./format.ts";
import type { RowSource } from "./row-window.ts";
import { isCutView, type SortKey, useChokepoints } from "./slice.ts";
import { VertexName } from "./VertexName.tsx";

type NumberColumn = Exclude<SortKey, "name">;

function listNumberColumns({ run, query }: RowSource): NumberColumn[] {
  if (!run.result.graph?.weight || isCutView(query.view)) return ["dominated"];
  if (query.view === "disconnected") return ["weight"];
  return query.view === "edges" ? ["retained", "dominated"] : ["retained", "weight", "dominated"];
}

export function formatNumberCells(row: RankingRow, source: RowSource): string[] {
  const weightName = source.run.result.graph?.weight ?? "";
  return listNumberColumns(source).map((column) =>
    column === "dominated" ? formatInteger(row.dominatedCount) : formatWeight(row[column], weightName),
  );
}

export function HeadingCells({ source }: { source: RowSource }): JSX.Element {
  const { sortBy } = useChokepoints();
  const messages = useMessages().chokepoints;
  const { view, sort, isReversed } = source.query;
  const isSortable = view !== "disconnected" && !isCutView(view);
  return (
    <>
      {[...listNumberColumns(source), "name" as const].map((column) => {
        const isName = column === "name";
        const text = isName && (view === "edges" || view === "bridges") ? messages.edgeColumn : messages.columns[column];
        const direction = isName === isReversed ? "descending" : "ascending";
        return (
          <span
            key={column}
            role="columnheader"
            class={isName ? "name-cell" : "number-cell"}
            title={messages.columnTooltips[column]}
            aria-sort={isSortable && sort === column ? direction : undefined}
          >
            {isSortable ? (
              <button type="button" onClick={() => sortBy(column)}>
                {text}
              </button>
            ) : (
              text
            )}
          </span>
        );
      })}
    </>
  );
}

export function RowCells({ row, source, indent }: { row: RankingRow; source: RowSource; indent: number }): JSX.Element {
  const { setExpanded } = useChokepoints();
  const messages = useMessages().chokepoints;
  const columns = listNumberColumns(source);
  const edgeSymbol = source.run.result.graph?.isUndirected ? " – " : " → ";
  const ids = row.names.some(({ id }) => id) ? row.names.map(({ id }) => id).join(edgeSymbol) : "";
  const detail = row.detail && (isCutView(source.query.view) ? messages.separatedDetail : messages.dominatorDetail)(row.detail);

  function toggleRow(event: Event): void {
    event.stopPropagation();
    if (row.hasChildren) setExpanded(row.vertices[0] ?? 0, !row.isExpanded);
  }

  return (
    <>
      {formatNumberCells(row, source).map((text, i) => (
        <span
          key={i}
          role="gridcell"
          class={`number-cell ${i === 0 ? "answer" : ""}`}
          title={columns[i] === "retained" || columns[i] === "weight" ? `${Number(row[columns[i]].toPrecision(15))}` : undefined}
          style={{ "--share": `${100 * row.share}%` }}
        >
          {text}
        </span>
      ))}
      <span
        role="gridcell"
        class="name-cell"
        title={[row.names.map(formatNameWithID).join(edgeSymbol), detail].join("\n").trim()}
        style={{ "--indent": indent }}
      >
        {row.level > 0 && <span class="expander" onClick={row.hasChildren ? toggleRow : undefined} />}
        {row.names.map((name, i) => (
          <Fragment key={i}>
            {i > 0 && <span class="muted">{edgeSymbol}</span>}
            <VertexName name={name} />
          </Fragment>
        ))}
        {(ids || detail) && <span class="name-detail">{[ids, detail].filter(Boolean).join(" · ")}</span>}
      </span>
    </>
  );
}
