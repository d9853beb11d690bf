import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useId } from "preact/hooks";
import type { VertexName } from "../../generated/protocol.ts";
import { useStore } from "../store/context.ts";

/** A text field that completes vertex names, and submits on Enter. */
export function VertexField({ label, onSubmit }: { label: string; onSubmit: (name: string) => Promise<void> }): JSX.Element {
  const { run, notices } = useStore();
  const suggestions = useSignal<VertexName[]>([]);
  const listId = useId();
  const updateSuggestions = async ({ currentTarget }: { currentTarget: HTMLInputElement }): Promise<void> => {
    suggestions.value = await run.completeVertexName(currentTarget.value);
  };
  const submitName = notices.withErrorNotice(async (field: HTMLInputElement) => {
    await onSubmit(field.value.trim());
    field.value = "";
  });
  return (
    <>
      <input
        class="vertex-field"
        aria-label={label}
        placeholder={label}
        list={listId}
        autocomplete="off"
        spellcheck={false}
        onFocus={updateSuggestions}
        onInput={updateSuggestions}
        onKeyDown={({ key, currentTarget }) => key === "Enter" && currentTarget.value.trim() && submitName(currentTarget)}
      />
      <datalist id={listId}>
        {suggestions.value.map(({ name, label }) => (
          <option key={name} value={name} label={label || undefined} />
        ))}
      </datalist>
    </>
  );
}
