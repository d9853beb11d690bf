import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { Dialog } from "../../components/Dialog.tsx";
import { InlineMarkup } from "../../components/InlineMarkup.tsx";
import { findMode } from "../../engine/catalog.ts";
import { LanguageButton } from "../../i18n/LanguageButton.tsx";
import { useMessages, useStore } from "../../store/context.ts";
import { ModeTabs } from "../navigation/ModeTabs.tsx";
import { ViewTabs } from "../navigation/ViewTabs.tsx";
import { ShareButton } from "../share/ShareButton.tsx";
import { ManualLink } from "./ManualLink.tsx";

export function Header(): JSX.Element {
  const { input } = useStore();
  const { shell: messages, catalog } = useMessages();
  const isStatementOpen = useSignal(false);
  const mode = findMode(input.mode.value, catalog);
  return (
    <header>
      <h1>{messages.appName}</h1>
      <ModeTabs />
      <ViewTabs />
      <p class="tagline">{mode?.tagline}</p>
      <div class="header-actions">
        <button type="button" onClick={() => (isStatementOpen.value = true)}>
          {messages.statement}
        </button>
        <ManualLink chapter={messages.manualChapter} label={messages.manual} />
        <ShareButton />
        <LanguageButton />
      </div>
      {isStatementOpen.value && mode && (
        <Dialog title={mode.tagline} onClose={() => (isStatementOpen.value = false)}>
          {mode.statement.map((paragraph) => (
            <p key={paragraph}>
              <InlineMarkup text={paragraph} />
            </p>
          ))}
        </Dialog>
      )}
    </header>
  );
}
