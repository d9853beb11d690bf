import type { JSX } from "preact";

/** Renders text in which backticks delimit inline code. */
export function InlineMarkup({ text }: { text: string }): JSX.Element {
  return <>{text.split("`").map((segment, i) => (i % 2 ? <code key={i}>{segment}</code> : segment))}</>;
}
