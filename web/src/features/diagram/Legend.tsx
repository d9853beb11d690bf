import type { ComponentChildren, JSX } from "preact";
import type { Rendering } from "../../../generated/protocol.ts";
import { useMessages } from "../../store/context.ts";

const ellipse = "M4 8a9 6.5 0 1 0 18 0a9 6.5 0 1 0-18 0";
const octagon = "M4 5.5l5-4h8l5 4v5l-5 4H9l-5-4z";
/** SVG paths of the node styles in algo/internal/diagram, by class. Every other class is an edge style. */
const nodeOutlines: Record<string, string> = {
  plain: ellipse,
  uncounted: ellipse,
  queried: ellipse,
  unaffected: "M3 8l5-6.5h10l5 6.5-5 6.5H8z",
  counted: "M4 2h18v12H4z",
  pivot: octagon,
  invalid: octagon,
  folded: "M4 4l3-2h15v10l-3 2H4zM4 4h15v10M19 4l3-2",
};
const arrowheads: Record<string, string> = {
  closed: "M24 3v10",
  reparented: "M18 4l6 4-6 4z",
  added: "M18 4l6 4-6 4",
  report: "M18 4l6 4-6 4",
};

interface Props {
  entries: Rendering["legend"];
  note: string;
  /** Controls that follow the note. */
  children?: ComponentChildren;
}

export function Legend({ entries, note, children }: Props): JSX.Element {
  const messages = useMessages().diagram;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a long legend scrolls
    <div class="legend" tabIndex={0}>
      <p class="muted">
        {note} {children}
      </p>
      <ul aria-label={messages.legend}>
        {entries.map(({ class: className, meaning }) => (
          <li key={className}>
            <svg viewBox="0 0 26 16" aria-hidden="true">
              <g class={`${className in nodeOutlines ? "node" : "edge"} ${className}`}>
                <path d={nodeOutlines[className] ?? "M1 8h23"} />
                {arrowheads[className] && <path class="arrowhead" d={arrowheads[className]} />}
              </g>
            </svg>
            {className === "folded" && children ? messages.expandableNode : meaning}
          </li>
        ))}
      </ul>
    </div>
  );
}
