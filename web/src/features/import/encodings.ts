import { readText } from "../../util/source.ts";

/** WHATWG labels, which Go and the browser decode alike. */
export const offeredEncodings = ["gb18030", "windows-1252"];
export const selectableEncodings = [...offeredEncodings, "big5", "shift_jis", "euc-kr", "windows-1251", "utf-16le"];

const maxSearchedBytes = 1 << 20;
const maxPreviewLength = 60;

/** Returns the first line of `file` that is not UTF-8, as it reads in each of `offeredEncodings`. */
export async function readPreviews(file: Blob): Promise<string[]> {
  const readLines = async (encoding: string): Promise<string[]> =>
    (await readText(file.slice(0, maxSearchedBytes), maxSearchedBytes, encoding)).split(/[\r\n]/);
  const lineIndex = (await readLines("")).findIndex((line) => line.includes("\ufffd"));
  return Promise.all(
    offeredEncodings.map(async (encoding) => {
      const line = (await readLines(encoding))[lineIndex] ?? "";
      const start = Math.max(0, line.search(/\P{ASCII}/u) - maxPreviewLength / 3);
      return line.slice(start, start + maxPreviewLength).trim();
    }),
  );
}
