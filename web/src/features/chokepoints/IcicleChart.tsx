import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { ChartCell } from "../../../generated/protocol.ts";
import { useHeight } from "../../components/use-height.ts";
import { useMessages } from "../../store/context.ts";
import { formatName, formatNameWithID, formatWeight, getAdditiveModifier } from "./format.ts";
import { useChokepoints } from "./slice.ts";
import { VertexName } from "./VertexName.tsx";
import "./chart.css";

const lineHeightPx = 14;
const hues = [250, 160, 60, 310, 200, 25, 120, 280];

/** The dominator tree from left to right. The height of a box is the weight that its vertex retains. */
export function IcicleChart(): JSX.Element {
  const chokepoints = useChokepoints();
  const messages = useMessages().chokepoints;
  const area = useRef<HTMLDivElement>(null);
  const height = useHeight(area);
  const loaded = chokepoints.chart.value;
  const [top, ...cells] = loaded?.value.cells ?? [];
  const weightName = loaded?.key.run.result.graph?.weight ?? "";
  const levelCount = Math.max(...cells.map(({ level }) => level));
  const branches = cells.filter(({ level }) => level === 1);
  const parent = loaded?.value.parent ?? 0;
  const selectedVertices = chokepoints.selectedVertices.value;
  const zoomTarget = selectedVertices.at(-1);

  function renderCell(cell: ChartCell): JSX.Element {
    const { vertex } = cell.name;
    const isMerged = cell.mergedCount > 0;
    const retained = formatWeight(cell.retained, weightName);
    const label = messages.cellLabel(isMerged ? messages.mergedCell(cell.mergedCount) : formatNameWithID(cell.name), retained);
    const lineCount = (cell.size * height) / lineHeightPx;
    const branchIndex = branches.findLastIndex(({ start }) => start <= cell.start);
    return (
      <button
        key={isMerged ? -vertex : vertex}
        type="button"
        tabIndex={-1} // the table is the keyboard's way to select
        class={isMerged ? "merged" : undefined}
        title={label}
        aria-label={label}
        aria-pressed={!isMerged && selectedVertices.includes(vertex)}
        style={{
          "--hue": hues[branchIndex % hues.length],
          "--level": cell.level - 1,
          top: `${100 * cell.start}%`,
          height: `${100 * cell.size}%`,
        }}
        onClick={(event) => chokepoints.selectVertex(vertex, getAdditiveModifier(event))}
        onDblClick={() => cell.hasChildren && chokepoints.zoomTo(vertex)}
      >
        {lineCount >= 1 && <span>{isMerged ? messages.mergedCell(cell.mergedCount) : <VertexName name={cell.name} />}</span>}
        {lineCount >= 2.2 && <span class="cell-weight">{retained}</span>}
      </button>
    );
  }

  return (
    <div class="icicle">
      <div class="row icicle-controls">
        <strong title={top && formatNameWithID(top.name)}>
          {top && messages.cellLabel(formatName(top.name), formatWeight(top.retained, weightName))}
        </strong>
        {parent > 1 && (
          <button type="button" onClick={() => chokepoints.zoomTo(1)}>
            {messages.resetZoom}
          </button>
        )}
        <button type="button" disabled={parent === 0} onClick={() => chokepoints.zoomTo(parent)}>
          {messages.zoomOut}
        </button>
        <button
          type="button"
          disabled={zoomTarget === undefined || zoomTarget === top?.name.vertex}
          onClick={() => chokepoints.zoomTo(zoomTarget ?? 1)}
        >
          {messages.zoomIn}
        </button>
      </div>
      <figure ref={area} aria-label={messages.chartLabel} style={{ "--level-count": levelCount }}>
        {cells.map(renderCell)}
        {top && cells.length === 0 && <p class="empty-state muted">{messages.emptyChart}</p>}
      </figure>
      <p class="muted icicle-hint">{messages.chartHint}</p>
    </div>
  );
}
