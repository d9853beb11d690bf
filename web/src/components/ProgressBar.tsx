import type { JSX } from "preact";
import type { Progress } from "../engine/engine.ts";
import { useMessages } from "../store/context.ts";

interface Props {
  label: string;
  progress: Progress | null;
  onCancel: () => void;
}

export function ProgressBar({ label, progress, onCancel }: Props): JSX.Element {
  const messages = useMessages().components;
  return (
    <div class="progress">
      <span>{progress ? messages.progressWithPhase(label, messages.phaseName(progress.phase)) : messages.progress(label)}</span>
      {progress?.fraction ? (
        <progress key="determinate" aria-label={label} value={progress.fraction} />
      ) : (
        <progress aria-label={label} />
      )}
      <button type="button" onClick={onCancel}>
        {messages.cancel}
      </button>
    </div>
  );
}
