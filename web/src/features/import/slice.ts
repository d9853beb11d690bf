import { batch, computed, signal } from "@preact/signals";
import type { EditInfo } from "../../components/editor/Editor.tsx";
import type { Store } from "../../store/store.ts";
import { readBytes, type Source } from "../../util/source.ts";
import type { InputOptions } from "../input/options.ts";
import type { Run } from "../run/slice.ts";

export function createImportSlice({ background, input, run }: Pick<Store, "background" | "input" | "run">) {
  let latestRun: Run | null = null;
  /** Outlives a run that an edit has invalidated, so that the import bar stays mounted. */
  const draftRun = computed(() => {
    latestRun = run.current.value ?? latestRun;
    return latestRun?.draftId === input.draft.value.id ? latestRun : null;
  });
  const table = computed(() => draftRun.value?.result.import.table ?? null);
  /** The encoding that the user selected or that the file declares, or "" for Unicode. */
  const encoding = computed(() => {
    const finished = draftRun.value;
    const isDeclarationCurrent = finished?.snapshot.input === input.source.value && !finished.snapshot.options.encoding;
    return input.options.value.encoding || (isDeclarationCurrent ? finished.result.import.encoding : "");
  });
  /** The last file in which the editor found invalid bytes. */
  const undecodable = signal<{ source: Source; encoding: string } | null>(null);
  /** True if the input is a file whose encoding must be selected, to read it or to edit it. */
  const needsEncoding = computed(
    () =>
      (undecodable.value?.source === input.source.value && undecodable.value.encoding === encoding.value) ||
      (run.current.value?.result.diagnostic?.code === "encoding" && input.source.value.data instanceof Blob),
  );

  function markUndecodable(source: Source, encoding: string): void {
    undecodable.value = { source, encoding };
  }

  /** Changes how the input is read. That can change its vertices, so the root returns to the default. */
  function setImportOptions(patch: Partial<InputOptions>): void {
    input.setOptions({ ...patch, root: "" });
  }

  function editInput(next: Source, edit?: EditInfo): void {
    batch(() => {
      if (encoding.value && !input.options.value.encoding) input.updateSnapshot({ options: { fileEncoding: encoding.value } });
      input.editInput(next, edit);
    });
  }

  /** Returns what Save writes. A file that was edited returns to its encoding. */
  async function encodeInput(): Promise<string | Blob> {
    const source = input.source.value;
    const { fileEncoding } = input.options.value;
    if (!fileEncoding || encoding.value) return source.data;
    const request = { encoding: fileEncoding };
    const task = background.runTask((messages) => messages.import.encodingFile, "encodeText", request, await readBytes(source));
    return new Blob([(await task).bytes]);
  }

  return { table, encoding, needsEncoding, markUndecodable, setImportOptions, editInput, encodeInput };
}
