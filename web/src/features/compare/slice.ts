import { batch, computed, effect, signal } from "@preact/signals";
import { asReadonly, createAsyncResource } from "../../store/signals.ts";
import type { Store } from "../../store/store.ts";
import { createBytesSource, getSize, readBytes, type SourceData } from "../../util/source.ts";

export function createCompareSlice({ notices, input, run }: Pick<Store, "notices" | "input" | "run">) {
  const output = computed(() => input.draft.value.output);
  const isExact = computed(() => input.draft.value.isExactComparison);
  const hasOutput = computed(() => getSize(output.value.data) > 0);
  const isExpanded = signal(false);
  const isFilterEnabled = signal(false);

  const comparison = createAsyncResource(
    computed(() => run.solved.value && { run: run.solved.value, output: output.value, isExact: isExact.value }),
    async ({ run, output, isExact }) =>
      (await run.engine.call("compare", { session: run.session, exact: isExact }, await readBytes(output))).value,
    notices.showError,
  ).current;
  const verdict = computed(() => comparison.value?.result ?? null);
  /** The handle that identifies the comparison in requests for rows, or 0 for none. */
  const handle = computed(() => comparison.value?.comparison ?? 0);
  const mismatchCount = computed(() => verdict.value?.mismatchCount ?? 0);
  /** True if the answer list shows only mismatched rows. The filter has no effect while there are none. */
  const isFilterActive = computed(() => isFilterEnabled.value && mismatchCount.value > 0);

  effect(() => {
    if (hasOutput.value) isExpanded.value = true;
  });

  function toggleExpanded(): void {
    isExpanded.value = !isExpanded.value;
  }

  function setFilterEnabled(isEnabled: boolean): void {
    isFilterEnabled.value = isEnabled;
  }

  function setExact(isExactComparison: boolean): void {
    input.updateDraft({ isExactComparison });
  }

  function loadOutput(data: SourceData): Promise<void> {
    return input.loadSource(data, input.editOutput);
  }

  /** Splits an input from the program output that was pasted after it. */
  async function moveTrailingOutput(): Promise<void> {
    const failedRun = run.current.value;
    if (!failedRun) return;
    const { value: inputLength, bytes } = await failedRun.engine.call("splitOutput", { session: failedRun.session });
    const [head, tail] = await Promise.all([
      createBytesSource(bytes.subarray(0, inputLength)),
      createBytesSource(bytes.subarray(inputLength)),
    ]);
    if (run.current.value !== failedRun) return;
    batch(() => {
      input.editOutput(tail);
      input.updateSnapshot({ input: head });
    });
  }

  return {
    output,
    isExact,
    isExpanded: asReadonly(isExpanded),
    isFilterEnabled: asReadonly(isFilterEnabled),
    isFilterActive,
    verdict,
    handle,
    mismatchCount,
    toggleExpanded,
    setFilterEnabled,
    setExact,
    setOutput: input.editOutput,
    loadOutput,
    moveTrailingOutput,
  };
}
