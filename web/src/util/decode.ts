/** Decodes a file for display and editing. An empty `encoding` means UTF-8, unless a byte-order mark says UTF-16. */
export async function streamText(blob: Blob, encoding = "", options?: TextDecoderOptions): Promise<ReadableStream<string>> {
  const mark = new Uint8Array(await blob.slice(0, 2).arrayBuffer()).join();
  const label = encoding || { "255,254": "utf-16le", "254,255": "utf-16be" }[mark];
  return blob.stream().pipeThrough(new TextDecoderStream(label, options));
}

/** Reports whether every byte of a file is valid in `encoding`, so that decoding it loses nothing. */
export async function isDecodable(blob: Blob, encoding: string): Promise<boolean> {
  try {
    await (await streamText(blob, encoding, { fatal: true })).pipeTo(new WritableStream());
    return true;
  } catch {
    return false;
  }
}

export async function isGzip(blob: Blob): Promise<boolean> {
  const mark = await blob
    .slice(0, 2)
    .arrayBuffer()
    .catch(() => new ArrayBuffer(0)); // a later read reports the failure
  return new Uint8Array(mark).join() === "31,139";
}
