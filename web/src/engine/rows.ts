import type { Bytes } from "../util/blob.ts";

/** One line of the answer list: a query and its answer. */
export interface Row {
  /** From 1. */
  number: number;
  query: string;
  answer: string;
  /** The value in the compared output. */
  actual: string;
  isMismatch: boolean;
}

const fieldCount = 5;

/** Decodes the result of `encodeRows` in wasm/playground/exports/rows.go. */
export function decodeRows(bytes: Bytes): Row[] {
  const fields = new TextDecoder().decode(bytes).split("\0");
  return Array.from({ length: Math.floor(fields.length / fieldCount) }, (_, index) => {
    const [number, query = "", answer = "", actual = "", isMismatch] = fields.slice(index * fieldCount, (index + 1) * fieldCount);
    return { number: Number(number), query, answer, actual, isMismatch: isMismatch === "true" };
  });
}
