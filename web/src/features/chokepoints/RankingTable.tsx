// biome-ignore-all lint/a11y: table elements cannot be virtualized, and the grid has the focus and handles the keyboard
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useId, useLayoutEffect } from "preact/hooks";
import { useVirtualScroll } from "../../components/use-virtual-scroll.ts";
import { useStore } from "../../store/context.ts";
import { getAdditiveModifier } from "./format.ts";
import { formatNumberCells, HeadingCells, RowCells } from "./RowCells.tsx";
import { fetchRows, type RowWindow } from "./row-window.ts";
import { useChokepoints } from "./slice.ts";
import "./table.css";

const rowHeight = 26;
/** The greatest indentation, in levels. In a deeper tree it is relative to the rows on screen. */
const maxIndent = 12;

interface Props {
  rowWindow: RowWindow;
  loaded: NonNullable<RowWindow["latest"]["value"]>;
  label: string;
}

/** A virtualized table: only the rows in the viewport are in the DOM. */
export function RankingTable({ rowWindow, loaded: { key: source, value: page }, label }: Props): JSX.Element {
  const { notices } = useStore();
  const chokepoints = useChokepoints();
  const idPrefix = useId();
  const activeIndex = useSignal(-1);
  const { rowCount, selectedIndex } = page;
  const { view, search, sort, isReversed } = source.query;
  const scroll = useVirtualScroll(rowWindow, { rowCount, rowHeight, headingHeight: rowHeight });
  const { viewport, viewportHeight, scrollToIndex } = scroll;

  function activateIndex(index: number): void {
    activeIndex.value = index;
    scroll.revealIndex(index);
  }

  const handleKeyDown = notices.withErrorNotice(async (event: KeyboardEvent) => {
    const step = scroll.getKeyStep(event.key) ?? { ArrowLeft: 0, ArrowRight: 0, Enter: 0, " ": 0 }[event.key];
    if (step === undefined || event.target !== viewport.current) return;
    if (source.query.view !== "tree" && (event.key === "ArrowLeft" || event.key === "ArrowRight")) return;
    event.preventDefault();
    const index = Math.max(0, Math.min(activeIndex.value + step, rowCount - 1));
    activateIndex(index);
    const row = page.rows[index - source.start] ?? (await fetchRows(source, index, 1)).rows[0];
    if (!row || activeIndex.value !== index || source.run !== chokepoints.ranking.value) return;
    const selectsOnMove = view !== "disconnected" && !chokepoints.isRemovingSeveral.value && row.vertices.length > 0;
    if (event.key === "ArrowLeft" || event.key === "ArrowRight") {
      if (row.hasChildren) chokepoints.setExpanded(row.vertices[0] ?? 0, event.key === "ArrowRight");
    } else if (step === 0 || selectsOnMove) chokepoints.selectRow(row, event.key === " " || undefined);
  });

  const isCurrentSelection = source.selection === useStore().explanation.selection.value;
  useLayoutEffect(
    () => scrollToIndex(0),
    [view, search, sort, isReversed, source.run.draftId, view === "disconnected" && source.selection],
  );
  useLayoutEffect(() => scrollToIndex(rowWindow.topIndex.peek()), [rowCount, viewportHeight]);
  useLayoutEffect(() => {
    if (isCurrentSelection && selectedIndex >= 0) activateIndex(selectedIndex);
  }, [source.selection, view, search, selectedIndex >= 0, viewportHeight > 0]);
  useLayoutEffect(() => {
    if (isCurrentSelection && !chokepoints.isRemovingSeveral.peek()) activeIndex.value = selectedIndex;
  }, [selectedIndex]);

  const topIndex = rowWindow.topIndex.value;
  const firstOffset = Math.max(0, Math.floor(topIndex) - source.start);
  const firstIndex = source.start + firstOffset;
  const rows = page.rows.slice(firstOffset, firstOffset + scroll.renderedRowCount);
  const levels = rows.map(({ level }) => level);
  const baseLevel = Math.max(1, Math.min(Math.min(...levels), Math.max(...levels) - maxIndent));
  const numberLength = Math.max(0, ...page.rows.flatMap((row) => formatNumberCells(row, source).map((text) => text.length)));
  const hasActiveRow = firstIndex <= activeIndex.value && activeIndex.value < firstIndex + rows.length;
  const selectedVertices = chokepoints.selectedVertices.value;
  return (
    <div
      ref={viewport}
      class="ranking-table"
      role={view === "tree" && !search ? "treegrid" : "grid"}
      tabIndex={0}
      aria-label={label}
      aria-rowcount={rowCount + 1}
      aria-multiselectable
      aria-activedescendant={hasActiveRow ? `${idPrefix}-${activeIndex.value}` : undefined}
      style={{ "--number-length": numberLength }}
      onScroll={scroll.handleScroll}
      onKeyDown={handleKeyDown}
    >
      <div role="row" aria-rowindex={1} class="ranking-heading">
        <HeadingCells source={source} />
      </div>
      <div role="rowgroup" class="ranking-rows" style={{ height: `${scroll.contentHeight}px` }}>
        {rows.map((row, i) => {
          const index = firstIndex + i;
          const [vertex, otherEnd] = row.vertices;
          return (
            <div
              key={index}
              id={`${idPrefix}-${index}`}
              role="row"
              class={index === activeIndex.value ? "active" : undefined}
              style={{ top: `${scroll.getRowOffset(index)}px` }}
              aria-rowindex={index + 2}
              aria-level={row.level || undefined}
              aria-expanded={row.hasChildren ? row.isExpanded : undefined}
              aria-selected={otherEnd ? index === selectedIndex : selectedVertices.includes(vertex ?? 0)}
              onClick={(event) => chokepoints.selectRow(row, getAdditiveModifier(event))}
            >
              <RowCells row={row} source={source} indent={Math.max(0, row.level - baseLevel)} />
            </div>
          );
        })}
      </div>
    </div>
  );
}
