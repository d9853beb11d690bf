import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMessages } from "../../store/context.ts";
import { RecentDialog } from "./RecentDialog.tsx";

export function RecentButton(): JSX.Element {
  const messages = useMessages().recent;
  const isOpen = useSignal(false);
  return (
    <>
      <button type="button" onClick={() => (isOpen.value = true)}>
        {messages.openDialog}
      </button>
      {isOpen.value && <RecentDialog onClose={() => (isOpen.value = false)} />}
    </>
  );
}
