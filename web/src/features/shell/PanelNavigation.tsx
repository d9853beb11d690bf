import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useMessages, useStore } from "../../store/context.ts";

/** The width below which the playground's panels form one column, as in shell.css. */
const singleColumnQuery = "(max-width: 720px)";

function scrollToPanel(index: number): void {
  document.querySelectorAll(".playground > .panel")[index]?.scrollIntoView();
}

/** Brings the explanation into view after a tap on a row of the answers, if it is in another row of panels. */
function revealExplanation({ target }: Event): void {
  const isRowSelection = (target as Element).closest(".answers :is([role=option], [role=rowgroup] [role=row])");
  if (isRowSelection && matchMedia(singleColumnQuery).matches) scrollToPanel(2);
}

/** A bar that stays on screen while the panels form one column. It leads to each panel. */
export function PanelNavigation({ labels }: { labels: string[] }): JSX.Element {
  const { run } = useStore();
  const messages = useMessages().shell;
  const diagnostic = run.current.value?.result.diagnostic;
  useLayoutEffect(() => {
    addEventListener("click", revealExplanation);
    return () => removeEventListener("click", revealExplanation);
  }, []);
  return (
    <nav class="panel-navigation" aria-label={messages.panelsLabel}>
      {labels.map((label, index) => (
        <button
          key={label}
          type="button"
          class={`borderless ${diagnostic && index === 0 ? "has-error" : ""}`}
          onClick={() => scrollToPanel(index)}
        >
          {label}
        </button>
      ))}
    </nav>
  );
}
