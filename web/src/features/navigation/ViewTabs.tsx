import type { JSX } from "preact";
import { useMessages, useStore } from "../../store/context.ts";
import { formatRoute, getViewNames, type ViewName } from "./route.ts";
import "./navigation.css";

export function ViewTabs(): JSX.Element | null {
  const { navigation } = useStore();
  const messages = useMessages().shell;
  const { mode, view: currentView } = navigation.route.value;
  const views = getViewNames(mode);
  if (views.length === 1 || navigation.isAwaitingLink.value) return null;

  /** Following the link would reopen the user's own draft, and so close a draft from a share link. */
  function handleClick(event: MouseEvent, view: ViewName): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    navigation.openView(view);
  }

  return (
    <nav class="view-tabs" aria-label={messages.viewsLabel}>
      {views.map((view) => (
        <a
          key={view}
          href={formatRoute({ mode, view })}
          aria-current={view === currentView ? "page" : undefined}
          onClick={(event) => handleClick(event, view)}
        >
          {messages.viewTitles[view]}
        </a>
      ))}
    </nav>
  );
}
