// Web Storage throws if it is forbidden or full. What the page keeps there is optional, so these functions do not.

type StorageName = "localStorage" | "sessionStorage";

export function readStoredValue<T>(storage: StorageName, key: string): T | undefined {
  try {
    return JSON.parse(window[storage].getItem(key) ?? "");
  } catch {
    return undefined;
  }
}

/** Stores `value` as JSON, or removes the key if `value` is undefined. */
export function writeStoredValue(storage: StorageName, key: string, value: unknown): void {
  try {
    if (value === undefined) window[storage].removeItem(key);
    else window[storage].setItem(key, JSON.stringify(value));
  } catch {}
}

export function listStoredKeys(storage: StorageName, prefix: string): string[] {
  try {
    return Object.keys(window[storage]).filter((key) => key.startsWith(prefix));
  } catch {
    return [];
  }
}
