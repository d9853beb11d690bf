// A browser tab overwrites only records that it created and that no other tab has open.

import type { Selection } from "../../../generated/protocol.ts";
import type { Store } from "../../store/store.ts";
import { createSource, getSize, isEmpty, type Source } from "../../util/source.ts";
import { createId, createSampleDraft, type Draft, type Snapshot, type TextField } from "../input/draft.ts";
import { defaultOptions } from "../input/options.ts";
import { type DraftRecord, deserializeDraft, getRecordSize, hasUserText, serializeDraft, serializeSourceCode } from "./record.ts";
import { createDuplicateDetector } from "./retention.ts";
import { createTabState, sampleRecordId } from "./tab-state.ts";
import { createWriteQueue } from "./write-queue.ts";

/** A change of the selection alone does not rewrite a record that is larger. */
const maxRewriteBytes = 1 << 20;

const getSourceCodeKey = (slot: string): string => `${slot}/source`;

const isDefaultSample = ({ origin, snapshot, output }: Draft): boolean =>
  origin === "sample" &&
  isEmpty(snapshot.queries) &&
  isEmpty(output) &&
  JSON.stringify(snapshot.options) === JSON.stringify(defaultOptions);

export function createRecentSlice({ input, run }: Pick<Store, "input" | "run">) {
  const { state: tab, publishState, withdrawOpenRecords, listRecordsOpenElsewhere } = createTabState();
  const queue = createWriteQueue({
    waitBeforeWriting: run.waitForAnswers,
    getOpenIds: () => new Set([...Object.values(tab.showing), ...listRecordsOpenElsewhere()]),
  });
  const draftsBySlot = new Map<string, Draft>();
  /** By `Draft.id` or `Draft.sourceCodeId`, the record that holds it. */
  const recordIds = new Map<string, string>();
  /** The drafts and source codes that equal a written or queued record. */
  const savedDrafts = new WeakMap<Snapshot, Draft>();
  const savedSourceCodes = new WeakSet<Source>();
  let isLinkOpen = false;
  let hasSavedSelection = false;

  const getActiveSlot = (mode: string): string => tab.activeSlots[mode] ?? mode;

  function setActiveSlot(mode: string, slot: string): void {
    tab.activeSlots[mode] = slot;
    isLinkOpen = false;
  }

  /** Reports whether this tab created a record, and nothing but its own `key` has it open. */
  function isWritable(recordId: string, key: string): boolean {
    const otherIds = Object.entries(tab.showing).flatMap(([otherKey, id]) => (otherKey === key ? [] : id));
    return tab.owned.includes(recordId) && ![...otherIds, ...listRecordsOpenElsewhere()].includes(recordId);
  }

  /** Returns the record to write for a draft's or a source code's ID, which is a new one unless it may be overwritten. */
  function acquireRecordId(id: string, key: string): string {
    const existingId = recordIds.get(id);
    if (existingId && isWritable(existingId, key)) return existingId;
    const recordId = createId();
    recordIds.set(id, recordId);
    tab.owned.push(recordId);
    return recordId;
  }

  /** Returns the ID of the record that holds the draft's input, queries and output. */
  function saveInput(draft: Draft, key: string): string {
    if (isDefaultSample(draft)) return sampleRecordId;
    const saved = savedDrafts.get(draft.snapshot);
    const isSaved =
      saved?.id === draft.id && saved.output === draft.output && saved.isExactComparison === draft.isExactComparison;
    if (!isSaved) queue.enqueueWrite(serializeDraft(acquireRecordId(draft.id, key), draft), draft.snapshot.input);
    savedDrafts.set(draft.snapshot, draft);
    return recordIds.get(draft.id) ?? sampleRecordId;
  }

  function saveSourceCode(draft: Draft, key: string): string {
    const { sourceCode, sourceCodeId } = draft;
    if (!savedSourceCodes.has(sourceCode) && (!isEmpty(sourceCode) || recordIds.has(sourceCodeId)))
      queue.enqueueWrite(serializeSourceCode(acquireRecordId(sourceCodeId, key), draft));
    savedSourceCodes.add(sourceCode);
    return recordIds.get(sourceCodeId) ?? sampleRecordId;
  }

  /** Records `draft` as open in its mode, and writes what has changed. */
  function saveDraft(draft: Draft): void {
    const { mode } = draft.snapshot;
    if (draft.origin !== "link" && isLinkOpen) setActiveSlot(mode, createId());
    isLinkOpen = draft.origin === "link";
    if (isLinkOpen) return; // the URL holds it
    const slot = getActiveSlot(mode);
    draftsBySlot.set(slot, draft);
    tab.showing[slot] = saveInput(draft, slot);
    tab.showing[getSourceCodeKey(slot)] = saveSourceCode(draft, getSourceCodeKey(slot));
    tab.owned = tab.owned.filter((id) => Object.values(tab.showing).includes(id));
    publishState();
  }

  /** Writes a past state of one text to a record of its own. */
  function archiveText(draft: Draft, field: TextField): void {
    const serialize = field === "sourceCode" ? serializeSourceCode : serializeDraft;
    queue.enqueueWrite(serialize(createId(), draft), field === "sourceCode" ? undefined : draft.snapshot.input);
  }

  /** Adds the selection and the view to the current draft's record, if the record is at most maxRewriteBytes. */
  function saveViewState(selection: Selection, view: string): void {
    const draft = input.draft.peek();
    const recordId = recordIds.get(draft.id);
    // A record is written with the default selection, so that needs no write unless it replaces another.
    const isDefault = selection.row <= 1 && selection.vertices.length === 0;
    const isRedundant = isDefault && !hasSavedSelection && !draft.snapshot.initialSelection;
    if (!recordId || isRedundant || !isWritable(recordId, getActiveSlot(draft.snapshot.mode))) return;
    hasSavedSelection = !isDefault;
    const record = { ...serializeDraft(recordId, draft), selection, view };
    if (getRecordSize(record) <= maxRewriteBytes) queue.enqueueWrite(record, draft.snapshot.input);
  }

  /** Returns the records to offer, newest first. */
  async function listRecords(): Promise<DraftRecord[]> {
    const isDuplicate = createDuplicateDetector();
    const hasContent = (record: DraftRecord): boolean =>
      hasUserText(record) || (record.origin !== "sample" && getSize(record.input) > 0);
    return (await queue.listRecords()).filter((record) => hasContent(record) && !isDuplicate(record));
  }

  /** Deletes a record and the duplicates that `listRecords` hides. Returns a function that restores the record. */
  async function deleteRecord(record: DraftRecord): Promise<() => void> {
    const isDuplicate = (other: DraftRecord): boolean => [record, other].some(createDuplicateDetector());
    for (const other of await queue.listRecords())
      if (other.id === record.id || isDuplicate(other)) await queue.deleteRecord(other.id);
    return () => queue.enqueueWrite(record);
  }

  /** Returns `base` with the content of `record`, which is not written again until it changes. */
  async function applyRecord(base: Draft, record: DraftRecord): Promise<Draft> {
    if (record.origin === "source") {
      const [sourceCode, sourceCodeId] = [await createSource(record.input), createId()];
      recordIds.set(sourceCodeId, record.id);
      savedSourceCodes.add(sourceCode);
      return { ...base, sourceCode, sourceCodeId };
    }
    const draft = { ...(await deserializeDraft(record)), sourceCode: base.sourceCode, sourceCodeId: base.sourceCodeId };
    recordIds.set(draft.id, record.id);
    savedDrafts.set(draft.snapshot, draft);
    return draft;
  }

  /** Returns the record that this tab last had open under `key`, else the mode's newest record of that kind. */
  async function findRecord(mode: string, key: string, isSourceCode: boolean): Promise<DraftRecord | undefined> {
    const id = tab.showing[key];
    if (id === sampleRecordId) return undefined;
    const openRecord = id ? await queue.readRecord(id) : undefined;
    const isMatch = (record: DraftRecord): boolean => record.mode === mode && (record.origin === "source") === isSourceCode;
    // A version 1 record is never overwritten, so that a tab of that release can still open it.
    if (openRecord?.version === 1) tab.owned = tab.owned.filter((ownedId) => ownedId !== id);
    return openRecord ?? (await listRecords()).find(isMatch);
  }

  /** Returns the user's own draft in a slot: the one in memory, else a stored one, else the sample. */
  async function restoreDraft(mode: string, slot = getActiveSlot(mode)): Promise<Draft> {
    let draft = draftsBySlot.get(slot);
    if (draft) return draft;
    draft = createSampleDraft(mode);
    for (const record of await Promise.all([findRecord(mode, slot, false), findRecord(mode, getSourceCodeKey(slot), true)])) {
      const base: Draft = draft;
      if (record) draft = await applyRecord(base, record).catch(() => base);
    }
    return draft;
  }

  /** Returns the draft that opening `record` gives. */
  async function loadRecord(record: DraftRecord): Promise<Draft> {
    return applyRecord(await restoreDraft(record.mode), record);
  }

  return {
    hasSaveFailed: queue.hasFailed,
    hasUnsavedWork: queue.hasUnsavedWork,
    getRecordId: (draft: Draft): string | undefined => recordIds.get(draft.id),
    getActiveSlot,
    setActiveSlot,
    publishState,
    withdrawOpenRecords,
    saveDraft,
    saveViewState,
    archiveText,
    listRecords,
    deleteRecord,
    loadRecord,
    restoreDraft,
  };
}
