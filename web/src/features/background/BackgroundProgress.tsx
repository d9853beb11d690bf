import type { JSX } from "preact";
import { ProgressBar } from "../../components/ProgressBar.tsx";
import { useMessages, useStore } from "../../store/context.ts";
import "./background.css";

/** The progress of the background task, if any: inline, or floating over the page. */
export function BackgroundProgress({ isFloating = false }: { isFloating?: boolean }): JSX.Element | null {
  const { background } = useStore();
  const messages = useMessages();
  const task = background.task.value;
  if (!task) return null;
  return (
    <div class={isFloating ? "background-task" : undefined}>
      <ProgressBar label={task.label(messages)} progress={task.progress} onCancel={background.cancelTask} />
    </div>
  );
}
