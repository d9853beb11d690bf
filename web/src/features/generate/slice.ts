import { signal } from "@preact/signals";
import type { GenerateForm } from "../../../generated/protocol.ts";
import { catalog, type Problem } from "../../engine/catalog.ts";
import type { Store } from "../../store/store.ts";
import { createBytesSource } from "../../util/source.ts";
import { downloadFile } from "../../util/transfer.ts";

/** Returns the generator options for a size preset, by default the largest. */
export function getPresetOptions(problem: Problem, preset = problem.presets.at(-1)): GenerateForm {
  const shape = catalog.shapes[0]?.name ?? "";
  return { problem: problem.name, shape, n: `${preset?.n}`, m: `${preset?.m}`, q: `${preset?.q}`, seed: "1", signed: false };
}

export function createGenerateSlice({ background, input }: Pick<Store, "background" | "input">) {
  const formOptions = signal<GenerateForm | null>(null);

  /** Returns the values of the dialog's form: the last ones entered for `problem`, or its defaults. */
  function getFormOptions(problem: Problem): GenerateForm {
    return formOptions.value?.problem === problem.name ? formOptions.value : getPresetOptions(problem, problem.presets[1]);
  }

  function updateFormOptions(problem: Problem, patch: Partial<GenerateForm>): void {
    formOptions.value = { ...getFormOptions(problem), ...patch };
  }

  function generateInput(options: GenerateForm): Promise<void> {
    const pending = background.runTask((messages) => messages.generate.generating, "generate", options);
    const fileName = `${options.problem}-${options.shape}-${options.seed}.in`;
    return input.applyIfLatest(
      pending.then(({ bytes }) => createBytesSource(bytes)),
      (source) => input.replaceInput("generated", source, { options: { fileName } }),
    );
  }

  async function downloadTestSet(options: GenerateForm): Promise<void> {
    const { bytes } = await background.runTask((messages) => messages.generate.generatingTestSet, "generateTestSet", options);
    await downloadFile(`${options.problem}-tests.zip`, bytes);
  }

  return { getFormOptions, updateFormOptions, generateInput, downloadTestSet };
}
