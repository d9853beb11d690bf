import type { JSX } from "preact";
import { useMessages } from "../../store/context.ts";
import { useLearn } from "./context.ts";
import type { Lesson } from "./lesson.ts";
import { Prose } from "./Prose.tsx";

/** A common mistake, with a small input that exposes it. */
export function Mistake({
  mistake,
  onShowPlayer,
}: {
  mistake: Lesson["mistakes"][number];
  onShowPlayer: () => void;
}): JSX.Element {
  const messages = useMessages().learn;
  const { lesson, player } = useLearn();

  function showInPlayer(): void {
    player.selectSource({ counterexample: mistake.input });
    onShowPlayer();
  }

  return (
    <div class="mistake">
      <Prose html={mistake.html} />
      <div class="counterexample">
        <pre>{mistake.input}</pre>
        <div>
          <p class="expected-output">{messages.expectedOutput(mistake.expectedOutput.trim())}</p>
          <p class="wrong-output">{messages.wrongOutput(mistake.wrongOutput.trim())}</p>
          <div class="row">
            <button type="button" onClick={() => lesson.openInPlayground(mistake)}>
              {messages.openInPlayground}
            </button>
            <button type="button" onClick={showInPlayer}>
              {messages.stepThrough}
            </button>
          </div>
        </div>
      </div>
    </div>
  );
}
