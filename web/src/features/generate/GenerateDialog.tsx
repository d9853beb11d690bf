import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { GenerateForm } from "../../../generated/protocol.ts";
import { Checkbox } from "../../components/Checkbox.tsx";
import { Dialog } from "../../components/Dialog.tsx";
import type { Problem } from "../../engine/catalog.ts";
import { getErrorMessage, type Message } from "../../i18n/message.ts";
import { useMessages, useStore } from "../../store/context.ts";
import { BackgroundProgress } from "../background/BackgroundProgress.tsx";
import { getPresetOptions } from "./slice.ts";
import "./generate.css";

export function GenerateDialog({ problem, onClose }: { problem: Problem; onClose: () => void }): JSX.Element {
  const { generate } = useStore();
  const allMessages = useMessages();
  const messages = allMessages.generate;
  const error = useSignal<Message | null>(null);
  const options = generate.getFormOptions(problem);
  const updateOptions = (patch: Partial<GenerateForm>): void => generate.updateFormOptions(problem, patch);
  const createSubmitHandler = (action: (options: GenerateForm) => Promise<void>) => (event: Event) => {
    event.preventDefault();
    error.value = null;
    action(generate.getFormOptions(problem)).then(onClose, (cause: unknown) => (error.value = getErrorMessage(cause)));
  };
  const errorText = error.value?.(allMessages);
  return (
    <Dialog title={messages.title} onClose={onClose}>
      <form class="generate" onSubmit={createSubmitHandler(generate.generateInput)}>
        <label>
          {messages.shape}
          <select value={options.shape} onChange={({ currentTarget }) => updateOptions({ shape: currentTarget.value })}>
            {allMessages.catalog.shapes.map(({ name, description }) => (
              <option key={name} value={name}>
                {messages.shapeOption(name, description)}
              </option>
            ))}
          </select>
        </label>
        <fieldset class="row">
          <legend>{messages.size}</legend>
          {problem.presets.map((preset) => {
            const { n, m, q } = getPresetOptions(problem, preset);
            const isSelected = n === options.n && m === options.m && q === options.q;
            return (
              <button key={preset.name} type="button" aria-pressed={isSelected} onClick={() => updateOptions({ n, m, q })}>
                {messages.presets[preset.name] ?? preset.name}
              </button>
            );
          })}
        </fieldset>
        <div class="number-fields">
          {(["n", "m", "q", "seed"] as const).map((name) => (
            <label key={name}>
              {messages.fields[name]}
              <input
                inputMode="numeric"
                value={options[name]}
                onInput={({ currentTarget }) => updateOptions({ [name]: currentTarget.value })}
              />
            </label>
          ))}
        </div>
        {problem.twoFormats && (
          <Checkbox label={messages.signedFormat} checked={options.signed} onChange={(signed) => updateOptions({ signed })} />
        )}
        {errorText && (
          <p class="diagnostic" role="alert">
            {errorText}
          </p>
        )}
        <BackgroundProgress />
        <div class="row">
          <button type="submit" class="primary">
            {messages.submit}
          </button>
          <button type="button" onClick={createSubmitHandler(generate.downloadTestSet)}>
            {messages.downloadTestSet}
          </button>
        </div>
        <p class="muted">{messages.testSetHelp}</p>
      </form>
    </Dialog>
  );
}
