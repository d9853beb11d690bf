import type { JSX } from "preact";

/** Shows HTML that the build has rendered from the project's own files. Never pass it a user's text. */
export function Prose({ html }: { html: string }): JSX.Element {
  return <div class="prose" dangerouslySetInnerHTML={{ __html: html }} />;
}
