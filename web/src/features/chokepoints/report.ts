import { LocalizedError } from "../../i18n/message.ts";
import type { RowSource } from "./row-window.ts";

const maxClipboardBytes = 64 << 20;

/** Reads a table in chunks. The browser keeps a large Blob on disk, so memory stays bounded. */
export async function readReport({ run, query, selection }: RowSource, asJSON: boolean, maxBytes = Infinity): Promise<Blob> {
  const chunks: Blob[] = [];
  let position = 0;
  let byteCount = 0;
  do {
    const request = { session: run.session, view: query.view, selection, asJSON, position };
    const { value, bytes } = await run.engine.call("readReport", request);
    chunks.push(new Blob([bytes]));
    position = value;
    byteCount += bytes.length;
    if (byteCount > maxBytes) throw new LocalizedError((messages) => messages.chokepoints.tooLargeToCopy);
  } while (position > 0);
  return new Blob(chunks);
}

export const readReportForClipboard = (source: RowSource): Promise<Blob> => readReport(source, false, maxClipboardBytes);
