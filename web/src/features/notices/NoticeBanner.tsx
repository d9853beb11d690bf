import type { JSX } from "preact";
import { useMessages, useStore } from "../../store/context.ts";
import "./notices.css";

export function NoticeBanner(): JSX.Element | null {
  const { notices } = useStore();
  const messages = useMessages();
  const notice = notices.notice.value;
  if (!notice) return null;
  return (
    <p class={notice.isError ? "notice error" : "notice"}>
      {notice.message(messages)}
      {notice.action && (
        <button type="button" onClick={notice.action.onClick}>
          {notice.action.label(messages)}
        </button>
      )}
      <button type="button" class="link-button align-end" onClick={notices.dismissNotice}>
        {messages.notices.dismiss}
      </button>
    </p>
  );
}
