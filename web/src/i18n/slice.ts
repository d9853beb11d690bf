import { computed, signal } from "@preact/signals";
import { type GoLocaleLoader, setGoLocaleLoader } from "../engine/locale.ts";
import { en, type Messages } from "./en.ts";

export type Language = "en" | "zh";

const catalogLoaders: Record<Language, () => Promise<{ messages: Messages; loadGoLocale?: GoLocaleLoader }>> = {
  en: async () => ({ messages: en }),
  zh: () => import("./zh.ts"),
};

export function createI18nSlice() {
  const locale = signal<{ language: Language; messages: Messages }>({ language: "en", messages: en });
  let requestedLanguage: Language = "en";

  async function setLanguage(language: Language): Promise<void> {
    requestedLanguage = language;
    const { messages, loadGoLocale } = await catalogLoaders[language]();
    if (requestedLanguage !== language) return;
    setGoLocaleLoader(loadGoLocale);
    locale.value = { language, messages };
  }

  return { language: computed(() => locale.value.language), messages: computed(() => locale.value.messages), setLanguage };
}
