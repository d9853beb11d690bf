import { createStore, del, get, set, values } from "idb-keyval";
import { type DraftRecord, upgradeRecord, type Version1Record } from "./record.ts";

type StoredRecord = Version1Record | (DraftRecord & { version: 2 });

/** A record of a later version is ignored, and so never changed. The first release treats version 2 in the same way. */
function readStoredRecord(record: StoredRecord | undefined): DraftRecord | undefined {
  if (record?.version === 1) return upgradeRecord(record);
  return record?.version === 2 ? record : undefined;
}

/** Returns the database's operations. It is opened by the first of them. */
export function createDraftDatabase() {
  const objectStore = createStore("chokepoint", "drafts");
  return {
    readRecord: async (id: string): Promise<DraftRecord | undefined> => readStoredRecord(await get(id, objectStore)),
    listRecords: async (): Promise<DraftRecord[]> =>
      (await values<StoredRecord>(objectStore)).flatMap((record) => readStoredRecord(record) ?? []),
    writeRecord: async (record: DraftRecord): Promise<void> => set(record.id, { ...record, version: 2 }, objectStore),
    deleteRecord: async (id: string): Promise<void> => del(id, objectStore),
  };
}
