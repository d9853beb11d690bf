/** Settles like `promise`, unless `signal` aborts first: then it calls `onAbort`, and rejects with the signal's reason. */
export function rejectOnAbort<T>(promise: Promise<T>, signal: AbortSignal | undefined, onAbort: () => void): Promise<T> {
  if (!signal) return promise;
  return new Promise((resolve, reject) => {
    const abort = (): void => {
      reject(signal.reason);
      onAbort();
    };
    signal.addEventListener("abort", abort);
    promise.then(resolve, reject).then(() => signal.removeEventListener("abort", abort));
    if (signal.aborted) abort();
  });
}
