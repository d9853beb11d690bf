import { batch, computed, signal } from "@preact/signals";
import type { Store } from "../../store/store.ts";
import { readStoredValue, writeStoredValue } from "../../util/web-storage.ts";
import type { Draft } from "../input/draft.ts";
import { carryOverInput } from "../input/inheritance.ts";
import type { DraftRecord } from "../recent/record.ts";
import { defaultRoute, findViewName, type Route, resolveRoute, type ViewName } from "./route.ts";

/** A route, with the slot that holds its draft. Without one, it is the slot that the mode showed last. */
export interface Destination extends Route {
  slot?: string;
}

const ownDestinationKey = "chokepoint-own-input-1";

export function createNavigationSlice({ notices, input, run, recent }: Pick<Store, "notices" | "input" | "run" | "recent">) {
  const view = signal(defaultRoute.view);
  const route = computed(() => resolveRoute(input.mode.value, view.value));
  /** True while the page shows nothing, because the link in the address is not decoded yet. */
  const isAwaitingLink = computed(() => input.draft.value.link?.isDecoded === false);
  /** Where this tab last showed an input of the user's. */
  let ownDestination = readStoredValue<Destination>("sessionStorage", ownDestinationKey);
  let latestNavigationId = 0;

  /** Starts a navigation. Returns a function that reports whether it is still the latest one. */
  function beginNavigation(): () => boolean {
    const navigationId = ++latestNavigationId;
    return () => navigationId === latestNavigationId;
  }

  function showDraft(draft: Draft, nextView: ViewName): void {
    batch(() => {
      view.value = nextView;
      input.openDraft(draft);
    });
  }

  /** Opens the user's own draft. With `shouldCarryOver`, a mode that has none shows the current input. */
  async function openRoute(
    { mode, view, slot = recent.getActiveSlot(mode) }: Destination,
    shouldCarryOver = false,
  ): Promise<void> {
    const isLatest = beginNavigation();
    const draft = await recent.restoreDraft(mode, slot);
    if (!isLatest()) return;
    const current = input.snapshot.value;
    const canCarryOver = shouldCarryOver && !input.isSample.value && !isAwaitingLink.value;
    const graph = run.graphInfo.value ?? run.current.value?.graph;
    const carried = canCarryOver ? carryOverInput(current, graph, draft) : undefined;
    const isSameDraft = draft === input.draft.value;
    recent.setActiveSlot(mode, slot);
    showDraft(carried ?? (isSameDraft ? { ...draft } : draft), view);
    if (carried && current.options.reverse) notices.showNotice({ message: (messages) => messages.navigation.reverseDropped });
  }

  async function openRecord(record: DraftRecord): Promise<void> {
    const isLatest = beginNavigation();
    const draft = await recent.loadRecord(record);
    if (isLatest()) showDraft(draft, findViewName(record.view));
  }

  /** Shows another view of the current draft. */
  function openView(next: ViewName): void {
    view.value = next;
  }

  const getDestination = (): Destination => ({ ...route.value, slot: recent.getActiveSlot(input.mode.value) });

  function trackOwnInput(): void {
    const { origin } = input.draft.value;
    if (origin === "link" || origin === "sample") return;
    ownDestination = getDestination();
    writeStoredValue("sessionStorage", ownDestinationKey, ownDestination);
  }

  /** Returns where the user's own input is: in this tab if it has shown one, else in the newest record. */
  async function findOwnInput(): Promise<Destination | undefined> {
    if (ownDestination) return ownDestination;
    const [record] = await recent.listRecords();
    return record && resolveRoute(record.mode, findViewName(record.view));
  }

  return {
    route,
    isAwaitingLink,
    beginNavigation,
    showDraft,
    openRoute,
    openRecord,
    openView,
    getDestination,
    trackOwnInput,
    findOwnInput,
  };
}
