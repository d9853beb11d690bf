import { type EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";
import type { EditorPosition, EditorSpan } from "../../../generated/protocol.ts";

/** A span of an editor's text to decorate. The editor scrolls to it only if `shouldReveal` is set. */
export interface Highlight {
  span: EditorSpan;
  kind: "diagnostic" | "selected";
  shouldReveal: boolean;
  /** Moves the focus and the caret to the span. */
  shouldFocus?: boolean;
}

const setDecorations = StateEffect.define<DecorationSet>();

export const highlightField = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (decorations, transaction) =>
    transaction.effects.find((effect) => effect.is(setDecorations))?.value ?? decorations.map(transaction.changes),
  provide: (field) => EditorView.decorations.from(field),
});

function getDocumentOffset({ doc }: EditorState, { line, offset }: EditorPosition, lineShift: number): number {
  const { from, to } = doc.line(Math.min(line + lineShift, doc.lines));
  return Math.min(from + offset, to);
}

/** Decorates a document that starts on line `firstLine` of its text. A span outside the document is not shown. */
export function applyHighlight(view: EditorView, highlight: Highlight | null, firstLine = 1): void {
  const lineShift = (highlight?.span.firstLine || 1) - firstLine;
  const line = (highlight?.span.from.line ?? 0) + lineShift;
  if (!highlight || line < 1 || (lineShift !== 0 && line > view.state.doc.lines)) {
    // A dispatch discards DOM mutations that CodeMirror has not read yet, so a redundant one could drop typed text.
    if (view.state.field(highlightField).size > 0) view.dispatch({ effects: setDecorations.of(Decoration.none) });
    return;
  }
  const from = getDocumentOffset(view.state, highlight.span.from, lineShift);
  const to = getDocumentOffset(view.state, highlight.span.to, lineShift);
  const ranges = [Decoration.line({ class: `${highlight.kind}-line` }).range(view.state.doc.lineAt(from).from)];
  if (from < to) ranges.push(Decoration.mark({ class: `${highlight.kind}-text` }).range(from, to));
  view.dispatch({ effects: setDecorations.of(Decoration.set(ranges, true)) });
  if (highlight.shouldFocus) {
    view.dispatch({ selection: { anchor: from } });
    view.focus();
  }
  if (highlight.shouldReveal) view.dispatch({ effects: EditorView.scrollIntoView(from, { y: "nearest", yMargin: 80 }) });
}

/** Scrolls an unfocused editor without scrolling its ancestors, which on a narrow screen would hide the answers. */
export const containedScrollHandler = EditorView.scrollHandler.of((view, range, { yMargin }) => {
  if (view.hasFocus) return false;
  const { top, bottom } = view.lineBlockAt(range.head);
  const scroller = view.scrollDOM;
  const isVisible = top >= scroller.scrollTop && bottom + yMargin / 4 <= scroller.scrollTop + scroller.clientHeight;
  if (!isVisible) scroller.scrollTop = top - scroller.clientHeight / 2;
  return true;
});
