import { getSize } from "../../util/source.ts";
import { type DraftRecord, getRecordSize, hasReproducibleInput, hasUserText } from "./record.ts";

/** Text of the user's up to this size is never evicted. */
const maxPermanentBytes = 1 << 20;
/** Budgets for the larger records that no tab has open, by whether their input can be reproduced. */
const byteBudgets = { reproducible: 64 << 20, irreplaceable: 256 << 20 };
/** Records without user text that are kept for each mode and origin. */
const retainedRecordCount = 5;

/** Returns a function that reports whether it has seen a record with the same content. Blobs are not compared. */
export function createDuplicateDetector(): (record: DraftRecord) => boolean {
  const seenKeys = new Set<string>();
  return ({ mode, origin, input, queries, output, options }) => {
    if ([input, queries, output].some((text) => text instanceof Blob)) return false;
    const key = JSON.stringify([mode, origin === "source", input, queries, output, options]);
    return seenKeys.size === seenKeys.add(key).size;
  };
}

/** A record to delete or, if it has small queries or a small output, to replace with one that has only those. */
export interface Eviction {
  id: string;
  remainder?: DraftRecord;
}

/** Selects from `records`, newest first. Version 1 records are exempt: a tab of that release may have them open. */
export function selectEvictions(records: DraftRecord[], openIds: Set<string>): Eviction[] {
  const remainingBytes = { ...byteBudgets };
  const counts = new Map<string, number>();
  const isDuplicate = createDuplicateDetector();
  const evictions: Eviction[] = [];
  for (const record of records) {
    const { id, mode, origin, version } = record;
    if (version === 1 || openIds.has(id)) continue;
    const size = getRecordSize(record);
    const count = hasUserText(record) ? 0 : (counts.get(mode + origin) ?? 0) + 1;
    if (count > 0) counts.set(mode + origin, count);
    if (size === 0 || count > retainedRecordCount || (count === 0 && isDuplicate(record))) evictions.push({ id });
    else if (size > maxPermanentBytes) {
      const budget = hasReproducibleInput(record) ? "reproducible" : "irreplaceable";
      if (size <= remainingBytes[budget]) remainingBytes[budget] -= size;
      else evictions.push({ id, remainder: dropLargeTexts(record) });
    }
  }
  return evictions;
}

function dropLargeTexts(record: DraftRecord): DraftRecord | undefined {
  const keepIfSmall = (text: string | Blob): string | Blob => (getSize(text) > maxPermanentBytes / 2 ? "" : text);
  const { input, queries, output } = record;
  const remainder = { ...record, input: keepIfSmall(input), queries: keepIfSmall(queries), output: keepIfSmall(output) };
  return hasUserText(remainder) ? remainder : undefined;
}
