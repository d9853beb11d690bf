import type { JSX } from "preact";
import { useMessages, useStore } from "../../store/context.ts";
import { downloadInput } from "../input/download.ts";

export function StorageWarning(): JSX.Element | null {
  const store = useStore();
  const messages = useMessages();
  if (!store.recent.hasSaveFailed.value) return null;
  return (
    <p class="notice error">
      {messages.recent.saveFailed}
      <button type="button" onClick={() => downloadInput(store)}>
        {messages.input.downloadInput}
      </button>
    </p>
  );
}
