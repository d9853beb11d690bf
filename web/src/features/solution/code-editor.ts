import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { indentWithTab, toggleComment } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { type Diagnostic, setDiagnostics } from "@codemirror/lint";
import type { Extension, Text } from "@codemirror/state";
import { EditorView, keymap, ViewPlugin } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { ReadonlySignal } from "@preact/signals";

/** A message about one line of the source code. */
export interface Annotation {
  line: number;
  isError: boolean;
  message: string;
}

/** Underlines the whole line, since the compiler counts columns in bytes and the editor in UTF-16 code units. */
function createDiagnostic(doc: Text, { line, isError, message }: Annotation): Diagnostic {
  const { from, to, text } = doc.line(Math.min(line, doc.lines));
  return { from: from + Math.max(0, text.search(/\S/)), to, severity: isError ? "error" : "warning", message };
}

/** Calls `onChange` when `state` changes, outside of the view's update, which forbids a dispatch. */
function subscribeView<T>(state: ReadonlySignal<T | null>, onChange: (view: EditorView, value: T) => void): Extension {
  return ViewPlugin.define((view) => ({
    destroy: state.subscribe(() =>
      queueMicrotask(() => {
        const value = state.peek();
        if (value) onChange(view, value);
      }),
    ),
  }));
}

function showAnnotations(view: EditorView, annotations: Annotation[]): void {
  const diagnostics = annotations.map((annotation) => createDiagnostic(view.state.doc, annotation));
  view.dispatch(setDiagnostics(view.state, diagnostics));
}

function revealLine(view: EditorView, request: RevealRequest): void {
  const { from } = view.state.doc.line(Math.min(request.line, view.state.doc.lines));
  const effects = EditorView.scrollIntoView(from, { y: "center" });
  if (request.shouldFocus) view.focus();
  view.dispatch(request.shouldFocus ? { effects, selection: { anchor: from } } : { effects });
}

/** A request to scroll to a line. */
export interface RevealRequest {
  line: number;
  shouldFocus: boolean;
}

/** Returns the editor extension for C++. Tab indents; Escape and then Tab moves the focus. */
export const createCodeExtension = (
  annotations: ReadonlySignal<Annotation[] | null>,
  revealRequest: ReadonlySignal<RevealRequest | null>,
): Extension => [
  [cpp(), syntaxHighlighting(classHighlighter), indentUnit.of("    "), indentOnInput(), bracketMatching(), closeBrackets()],
  keymap.of([...closeBracketsKeymap, indentWithTab, { key: "Mod-/", run: toggleComment }]),
  subscribeView(annotations, showAnnotations),
  subscribeView(revealRequest, revealLine),
];
