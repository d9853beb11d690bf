import { computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";

/** Narrows a slice's signal, so that other modules change it only through actions. */
export const asReadonly = <T>(state: ReadonlySignal<T>): ReadonlySignal<T> => state;

export interface AsyncResource<Key, Value> {
  /** The most recently loaded value, which may belong to a previous key. */
  latest: ReadonlySignal<{ key: Key; value: Value } | null>;
  /** The value for the current key, or null until it has loaded. */
  current: ReadonlySignal<Value | null>;
}

/** Calls `load` for each non-null `key`, one call at a time. Keys superseded during a call are skipped. */
export function createAsyncResource<Key, Value>(
  key: ReadonlySignal<Key | null>,
  load: (key: Key) => Promise<Value>,
  onError: (cause: unknown) => void,
): AsyncResource<Key, Value> {
  const latest = signal<{ key: Key; value: Value } | null>(null);
  let isLoading = false;

  async function loadCurrentKey(): Promise<void> {
    const requestedKey = key.peek();
    if (isLoading || requestedKey === null) return;
    isLoading = true;
    try {
      latest.value = { key: requestedKey, value: await load(requestedKey) };
    } catch (cause) {
      if (key.peek() === requestedKey) onError(cause);
    }
    isLoading = false;
    if (key.peek() !== requestedKey) void loadCurrentKey();
  }

  effect(() => {
    if (key.value !== null) void untracked(loadCurrentKey);
  });
  return { latest, current: computed(() => (latest.value && latest.value.key === key.value ? latest.value.value : null)) };
}
