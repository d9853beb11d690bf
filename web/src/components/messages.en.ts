import { formatByteSize, formatInteger } from "../i18n/format.ts";

export const messages = {
  cancel: "Cancel",
  clear: "Clear",
  close: "Close",
  resizePanel: (title: string) => `Width of the ${title} panel`,
  convertToUtf8: "Convert to UTF-8 to edit",
  copied: "Copied",
  clipboardDenied: "This browser does not let the page use the clipboard.",
  progress: (task: string) => `${task}…`,
  progressWithPhase: (task: string, phase: string) => `${task}: ${phase}`,
  /** Translates the name of one of Go's phases, which is English. */
  phaseName: (name: string) => name,
  /** Translations of CodeMirror's own phrases, by their English text. */
  editorPhrases: {} as Record<string, string>,
  previewFromStart: (byteCount: number) =>
    `${formatByteSize(byteCount)}, too large to show whole. Showing its start; select a row to edit its lines.`,
  previewFromLine: (byteCount: number, line: number) =>
    `${formatByteSize(byteCount)}, too large to show whole. Showing from line ${formatInteger(line)}.`,
};
