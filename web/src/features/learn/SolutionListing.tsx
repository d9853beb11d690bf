import type { JSX } from "preact";
import { CopyButton } from "../../components/CopyButton.tsx";
import { useMessages } from "../../store/context.ts";
import { useLearn } from "./context.ts";
import type { Lesson } from "./lesson.ts";
import { Prose } from "./Prose.tsx";

export function SolutionListing({ solution }: Pick<Lesson, "solution">): JSX.Element {
  const { lesson } = useLearn();
  const messages = useMessages().learn;
  return (
    <>
      <div class="row">
        <button type="button" class="primary" onClick={() => lesson.openInJudge(solution.text)}>
          {messages.openInJudge}
        </button>
        <CopyButton label={messages.copySolution} data={solution.text} />
      </div>
      <Prose html={solution.html} />
    </>
  );
}
