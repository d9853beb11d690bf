export const sleep = (milliseconds: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Caches the promise that `load` returns. A rejection clears the cache, so that the next call retries. */
export function memoizeAsync<T>(load: () => Promise<T>): () => Promise<T> {
  let cached: Promise<T> | undefined;
  return () => {
    cached ??= load().catch((cause: unknown) => {
      cached = undefined;
      throw cause;
    });
    return cached;
  };
}

/** Waits for `promise`, for at most `timeoutMs`. */
export const waitAtMost = (promise: Promise<unknown>, timeoutMs: number): Promise<unknown> =>
  Promise.race([promise, sleep(timeoutMs)]);

/** A hidden tab paints no frames. */
const paintTimeoutMs = 100;

/** Waits until the next frame has been painted. */
export async function waitForPaint(): Promise<void> {
  await waitAtMost(new Promise(requestAnimationFrame), paintTimeoutMs);
  await sleep(0);
}
