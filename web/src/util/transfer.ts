import { LocalizedError } from "../i18n/message.ts";
import { type Bytes, createBlob } from "./blob.ts";

export async function downloadFile(fileName: string, data: string | Bytes | Blob): Promise<void> {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await createBlob([data], "application/octet-stream"));
  link.download = fileName;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Copies through a `copy` event, the only way outside a secure context. Returns false if the browser refuses. */
function copyByCommand(text: string): boolean {
  const handleCopy = (event: ClipboardEvent): void => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("copy", handleCopy, { capture: true });
  const isCopied = document.execCommand("copy");
  removeEventListener("copy", handleCopy, { capture: true });
  return isCopied;
}

/** A function is called during the user's gesture, which some browsers require, and may finish after it. */
export type ClipboardData = string | Bytes | (() => Promise<Blob>);

export async function copyToClipboard(data: ClipboardData): Promise<void> {
  const blob = Promise.resolve(typeof data === "function" ? data() : data).then((part) => createBlob([part], "text/plain"));
  try {
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
  } catch {
    if (!copyByCommand(typeof data === "string" ? data : await (await blob).text()))
      throw new LocalizedError((messages) => messages.components.clipboardDenied);
  }
}

const pastedTextCache = new WeakMap<ClipboardEvent, string>();

/** Each `getData` call copies the whole clipboard, so the listeners of one event share a cached result. */
export function getPastedText(event: ClipboardEvent): string {
  const text = pastedTextCache.get(event) ?? event.clipboardData?.getData("text/plain") ?? "";
  pastedTextCache.set(event, text);
  return text;
}
