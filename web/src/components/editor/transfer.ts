import type { Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { maxStringLength } from "../../util/source.ts";
import { getPastedText } from "../../util/transfer.ts";
import type { EditorProps } from "./controller.ts";

/** Handles the pastes and drops that bypass the document. `isWhole` is false if that holds only part of the text. */
export function createTransferHandlers(getProps: () => EditorProps, isWhole: boolean): Extension {
  /** Returns true if it has handled the insertion of `text`, and false to let CodeMirror insert it. */
  function interceptInsertion(view: EditorView, text: string, isPaste: boolean): boolean {
    const { doc, selection, readOnly } = view.state;
    const { replaceOnPaste, onLoad } = getProps();
    if (text === "") return true;
    const isMultiline = text.trim().includes("\n");
    const isAllSelected = selection.main.to - selection.main.from === doc.length;
    const replacesAll = (isAllSelected && doc.length > 0) || (isMultiline && (readOnly || (isPaste && replaceOnPaste)));
    if (!isWhole) {
      if (replacesAll) onLoad([text]);
      return Boolean(replacesAll) || readOnly;
    }
    const { from, to } = replacesAll ? { from: 0, to: doc.length } : selection.main;
    if (text.length > maxStringLength) {
      onLoad([doc.sliceString(0, from), text, doc.sliceString(to)]);
      return true;
    }
    if (replacesAll) view.dispatch({ selection: { anchor: from, head: to } });
    return false;
  }

  return EditorView.domEventHandlers({
    paste: (event, view) => {
      const text = getPastedText(event);
      const file = event.clipboardData?.files[0];
      if (file && !text) getProps().onLoad(file);
      return interceptInsertion(view, text, true);
    },
    drop: ({ dataTransfer }, view) => {
      const file = dataTransfer?.files[0];
      if (file) getProps().onLoad(file);
      return file !== undefined || interceptInsertion(view, dataTransfer?.getData("text/plain") ?? "", false);
    },
  });
}
