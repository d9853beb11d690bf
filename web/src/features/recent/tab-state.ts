import { listStoredKeys, readStoredValue, writeStoredValue } from "../../util/web-storage.ts";
import { createId } from "../input/draft.ts";

/**
 * The state of one browser tab, kept in sessionStorage across reloads. Its keys are a stored format.
 *
 * A slot holds the draft that a history entry shows. Each mode starts with one slot, named after it. Changing a draft
 * from a link adds a slot, so that the entries before the link still show the user's own draft.
 */
export interface TabState {
  /** By slot, the ID of the record that is open, or `sampleRecordId`. Source code has the key `SLOT/source`. */
  showing: Record<string, string>;
  /** The IDs of the records that this tab created, and so may overwrite. */
  owned: string[];
  /** By mode, the slot that was shown last. */
  activeSlots: Record<string, string>;
}

export const sampleRecordId = "sample";
const tabStateKey = "chokepoint-tab-1";
const openRecordsPrefix = "chokepoint-open-";
/** A tab that crashes cannot withdraw its list of open records, so the list expires. */
const openRecordsLifetimeMs = 7 * 24 * 3600 * 1000;

export function createTabState() {
  const state: TabState = { showing: {}, owned: [], activeSlots: {}, ...readStoredValue("sessionStorage", tabStateKey) };
  // A duplicated tab inherits sessionStorage, but must not inherit ownership of the records.
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (navigation?.type !== "reload") state.owned = [];
  const openRecordsKey = openRecordsPrefix + createId();

  /** Stores the state, and tells other tabs which records this one has open. */
  function publishState(): void {
    writeStoredValue("sessionStorage", tabStateKey, state);
    writeStoredValue("localStorage", openRecordsKey, { ids: Object.values(state.showing), updatedAt: Date.now() });
  }

  const withdrawOpenRecords = (): void => writeStoredValue("localStorage", openRecordsKey, undefined);

  function listRecordsOpenElsewhere(): string[] {
    return listStoredKeys("localStorage", openRecordsPrefix).flatMap((key) => {
      const { ids = [], updatedAt = 0 } = readStoredValue<{ ids: string[]; updatedAt: number }>("localStorage", key) ?? {};
      if (Date.now() - updatedAt > openRecordsLifetimeMs) writeStoredValue("localStorage", key, undefined);
      return key === openRecordsKey ? [] : ids;
    });
  }

  return { state, publishState, withdrawOpenRecords, listRecordsOpenElsewhere };
}
