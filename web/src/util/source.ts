import { LocalizedError } from "../i18n/message.ts";
import { type Bytes, createBlob } from "./blob.ts";
import { streamText } from "./decode.ts";

/** Maximum length of a text that an editor takes at once, in UTF-16 code units. It reads a longer one in chunks. */
export const maxStringLength = 512 * 1024;
/** Maximum size of a text that an editor holds whole. Of a larger one it holds an excerpt. */
export const maxDocumentSize = 32 << 20;

/** Maximum length of a paste that is held as a string, whose UTF-8 cannot exceed `maxDocumentSize`. A longer one is a Blob. */
export const maxPastedStringLength = maxDocumentSize / 4;

/** A user-supplied text. A file keeps its original bytes until it is edited, so that Go decodes it as it was saved. */
export interface Source {
  data: string | Blob;
  /** The whole text, or undefined if an editor must read it from `data`. */
  text?: string;
  /** The source that the page rewrote into this one, which undo restores. */
  rewrittenFrom?: Source;
}

/** A file, or pasted text as parts to concatenate. */
export type SourceData = File | string[];

export const createTextSource = (text: string): Source => ({ data: text, text });

export async function createSource(data: string | Blob): Promise<Source> {
  if (getSize(data) > maxStringLength) return { data };
  if (typeof data === "string") return createTextSource(data);
  const text = await readText(data, maxStringLength + 1);
  return text.length > maxStringLength ? { data } : { data, text };
}

export const createBytesSource = async (bytes: Bytes): Promise<Source> => createSource(await createBlob([bytes]));

/** Returns a copy of a file's content, since a File becomes unreadable once it changes on disk. */
export function copyFile(file: File): Promise<Blob> {
  return new Response(file.stream()).blob().catch(() => {
    throw new LocalizedError((messages) => messages.input.unreadableFile(file.name));
  });
}

const pendingCopies = new WeakMap<Source, Promise<Blob>>();

/**
 * Replaces a source's File with a copy: of `content`, if the file has been read already. The source keeps its identity,
 * since its content is the same.
 */
export async function detachFile(source: Source, content?: Bytes): Promise<void> {
  if (!(source.data instanceof File)) return;
  const copy = content ? createBlob([content]) : (pendingCopies.get(source) ?? copyFile(source.data));
  pendingCopies.set(source, copy);
  source.data = await copy;
}

/** Returns a source's content as a Blob, which is created once for a string. */
export async function getBlob(source: Source): Promise<Blob> {
  if (typeof source.data !== "string") return source.data;
  const copy = pendingCopies.get(source) ?? createBlob([source.data]);
  pendingCopies.set(source, copy);
  return copy;
}

/** Returns a source's content for a call of the engine. A Blob is returned unread, for the worker to read. */
export async function readBytes({ data }: Source): Promise<Bytes | Blob> {
  return typeof data === "string" ? new TextEncoder().encode(data) : data;
}

/** Yields a file's text in parts. */
export async function* iterateText(blob: Blob, encoding = ""): AsyncGenerator<string> {
  const reader = (await streamText(blob, encoding)).getReader();
  try {
    for (let part = await reader.read(); !part.done; part = await reader.read()) yield part.value;
  } finally {
    reader.cancel().catch(() => {}); // rejects only if `read` has
  }
}

/** Returns the first `maxLength` code units of a text. */
export async function readText(data: string | Blob, maxLength = Number.POSITIVE_INFINITY, encoding = ""): Promise<string> {
  if (typeof data === "string") return data.slice(0, maxLength);
  let text = "";
  for await (const part of iterateText(data, encoding)) {
    text += part;
    if (text.length >= maxLength) break;
  }
  return text.slice(0, maxLength);
}

export const getSize = (data: string | Blob): number => (typeof data === "string" ? data.length : data.size);

export const isEmpty = ({ data }: Source): boolean => getSize(data) === 0;

/** Reports whether an editor holds only an excerpt of `source`. */
export const needsExcerpt = ({ data }: Source): boolean => getSize(data) > maxDocumentSize;
