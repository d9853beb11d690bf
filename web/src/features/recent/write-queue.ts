import { signal } from "@preact/signals";
import { asReadonly } from "../../store/signals.ts";
import { sleep } from "../../util/async.ts";
import { detachFile, getBlob, maxStringLength, type Source } from "../../util/source.ts";
import { createDraftDatabase } from "./database.ts";
import { type DraftRecord, hasUserText } from "./record.ts";
import { selectEvictions } from "./retention.ts";

interface Hooks {
  /** Resolves when writing a long text would not slow more urgent work. */
  waitBeforeWriting: () => Promise<void>;
  /** Returns the IDs of the records that any tab has open. */
  getOpenIds: () => Set<string>;
}

const sortNewestFirst = (records: DraftRecord[]): DraftRecord[] => records.sort((a, b) => b.savedAt - a.savedAt);

/** The records in the database, overlaid with those that are not written yet. A failed write stays in memory. */
export function createWriteQueue({ waitBeforeWriting, getOpenIds }: Hooks) {
  const database = createDraftDatabase();
  const hasFailed = signal(false);
  const pendingWrites = new Map<string, { record: DraftRecord; input?: Source }>();
  const writtenIds = new Set<string>();
  let isFlushing = false;
  let hasRequestedPersistence = false;

  async function evictRecords(): Promise<void> {
    const records = sortNewestFirst(await database.listRecords());
    for (const { id, remainder } of selectEvictions(records, getOpenIds()))
      await (remainder ? database.writeRecord(remainder) : database.deleteRecord(id));
  }

  async function writeRecord(record: DraftRecord, input?: Source): Promise<void> {
    if (input) {
      await detachFile(input);
      // Listing the records would read a long string, but not a Blob.
      record.input = input.text === undefined ? await getBlob(input) : input.data;
    }
    if (!pendingWrites.has(record.id)) return; // deleted meanwhile
    await database.writeRecord(record);
    if (pendingWrites.get(record.id)?.record === record) pendingWrites.delete(record.id);
    if (hasUserText(record) && !hasRequestedPersistence) {
      hasRequestedPersistence = true;
      navigator.storage?.persist?.().catch(() => {}); // needs a secure context
    }
    if (writtenIds.size < writtenIds.add(record.id).size) await evictRecords();
  }

  async function flushWrites(): Promise<void> {
    if (isFlushing) return;
    isFlushing = true;
    const attempted = new Set<DraftRecord>();
    for (;;) {
      const isSlow = [...pendingWrites.values()].some(
        ({ record: { input } }) => input instanceof Blob || input.length > maxStringLength,
      );
      await (isSlow ? waitBeforeWriting() : sleep(0));
      const next = [...pendingWrites.values()].findLast(({ record }) => !attempted.has(record));
      if (!next) break;
      const { record, input } = next;
      attempted.add(record);
      await writeRecord(record, input).catch(() => {
        if (!hasUserText(record) && !getOpenIds().has(record.id)) pendingWrites.delete(record.id);
      });
    }
    hasFailed.value = pendingWrites.size > 0;
    isFlushing = false;
  }

  /** Queues a record. If `input`, its source, is still a file on disk, that is copied first. */
  function enqueueWrite(record: DraftRecord, input?: Source): void {
    pendingWrites.set(record.id, { record, input });
    // A short run makes the copy. Otherwise the file may change on disk before its write, which reports a failed copy.
    if (input?.data instanceof File)
      waitBeforeWriting()
        .then(() => detachFile(input))
        .catch(() => {});
    void flushWrites();
  }

  // Reads ignore unavailable storage, which the first write reports.
  const readRecord = async (id: string): Promise<DraftRecord | undefined> =>
    pendingWrites.get(id)?.record ?? database.readRecord(id).catch(() => undefined);

  /** Returns the records, newest first. */
  async function listRecords(): Promise<DraftRecord[]> {
    const pendingBefore = [...pendingWrites.values()];
    const written = await database.listRecords().catch(() => []);
    const records = [...written, ...[...pendingBefore, ...pendingWrites.values()].map(({ record }) => record)];
    return sortNewestFirst([...new Map(records.map((record) => [record.id, record])).values()]);
  }

  async function deleteRecord(id: string): Promise<void> {
    pendingWrites.delete(id);
    await database.deleteRecord(id);
    void flushWrites(); // the deletion may have freed enough quota
  }

  const hasUnsavedWork = (): boolean =>
    [...pendingWrites.values()].some(({ record }) => hasUserText(record) || !hasFailed.peek());

  return { hasFailed: asReadonly(hasFailed), hasUnsavedWork, enqueueWrite, readRecord, listRecords, deleteRecord };
}
