// A text of many megabytes is read in chunks, and an edit encodes only the chunks that it touches.

import { type ChangeSet, Text } from "@codemirror/state";
import { sleep } from "../../util/async.ts";
import { iterateText, maxDocumentSize } from "../../util/source.ts";

/** A part of a document in UTF-8. `length` is in UTF-16 code units. */
export interface Chunk {
  length: number;
  blob: Blob;
}

const chunkLength = 128 * 1024;

/** Encodes the range `from`..`to` of `doc`, and never splits a surrogate pair. */
function encodeRange(doc: Text, from: number, to: number): Chunk[] {
  const chunks: Chunk[] = [];
  for (let start = from; start < to; ) {
    const text = doc.sliceString(start, Math.min(to, start + chunkLength + 1));
    const length = (text.codePointAt(chunkLength - 1) ?? 0) > 0xffff ? text.length : Math.min(text.length, chunkLength);
    chunks.push({ length, blob: new Blob([text.slice(0, length)]) });
    start += length;
  }
  return chunks;
}

/** Returns the chunks of `doc`, given those from before `changes`, which may be none. */
export function updateChunks(chunks: Chunk[], changes: ChangeSet, doc: Text): Chunk[] {
  const before: Chunk[] = [];
  const after: Chunk[] = [];
  let [changeStart, changeEnd, offset] = [changes.length, 0, 0];
  changes.iterChangedRanges((from, to) => {
    changeStart = Math.min(changeStart, from);
    changeEnd = to;
  });
  for (const chunk of chunks) {
    if (offset + chunk.length < changeStart) before.push(chunk);
    else if (offset > changeEnd) after.push(chunk);
    offset += chunk.length;
  }
  const sumLengths = (list: Chunk[]): number => list.reduce((sum, { length }) => sum + length, 0);
  return [...before, ...encodeRange(doc, sumLengths(before), doc.length - sumLengths(after)), ...after];
}

/** Reads a document, and yields to the event loop between chunks. Returns null if it exceeds `maxDocumentSize`. */
export async function readDocument(
  blob: Blob,
  encoding: string,
  abortSignal: AbortSignal,
): Promise<{ doc: Text; chunks: Chunk[] } | null> {
  const chunks: Chunk[] = [];
  let doc = Text.empty;
  let endsWithReturn = false;
  for await (const part of iterateText(blob, encoding)) {
    const partStart = doc.length;
    for (let start = 0; start < part.length; start += chunkLength) {
      if (doc.length > 0) await sleep(0);
      abortSignal.throwIfAborted();
      const text = part.slice(start, start + chunkLength);
      doc = doc.append(Text.of(text.slice(endsWithReturn && text[0] === "\n" ? 1 : 0).split(/\r\n?|\n/)));
      endsWithReturn = text.endsWith("\r");
    }
    if (doc.length > maxDocumentSize) return null;
    chunks.push(...encodeRange(doc, partStart, doc.length));
  }
  return { doc, chunks };
}
