import type { Asset } from "virtual:toolchain-assets";
import { createStore, delMany, get, keys, set, type UseStore } from "idb-keyval";
import { LocalizedError } from "../i18n/message.ts";

// IndexedDB, unlike Cache Storage, exists on plain http. Where it is unavailable or full, each visit downloads again.
const useCache: UseStore = (mode, callback) =>
  Promise.resolve().then(() => createStore("chokepoint-toolchain", "files")(mode, callback));

const getFileName = ({ url }: Asset): string => url.slice(url.lastIndexOf("/") + 1);
const listCachedNames = (): Promise<string[]> => keys<string>(useCache).catch(() => []);
const decompress = (blob: Blob): Promise<ArrayBuffer> =>
  new Response(blob.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();

export async function areCached(assets: Asset[]): Promise<boolean> {
  const names = await listCachedNames();
  return assets.every((asset) => names.includes(getFileName(asset)));
}

/** Deletes the files of other releases. */
export async function evictOthers(assets: Asset[]): Promise<void> {
  const staleNames = (await listCachedNames()).filter((name) => !assets.map(getFileName).includes(name));
  await delMany(staleNames, useCache).catch(() => {});
}

/** Returns the decompressed content. Only a file whose gzip checksum matches is cached. */
export async function loadAsset(asset: Asset, onBytes: (byteCount: number) => void, signal: AbortSignal): Promise<ArrayBuffer> {
  const fileName = getFileName(asset);
  const cached = await get<Blob>(fileName, useCache)
    .then((blob) => blob && decompress(blob))
    .catch(() => undefined);
  if (cached) {
    onBytes(asset.byteCount);
    return cached;
  }

  const throwDownloadError = (): never => {
    signal.throwIfAborted();
    throw new LocalizedError((messages) => messages.engine.downloadFailed(fileName));
  };
  // The HTTP cache would hold a second copy, and could answer a retry with the same damaged file.
  const response = await fetch(asset.url, { signal, cache: "no-store" }).catch(throwDownloadError);
  if (!response.ok) throw new LocalizedError((messages) => messages.engine.httpError(fileName, response.status));
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      onBytes(chunk.length);
      controller.enqueue(chunk);
    },
  });
  const blob = await new Response(response.body?.pipeThrough(counter)).blob().catch(throwDownloadError);
  const content = await decompress(blob).catch(throwDownloadError);
  await set(fileName, blob, useCache).catch(() => {});
  return content;
}
