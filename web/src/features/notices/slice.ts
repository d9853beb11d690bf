import { signal } from "@preact/signals";
import { CanceledError } from "../../engine/engine.ts";
import { getErrorMessage, type Message } from "../../i18n/message.ts";
import { asReadonly } from "../../store/signals.ts";

/** Feedback on the user's last action. */
export interface Notice {
  message: Message;
  isError?: boolean;
  action?: { label: Message; onClick: () => void };
}

export function createNoticesSlice() {
  const notice = signal<Notice | null>(null);

  function showNotice(next: Notice): void {
    notice.value = next;
  }

  function dismissNotice(): void {
    notice.value = null;
  }

  function showError(cause: unknown): void {
    if (!(cause instanceof CanceledError)) showNotice({ message: getErrorMessage(cause), isError: true });
  }

  /** Wraps an async action as an event handler that shows its rejection. */
  function withErrorNotice<Args extends unknown[]>(action: (...args: Args) => Promise<unknown>): (...args: Args) => void {
    return (...args) => void action(...args).catch(showError);
  }

  return { notice: asReadonly(notice), showNotice, dismissNotice, showError, withErrorNotice };
}
