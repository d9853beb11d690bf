import type { JSX } from "preact";
import { useStore } from "../store/context.ts";
import { savePreferredLanguage } from "./preference.ts";

/** Switches between the two languages. Its label is the other language's own name, so it is in no catalog. */
export function LanguageButton(): JSX.Element {
  const { i18n, notices } = useStore();
  const other = i18n.language.value === "en" ? "zh" : "en";
  const switchLanguage = (): void => {
    savePreferredLanguage(other);
    i18n.setLanguage(other).catch(notices.showError);
  };
  return (
    <button type="button" lang={other} onClick={switchLanguage}>
      {other === "zh" ? "中文" : "English"}
    </button>
  );
}
