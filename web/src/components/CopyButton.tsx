import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMessages, useStore } from "../store/context.ts";
import { type ClipboardData, copyToClipboard } from "../util/transfer.ts";

export function CopyButton({ label, data }: { label: string; data: ClipboardData | undefined }): JSX.Element {
  const { notices } = useStore();
  const messages = useMessages().components;
  const isCopied = useSignal(false);
  const handleClick = notices.withErrorNotice(async () => {
    await copyToClipboard(data ?? "");
    isCopied.value = true;
    setTimeout(() => (isCopied.value = false), 1500);
  });
  return (
    <button type="button" disabled={data === undefined} onClick={handleClick}>
      {isCopied.value ? messages.copied : label}
    </button>
  );
}
