import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { Editor } from "../../components/editor/Editor.tsx";
import { FileButton } from "../../components/FileButton.tsx";
import { isSingleFile } from "../../engine/assets.ts";
import { useMessages, useStore } from "../../store/context.ts";
import { downloadFile } from "../../util/transfer.ts";
import { RecentButton } from "../recent/RecentButton.tsx";
import { createCodeExtension } from "./code-editor.ts";
import { useJudgeSession } from "./session.ts";
import type { Limits } from "./submission.ts";
import "./code-editor.css";

const limitRanges: Record<keyof Limits, { min: number; max: number }> = {
  timeSeconds: { min: 0.1, max: 60 },
  memoryMiB: { min: 1, max: 2048 },
};

/** A number field. An empty value reverts to the previous one, and one out of range is clamped. */
function LimitField({ name, label, unit }: { name: keyof Limits; label: string; unit: string }): JSX.Element {
  const session = useJudgeSession();
  const { min, max } = limitRanges[name];
  const value = session.limits.value[name];
  function handleChange({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    const next = Number.isNaN(currentTarget.valueAsNumber) ? value : Math.min(max, Math.max(min, currentTarget.valueAsNumber));
    currentTarget.valueAsNumber = next;
    session.setLimits({ [name]: next });
  }
  return (
    <label class="field limit" title={label}>
      <input type="number" aria-label={label} min={min} max={max} step="any" defaultValue={`${value}`} onChange={handleChange} />
      {unit}
    </label>
  );
}

function ActionBar(): JSX.Element {
  const session = useJudgeSession();
  const messages = useMessages().solution;
  const isDisabled = isSingleFile();

  useLayoutEffect(() => {
    function handleKeyDown({ key, ctrlKey, metaKey }: KeyboardEvent): void {
      if (key === "Enter" && (ctrlKey || metaKey) && !isDisabled) void session.startSubmission("run");
    }
    addEventListener("keydown", handleKeyDown, { capture: true });
    return () => removeEventListener("keydown", handleKeyDown, { capture: true });
  }, []);

  return (
    <div class="bar bottom">
      <div class="row">
        <span class="muted">{messages.limits}</span>
        <LimitField name="timeSeconds" label={messages.timeLimit} unit={messages.seconds} />
        <LimitField name="memoryMiB" label={messages.memoryLimit} unit={messages.mebibytes} />
      </div>
      <div class="row align-end">
        <button type="button" disabled={isDisabled} title={messages.runShortcut} onClick={() => session.startSubmission("run")}>
          {messages.runOnInput}
        </button>
        <button type="button" class="primary" disabled={isDisabled} onClick={() => session.startSubmission("judge")}>
          {messages.judge}
        </button>
      </div>
    </div>
  );
}

export function SourcePanel(): JSX.Element {
  const { input, solution, notices } = useStore();
  const { sourceCode, annotations, revealRequest } = useJudgeSession();
  const messages = useMessages().solution;
  const extension = useMemo(() => createCodeExtension(annotations, revealRequest), []);
  const loadSource = notices.withErrorNotice(solution.loadSource);
  return (
    <section class="panel source-panel" aria-label={messages.sourceTitle}>
      <div class="bar">
        <h2>{messages.sourceTitle}</h2>
        <span class="detail" />
        <FileButton label={messages.openSource} onFile={loadSource} />
        <RecentButton />
        <button type="button" onClick={() => downloadFile(`${input.mode.value}.cpp`, sourceCode.current.value.data)}>
          {messages.saveSource}
        </button>
      </div>
      <Editor
        label={messages.sourceLabel}
        placeholder={messages.sourcePlaceholder}
        source={sourceCode.current}
        extension={extension}
        replaceOnPaste={sourceCode.isStarter.value}
        onEdit={sourceCode.editSource}
        onLoad={loadSource}
      />
      <ActionBar />
    </section>
  );
}
