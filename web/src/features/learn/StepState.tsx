import type { JSX, RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { TraceStep } from "../../../generated/protocol.ts";
import { useMessages } from "../../store/context.ts";

/** Returns the ref of a scroll container that keeps in view the first match of `selectors`, without scrolling the page. */
function useScrollToMatch<Container extends HTMLElement>(step: TraceStep, ...selectors: string[]): RefObject<Container | null> {
  const containerRef = useRef<Container>(null);
  useLayoutEffect(() => {
    const container = containerRef.current;
    const target = selectors.map((selector) => container?.querySelector(selector)).find(Boolean);
    if (!container || !target) return;
    const outer = container.getBoundingClientRect();
    const inner = target.getBoundingClientRect();
    container.scrollBy(
      inner.x + inner.width / 2 - (outer.x + outer.width / 2),
      inner.y + inner.height / 2 - (outer.y + outer.height / 2),
    );
  }, [step]);
  return containerRef;
}

export function Pseudocode({ lines, step }: { lines: string[]; step: TraceStep }): JSX.Element {
  const messages = useMessages().learn;
  const listRef = useScrollToMatch<HTMLOListElement>(step, "[aria-current]");
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard scrolls the list
    <ol class="pseudocode" ref={listRef} aria-label={messages.pseudocode} tabIndex={0}>
      {lines.map((line, index) => (
        <li key={index} aria-current={index + 1 === step.line ? "step" : undefined} style={{ "--indent": line.search(/\S/) }}>
          {line.trimStart()}
        </li>
      ))}
    </ol>
  );
}

export function Variables({ step }: { step: TraceStep }): JSX.Element {
  return (
    <ul class="variables">
      {step.variables.map(({ name, cell }) => (
        <li key={name} class={cell.hasChanged ? "changed" : undefined}>
          {name} = {cell.text}
        </li>
      ))}
    </ul>
  );
}

export function ArrayTable({ vertexNames, step }: { vertexNames: string[]; step: TraceStep }): JSX.Element {
  const messages = useMessages().learn;
  const containerRef = useScrollToMatch<HTMLElement>(step, "[aria-current]", ".changed");
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard scrolls the table
    <section class="arrays" ref={containerRef} aria-label={messages.arrays} tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th scope="row">v</th>
            {vertexNames.map((name, index) => (
              <th key={index} scope="col" aria-current={index + 1 === step.vertex ? "true" : undefined}>
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {step.arrays.map(({ name, cells }) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              {cells.map(({ text, hasChanged }, index) => (
                <td key={index} class={hasChanged ? "changed" : undefined}>
                  {text}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
