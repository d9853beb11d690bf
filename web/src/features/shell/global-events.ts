import { isShareLink } from "../../engine/catalog.ts";
import type { Store } from "../../store/store.ts";
import { getPastedText } from "../../util/transfer.ts";
import { isSourceFile, isSourceText } from "../solution/slice.ts";

const targetsField = ({ target }: Event): boolean =>
  target instanceof Element && target.closest("input, .cm-editor, dialog") !== null;

/** Handles paste, drop and Ctrl+Enter anywhere in the window. Returns a function that removes the listeners. */
export function addGlobalListeners({ input, run, share, solution, notices }: Store): () => void {
  const loadInput = notices.withErrorNotice(input.loadInput);
  const loadSource = notices.withErrorNotice(solution.loadSource);

  /** A share link opens wherever it is pasted. Other text or a file, pasted outside a field, replaces the input or the source code. */
  function handlePaste(event: ClipboardEvent): void {
    const text = getPastedText(event);
    const data = text ? [text] : event.clipboardData?.files[0];
    if (isShareLink(text)) {
      event.preventDefault();
      event.stopPropagation();
      void share.openLink(text);
    } else if (data && !targetsField(event)) {
      if (data instanceof File ? isSourceFile(data) : isSourceText(text)) loadSource(data);
      else loadInput(data);
    }
  }

  /** A source file opens in the judge, even if it is dropped on an editor. */
  function handleSourceDrop(event: DragEvent): void {
    const file = event.dataTransfer?.files[0];
    if (!file || !isSourceFile(file)) return;
    event.preventDefault();
    event.stopPropagation();
    loadSource(file);
  }

  function handleDrop(event: DragEvent): void {
    const file = event.dataTransfer?.files[0];
    if (file && !event.defaultPrevented) loadInput(file);
    if (file) event.preventDefault();
  }

  function handleKeyDown(event: KeyboardEvent): void {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    event.stopPropagation();
    run.startRun();
  }

  const controller = new AbortController();
  const { signal } = controller;
  addEventListener("paste", handlePaste, { capture: true, signal });
  addEventListener("keydown", handleKeyDown, { capture: true, signal });
  addEventListener("drop", handleSourceDrop, { capture: true, signal });
  addEventListener("drop", handleDrop, { signal });
  addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(), { signal });
  return () => controller.abort();
}
