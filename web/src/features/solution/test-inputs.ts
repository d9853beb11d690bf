import { batch, computed, signal } from "@preact/signals";
import type { TestEvent } from "../../../generated/protocol.ts";
import type { Store } from "../../store/store.ts";
import { createBytesSource, type Source } from "../../util/source.ts";
import { type Draft, inheritSourceCode } from "../input/draft.ts";

/** Opens the judge's inputs in place of the user's own, which stays one click away. */
export function createTestInputs({ input, background }: Pick<Store, "input" | "background">) {
  /** For each input that was opened here, the user's draft that it covers. */
  const coveredDrafts = new WeakMap<Source, Draft>();
  const lastOpened = signal<{ source: Source; testIndex?: number } | null>(null);

  /** The user's own draft, while one of the judge's inputs is open. */
  const ownDraft = computed(() => coveredDrafts.get(input.source.value));
  const openTestIndex = computed(() =>
    lastOpened.value?.source === input.source.value ? lastOpened.value.testIndex : undefined,
  );

  function openInput(source: Source, fileName: string, output?: Source, testIndex?: number): void {
    coveredDrafts.set(source, coveredDrafts.get(input.source.value) ?? input.draft.value);
    batch(() => {
      input.replaceInput("generated", source, { options: { fileName, strict: false } });
      if (output) input.editOutput(output);
      lastOpened.value = { source, testIndex };
    });
  }

  function openTest({ index, test, isSigned }: TestEvent): Promise<void> {
    const problem = input.mode.value;
    const pending = background.runTask((messages) => messages.generate.generating, "loadTestInput", { problem, index, isSigned });
    return input.applyIfLatest(
      pending.then(({ bytes }) => createBytesSource(bytes)),
      (source) => openInput(source, `${problem}-${test.name}.in`, undefined, index),
    );
  }

  function restoreOwnInput(): void {
    const draft = ownDraft.value;
    if (!draft) return;
    batch(() => {
      input.openDraft(inheritSourceCode(draft, input.draft.value));
      if (input.sourceCode.value !== draft.sourceCode) input.updateDraft({}); // it no longer equals a link that it came from
    });
  }

  return { ownDraft, openTestIndex, openInput, openTest, restoreOwnInput };
}
