import type { Messages } from "./en.ts";

/** A catalog entry bound to its arguments. State holds these instead of text, so that it renders in the current language. */
export type Message = (messages: Messages) => string;

/** An error whose user-facing text is a catalog entry. */
export class LocalizedError extends Error {
  readonly render: Message;

  constructor(render: Message) {
    super();
    this.render = render;
  }
}

/** Returns the message of a thrown value. Text from Go or from the browser passes through unchanged. */
export function getErrorMessage(cause: unknown): Message {
  if (cause instanceof LocalizedError) return cause.render;
  return () => (cause instanceof Error ? cause.message : String(cause));
}
