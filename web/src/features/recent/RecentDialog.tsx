import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Dialog } from "../../components/Dialog.tsx";
import { formatByteSize } from "../../i18n/format.ts";
import { useMessages, useStore } from "../../store/context.ts";
import { getSize, readText } from "../../util/source.ts";
import type { DraftRecord } from "./record.ts";
import "./recent.css";

interface Entry {
  record: DraftRecord;
  title: string;
  queries: string;
  output: string;
}

/** Returns the start of a text on one line. Lines that match `skippedLines` are left out. */
async function readPreview(data: string | Blob, skippedLines = /$^/): Promise<string> {
  const prefix = await readText(data, 1000).catch(() => "");
  const text = prefix.replace(skippedLines, "").trim() || prefix.trim();
  return text.slice(0, 60).replace(/\s*\n\s*/g, " / ");
}

async function describeRecord(record: DraftRecord): Promise<Entry> {
  const boilerplate = record.origin === "source" ? /^\s*(#|using ).*/gm : undefined;
  const title = record.options.fileName || (await readPreview(record.input, boilerplate));
  return { record, title, queries: await readPreview(record.queries), output: await readPreview(record.output) };
}

/** A deleted entry stays in the list, so that no other moves under the pointer, and its button keeps the focus. */
function RecentEntry({ entry, onOpen }: { entry: Entry; onOpen: () => void }): JSX.Element {
  const { recent, notices } = useStore();
  const { recent: messages, catalog } = useMessages();
  const { record, title, queries, output } = entry;
  const deletion = useSignal<Promise<() => void> | null>(null);
  const toggleDeletion = notices.withErrorNotice(async ({ detail: clickCount }: MouseEvent) => {
    if (clickCount > 1) return;
    const previous = deletion.value;
    deletion.value = previous ? null : recent.deleteRecord(record);
    if (previous) (await previous)();
    else await deletion.value;
  });
  const mode = [...catalog.problems, catalog.chokepoints].find(({ name }) => name === record.mode);
  return (
    <li>
      <button type="button" class="record" disabled={deletion.value !== null} onClick={onOpen}>
        <span class="text">{deletion.value ? <del>{title}</del> : title || messages.emptyInput}</span>
        {queries && <span class="muted">{messages.queriesPreview(queries)}</span>}
        {output && <span class="muted">{messages.outputPreview(output)}</span>}
        <span class="muted">
          {mode?.title} · {messages.origins[record.origin]} · {formatByteSize(getSize(record.input))} ·{" "}
          {messages.savedAt(new Date(record.savedAt))}
        </span>
      </button>
      <button type="button" class="link-button" onClick={toggleDeletion}>
        {deletion.value ? messages.undoDelete : messages.delete}
      </button>
    </li>
  );
}

export function RecentDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const { recent, navigation, notices } = useStore();
  const messages = useMessages().recent;
  const entries = useSignal<Entry[] | null>(null);
  const loadEntries = notices.withErrorNotice(async () => {
    entries.value = await Promise.all((await recent.listRecords()).map(describeRecord));
  });
  useEffect(loadEntries, []);
  const openRecord = notices.withErrorNotice((record: DraftRecord) => navigation.openRecord(record).then(onClose));
  return (
    <Dialog title={messages.title} onClose={onClose}>
      <p class="muted">{messages.retention}</p>
      {entries.value?.length === 0 && <p>{messages.empty}</p>}
      <ul class="recent" aria-busy={entries.value === null}>
        {entries.value?.map((entry) => (
          <RecentEntry key={entry.record.id} entry={entry} onOpen={() => openRecord(entry.record)} />
        ))}
      </ul>
    </Dialog>
  );
}
