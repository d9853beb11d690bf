import { computed } from "@preact/signals";
import type { EditInfo } from "../../components/editor/Editor.tsx";
import type { Store } from "../../store/store.ts";
import { createTextSource, getSize, type Source } from "../../util/source.ts";

const starterTexts = import.meta.glob<string>("./starters/*.cpp", { query: "?raw", import: "default", eager: true });

/** The program in the editor: the draft's source code or, while it has none, the problem's starter program. */
export function createSourceCode({ input }: Pick<Store, "input">) {
  const starter = computed(() => createTextSource(starterTexts[`./starters/${input.mode.value}.cpp`] ?? ""));
  /** A text that the user has deleted stays empty. */
  let lastEdited: Source | undefined;
  const current = computed(() => {
    const stored = input.sourceCode.value;
    return getSize(stored.data) > 0 || stored === lastEdited ? stored : starter.value;
  });

  function editSource(next: Source, edit: EditInfo): void {
    lastEdited = next;
    input.editSourceCode(next, edit);
  }

  return { current, isStarter: computed(() => current.value === starter.value), editSource };
}
