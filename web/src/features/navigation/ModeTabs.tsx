import type { JSX } from "preact";
import { listModes } from "../../engine/catalog.ts";
import { useMessages, useStore } from "../../store/context.ts";
import { formatRoute, resolveRoute } from "./route.ts";
import "./navigation.css";

export function ModeTabs(): JSX.Element {
  const { input, navigation } = useStore();
  const { shell: messages, catalog } = useMessages();

  return (
    <nav aria-label={messages.tabsLabel}>
      {listModes(catalog).map(({ name, title }) => {
        const route = resolveRoute(name, navigation.route.value.view);
        return (
          <a
            key={name}
            href={formatRoute(route)}
            aria-current={name === input.mode.value && !navigation.isAwaitingLink.value ? "page" : undefined}
          >
            {title}
          </a>
        );
      })}
    </nav>
  );
}
