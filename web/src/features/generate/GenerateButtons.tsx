import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Problem } from "../../engine/catalog.ts";
import { useMessages, useStore } from "../../store/context.ts";
import { GenerateDialog } from "./GenerateDialog.tsx";
import { getPresetOptions } from "./slice.ts";

export function GenerateButtons({ problem }: { problem: Problem }): JSX.Element {
  const { generate, notices } = useStore();
  const messages = useMessages().generate;
  const isOpen = useSignal(false);
  const generateContestSize = notices.withErrorNotice(() => generate.generateInput(getPresetOptions(problem)));
  return (
    <>
      <button type="button" onClick={generateContestSize} title={messages.contestSizeTooltip}>
        {messages.contestSize}
      </button>
      <button type="button" onClick={() => (isOpen.value = true)}>
        {messages.openDialog}
      </button>
      {isOpen.value && <GenerateDialog problem={problem} onClose={() => (isOpen.value = false)} />}
    </>
  );
}
