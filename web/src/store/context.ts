import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Messages } from "../i18n/en.ts";
import type { Store } from "./store.ts";

export const StoreContext = createContext<Store | null>(null);

export function useStore(): Store {
  const store = useContext(StoreContext);
  if (!store) throw new Error("useStore called outside StoreContext.Provider");
  return store;
}

/** Returns the message catalog, and re-renders the calling component when the language changes. */
export const useMessages = (): Messages => useStore().i18n.messages.value;
