import { type ReadonlySignal, useSignal } from "@preact/signals";
import type { RefObject } from "preact";
import { useRef } from "preact/hooks";
import { useHeight } from "./use-height.ts";

/** Browsers limit an element's height, so a taller list scrolls proportionally instead of pixel for pixel. */
const maxContentHeight = 8_000_000;
/** Rows rendered before the viewport has been measured. */
const defaultVisibleRowCount = 40;

interface ScrollPosition {
  /** The fractional index of the row at the top of the viewport. */
  topIndex: ReadonlySignal<number>;
  setTopIndex: (index: number) => void;
}

interface VirtualScroll {
  viewport: RefObject<HTMLDivElement | null>;
  viewportHeight: number;
  contentHeight: number;
  /** The number of rows that cover the viewport at any scroll position. */
  renderedRowCount: number;
  /** Returns a row's offset within the content, in pixels. */
  getRowOffset: (index: number) => number;
  /** Returns the change of index for a navigation key, or undefined for any other key. */
  getKeyStep: (key: string) => number | undefined;
  scrollToIndex: (index: number) => void;
  /** Scrolls by the minimum distance that brings the row into view. */
  revealIndex: (index: number) => void;
  handleScroll: (event: { currentTarget: HTMLElement }) => void;
}

/** Maps between scroll offsets and row indexes, for a list that has only its visible rows in the DOM. */
export function useVirtualScroll(
  { topIndex, setTopIndex }: ScrollPosition,
  { rowCount, rowHeight, headingHeight = 0 }: { rowCount: number; rowHeight: number; headingHeight?: number },
): VirtualScroll {
  const viewport = useRef<HTMLDivElement>(null);
  const viewportHeight = Math.max(0, useHeight(viewport) - headingHeight);
  const scrollOffset = useSignal(0);
  const contentHeight = Math.min(rowCount * rowHeight, maxContentHeight);
  const visibleRowCount = viewportHeight / rowHeight;
  const rowsPerPixel = Math.max(0, rowCount - visibleRowCount) / Math.max(1, contentHeight - viewportHeight);
  const pageSize = Math.floor(visibleRowCount);

  function scrollToIndex(index: number): void {
    setTopIndex(Math.max(0, Math.min(index, rowCount - visibleRowCount)));
    const scrollTop = rowsPerPixel && topIndex.peek() / rowsPerPixel;
    if (!viewport.current || scrollTop === scrollOffset.peek()) return; // setting scrollTop forces a layout
    viewport.current.scrollTop = scrollTop;
    scrollOffset.value = viewport.current.scrollTop;
  }

  return {
    viewport,
    viewportHeight,
    contentHeight,
    renderedRowCount: Math.ceil(visibleRowCount || defaultVisibleRowCount) + 1,
    getRowOffset: (index) => scrollOffset.value + (index - topIndex.value) * rowHeight,
    getKeyStep: (key) =>
      ({ ArrowDown: 1, ArrowUp: -1, PageDown: pageSize, PageUp: -pageSize, Home: -rowCount, End: rowCount })[key],
    scrollToIndex,
    revealIndex: (index) => {
      const top = topIndex.peek();
      scrollToIndex(index < 0 || visibleRowCount === 0 ? top : Math.max(Math.min(top, index), index + 1 - visibleRowCount));
    },
    handleScroll: ({ currentTarget: { scrollTop } }) => {
      if (scrollTop === scrollOffset.value) return; // caused by scrollToIndex, whose index is more precise
      scrollOffset.value = scrollTop;
      setTopIndex(scrollTop * rowsPerPixel);
    },
  };
}
