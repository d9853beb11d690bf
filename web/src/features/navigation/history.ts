// The address is a function of the store: a draft from a link shows that link, and any other draft shows its route.
// A change of the store adds a history entry, and a change of the address opens what it names.

import { effect } from "@preact/signals";
import { findMode } from "../../engine/catalog.ts";
import type { Store } from "../../store/store.ts";
import { defaultRoute, formatRoute, isLinkFragment, parseRoute, type ViewName } from "./route.ts";
import type { Destination } from "./slice.ts";

/** What a history entry holds besides its address. An entry that the user has just made has none. */
interface EntryState {
  view?: ViewName;
  slot?: string;
  /** For a link, where "Back to my input" leads. */
  returnTo?: Destination;
}

/** Keeps the address, the document title and the store in sync. Resolves when the page has something to show. */
export async function subscribeHistory({ i18n, notices, input, navigation, share }: Store): Promise<void> {
  /** The number of changes of the address that the store has yet to follow. */
  let pendingCount = 0;

  function writeAddress(shouldReplace: boolean): void {
    if (pendingCount > 0) return;
    const { link } = input.draft.value;
    const { view, slot } = navigation.getDestination();
    const hash = link?.fragment ?? formatRoute(navigation.route.value);
    const previous: EntryState = history.state ?? {};
    const isSameAddress = hash === location.hash;
    if (link && !link.isDecoded) {
      if (!isSameAddress) history.pushState(null, "", hash);
      return;
    }
    const state: EntryState = link ? { view, returnTo: share.getReturnDestination() } : { view, slot };
    navigation.trackOwnInput();
    if (isSameAddress && JSON.stringify(state) === JSON.stringify(previous)) return;
    const isSameEntry = shouldReplace || (isSameAddress && (previous.view ?? view) === view);
    history[isSameEntry ? "replaceState" : "pushState"](state, "", hash);
  }

  async function openAddress(isFirstLoad: boolean): Promise<void> {
    const { hash } = location;
    const state: EntryState | null = history.state;
    if (isLinkFragment(hash)) {
      void share.openLink(hash, state ?? {});
      return;
    }
    const route = parseRoute(hash);
    const fallback = isFirstLoad ? defaultRoute : navigation.route.value;
    pendingCount++;
    await navigation.openRoute({ ...(route ?? fallback), slot: state?.slot }, !isFirstLoad && !state).catch(notices.showError);
    pendingCount--;
    if (!route) notices.showNotice({ message: (messages) => messages.navigation.unknownRoute(hash), isError: true });
    if (location.hash === hash || !isLinkFragment(location.hash)) writeAddress(true);
  }

  await openAddress(true);
  addEventListener("popstate", () => void openAddress(false));

  effect(() => {
    void [input.draft.value, navigation.route.value];
    // A link that could not be opened is replaced, or Back would lead to it and be redirected again.
    const shouldReplace = share.isLeavingInvalidLink();
    queueMicrotask(() => writeAddress(shouldReplace)); // after storage has assigned the draft's slot
  });
  effect(() => {
    const { shell, catalog } = i18n.messages.value;
    document.title = shell.documentTitle(findMode(input.mode.value, catalog)?.title ?? "");
  });
}
