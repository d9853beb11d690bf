import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useVirtualScroll } from "../../components/use-virtual-scroll.ts";
import { hasEventQueries } from "../../engine/catalog.ts";
import type { Row } from "../../engine/rows.ts";
import { useMessages, useStore } from "../../store/context.ts";
import { useListCursor } from "./cursor.ts";
import "./answers.css";

/** Rows are taller where --control-height is, for touch. */
const getRowHeight = (): number => (matchMedia("(max-width: 720px), (pointer: coarse)").matches ? 36 : 26);
const minDigitCount = 3;

interface RowProps {
  /** Undefined for a spare element, which is blank. */
  row?: Row;
  index: number;
  offset: number;
  rowCount: number;
  digitCount: number;
  isSelected: boolean;
  /** The text for a missing value in the program's output, or undefined if there is no comparison. */
  missingValue?: string;
  onSelect: (rowNumber: number) => void;
}

/** Padding aligns the number, because a change of width would restyle every row. */
function AnswerRow({ row, index, offset, rowCount, digitCount, isSelected, missingValue, onSelect }: RowProps): JSX.Element {
  const attributes = row && {
    id: `row-${row.number}`,
    role: "option" as const,
    "aria-selected": isSelected,
    "aria-setsize": rowCount,
    "aria-posinset": index + 1,
    onClick: () => onSelect(row.number),
  };
  return (
    <div class={row?.isMismatch ? "mismatch" : undefined} style={{ top: `${offset}px` }} {...attributes}>
      <span class="number">{row ? `${row.number}`.padStart(digitCount) : " "}</span>
      <span class="query" title={row?.query}>
        {row?.query ?? " "}
      </span>
      <span class="answer">{row?.answer ?? " "}</span>
      {missingValue && <span class="actual">{row?.isMismatch ? `✗ ${row.actual || missingValue}` : row?.actual}</span>}
    </div>
  );
}

interface HeadingProps {
  hasActual: boolean;
  digitCount: number;
  onGoToRow: (row: number) => void;
}

function ColumnHeadings({ hasActual, digitCount, onGoToRow }: HeadingProps): JSX.Element {
  const { input, run } = useStore();
  const messages = useMessages().answers;
  const queryColumn = hasEventQueries(input.mode.value) ? messages.eventColumn : messages.queryColumn;

  function goToRow({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    const row = Math.trunc(currentTarget.valueAsNumber);
    if (row >= 1) onGoToRow(Math.min(row, run.solved.value?.result.rowCount ?? 0));
    currentTarget.value = "";
  }

  return (
    <div class="heading">
      <input
        class="number"
        type="number"
        style={{ width: `${digitCount}ch` }}
        placeholder="#"
        aria-label={messages.goToRow}
        title={messages.goToRow}
        onChange={goToRow}
      />
      <span class="query">{queryColumn}</span>
      <span class="answer">{messages.answerColumn}</span>
      {hasActual && <span class="actual">{messages.actualColumn}</span>}
    </div>
  );
}

/** A virtualized list. It always has enough row elements to fill the viewport, so new answers change only text. */
export function AnswerList(): JSX.Element {
  const { input, run, compare, answers, explanation, notices } = useStore();
  const messages = useMessages().answers;
  const rowWindow = answers.rowWindow.value;
  const isFiltered = compare.isFilterActive.value;
  // During an edit the previous answers remain, dimmed and inert.
  const isStale = rowWindow?.key.run !== run.solved.value;
  const unfilteredRowCount = rowWindow?.key.run.result.rowCount ?? 0;
  const rowCount = isStale ? unfilteredRowCount : answers.rowCount.value;
  const rowHeight = getRowHeight();
  const scroll = useVirtualScroll(answers, { rowCount, rowHeight });
  const { revealIndex, renderedRowCount } = scroll;

  const selection = explanation.selection.value;
  const selectedRow = selection.isNewQuery ? 0 : selection.row;
  const windowStart = rowWindow?.key.start ?? 0;
  const cursor = useListCursor();

  const handleKeyDown = notices.withErrorNotice(async (event: KeyboardEvent) => {
    const step = scroll.getKeyStep(event.key);
    if (step === undefined || rowCount === 0) return;
    event.preventDefault();
    const index = Math.max(0, Math.min(cursor.getIndex() + step, rowCount - 1));
    revealIndex(index);
    await cursor.selectIndex(index);
  });

  function goToRow(row: number): void {
    compare.setFilterEnabled(false);
    explanation.selectRow(row);
    if (!isFiltered) revealIndex(row - 1); // the row may be the selected one, scrolled out of view
  }

  useLayoutEffect(() => {
    if (isFiltered) cursor.selectIndex(0).catch(notices.showError);
  }, [isFiltered]);
  useLayoutEffect(() => {
    if (!isStale) revealIndex(cursor.getIndex());
  }, [selectedRow, rowCount, isStale, isFiltered, scroll.viewportHeight]);

  const hasActual = Boolean(rowWindow?.key.comparison);
  const digitCount = Math.max(minDigitCount, `${unfilteredRowCount}`.length);
  const firstOffset = Math.max(0, Math.floor(answers.topIndex.value) - windowStart);
  const firstIndex = windowStart + firstOffset;
  const isSameMode = rowWindow?.key.run.snapshot.mode === input.mode.value;
  const visibleRows = isSameMode ? rowWindow.value.slice(firstOffset, firstOffset + renderedRowCount) : [];
  return (
    <div class={`list ${isStale ? "stale" : ""}`} inert={isStale}>
      <ColumnHeadings digitCount={digitCount} hasActual={hasActual} onGoToRow={goToRow} />
      <div
        ref={scroll.viewport}
        class="rows"
        role="listbox"
        tabIndex={0}
        aria-label={isFiltered ? messages.filteredListLabel(rowCount) : messages.listLabel(rowCount)}
        aria-activedescendant={visibleRows.some((row) => row.number === selectedRow) ? `row-${selectedRow}` : undefined}
        onScroll={scroll.handleScroll}
        onKeyDown={handleKeyDown}
      >
        <div class="list-content" style={{ height: `${scroll.contentHeight}px`, "--row-height": `${rowHeight}px` }}>
          {Array.from({ length: renderedRowCount }, (_, i) => (
            <AnswerRow
              key={(firstIndex + i) % renderedRowCount}
              row={visibleRows[i]}
              index={firstIndex + i}
              offset={scroll.getRowOffset(firstIndex + i)}
              rowCount={rowCount}
              digitCount={digitCount}
              isSelected={visibleRows[i]?.number === selectedRow}
              missingValue={hasActual ? messages.missingValue : undefined}
              onSelect={explanation.selectRow}
            />
          ))}
        </div>
      </div>
    </div>
  );
}
