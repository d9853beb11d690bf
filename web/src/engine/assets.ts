import { LocalizedError } from "../i18n/message.ts";
import { memoizeAsync } from "../util/async.ts";

/** Reports whether the page is chokepoint.html, which embeds its assets. */
export const isSingleFile = (): boolean => import.meta.env.MODE === "offline";

/** Returns the content of one of the site's files, from its embedded copy if there is one. */
export async function fetchAsset(url: string): Promise<ArrayBuffer> {
  const fileName = url.slice(url.lastIndexOf("/") + 1);
  const embedded = document.querySelector(`[data-asset="${fileName}"]`);
  const response = await fetch(embedded ? `data:application/gzip;base64,${embedded.textContent}` : url).catch(() => {
    throw new LocalizedError((messages) => messages.engine.downloadFailed(fileName));
  });
  if (!response.ok) throw new LocalizedError((messages) => messages.engine.httpError(fileName, response.status));
  return (embedded ? new Response(response.body?.pipeThrough(new DecompressionStream("gzip"))) : response).arrayBuffer();
}

/** Returns a loader of a blob URL. A worker started from one restarts offline, and inherits the Content-Security-Policy. */
export const createWorkerScriptLoader = (url: string): (() => Promise<string>) =>
  memoizeAsync(async () => URL.createObjectURL(new Blob([await fetchAsset(url)], { type: "text/javascript" })));
