import type { JSX } from "preact";
import type { VertexText } from "../../../generated/protocol.ts";

/** A name in a flex container. If space is short, its shared prefix loses its start. */
export function VertexName({ name }: { name: VertexText }): JSX.Element {
  return (
    <>
      {name.prefix && (
        <span class="name-prefix">
          <bdi dir="ltr">{name.prefix}</bdi>
        </span>
      )}
      <span class="name-text">{name.text}</span>
    </>
  );
}
