import { sleep } from "./async.ts";

export type Bytes = Uint8Array<ArrayBuffer>;

const chunkBytes = 4 << 20;
const chunkCodeUnits = 1 << 20;

function sliceChunk(part: string | Bytes, start: number): string | Bytes {
  if (typeof part !== "string") return part.subarray(start, start + chunkBytes);
  const end = start + chunkCodeUnits;
  const splitsSurrogatePair = (part.codePointAt(end - 1) ?? 0) > 0xffff;
  return part.slice(start, splitsSurrogatePair ? end + 1 : end);
}

/** The Blob constructor copies synchronously, so this copies large parts in chunks and yields between them. */
export async function createBlob(parts: (string | Bytes | Blob)[], type = ""): Promise<Blob> {
  const chunks: Blob[] = [];
  for (const part of parts) {
    if (part instanceof Blob) {
      chunks.push(part);
      continue;
    }
    for (let start = 0; start < part.length; ) {
      const chunk = sliceChunk(part, start);
      if (chunk.length < part.length) await sleep(0);
      chunks.push(new Blob([chunk]));
      start += chunk.length;
    }
  }
  return new Blob(chunks, { type });
}
