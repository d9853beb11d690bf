import { effect } from "@preact/signals";
import type { Store } from "../store/store.ts";
import type { Language } from "./slice.ts";

const storageKey = "chokepoint-language";
const languageTags: Record<Language, string> = { en: "en", zh: "zh-CN" };

/** Returns the user's saved choice, else the first of the browser's languages that the page has, else English. */
function loadPreferredLanguage(): Language {
  let saved = "";
  try {
    saved = localStorage.getItem(storageKey) ?? "";
  } catch {
    // Storage is forbidden, so there is no saved choice.
  }
  const languages = [saved, ...navigator.languages].map((tag) => tag.split("-")[0]);
  return languages.find((language) => language === "en" || language === "zh") ?? "en";
}

export function savePreferredLanguage(language: Language): void {
  try {
    localStorage.setItem(storageKey, language);
  } catch {
    // Storage is forbidden, so the choice lasts until the page closes.
  }
}

/** Loads the preferred language, and keeps the document's `lang` attribute equal to the store's. */
export async function subscribeLanguage({ i18n, notices }: Store): Promise<void> {
  await i18n.setLanguage(loadPreferredLanguage()).catch(notices.showError);
  effect(() => {
    document.documentElement.lang = languageTags[i18n.language.value];
  });
}
