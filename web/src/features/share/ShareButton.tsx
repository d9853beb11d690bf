import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { CopyButton } from "../../components/CopyButton.tsx";
import { Dialog } from "../../components/Dialog.tsx";
import { CanceledError } from "../../engine/engine.ts";
import { getErrorMessage, type Message } from "../../i18n/message.ts";
import { useMessages, useStore } from "../../store/context.ts";
import { downloadInput } from "../input/download.ts";
import "./share.css";

function LinkField({ link }: { link: string }): JSX.Element {
  const { navigation } = useStore();
  const messages = useMessages().share;
  return (
    <>
      <p>{messages.privacy}</p>
      {navigation.route.value.view === "solution" && <p>{messages.includesSourceCode}</p>}
      {link.startsWith("#") && <p>{messages.fragmentOnly}</p>}
      <div class="row">
        <input
          class="share-link"
          aria-label={messages.linkLabel}
          readOnly
          value={link}
          onFocus={(event) => event.currentTarget.select()}
        />
        <CopyButton label={messages.copyLink} data={link} />
      </div>
    </>
  );
}

export function ShareButton(): JSX.Element {
  const store = useStore();
  const messages = useMessages();
  const result = useSignal<{ link: string } | { error: Message } | null>(null);
  const handleClick = async (): Promise<void> => {
    try {
      result.value = { link: await store.share.createLink() };
    } catch (cause) {
      if (!(cause instanceof CanceledError)) result.value = { error: getErrorMessage(cause) };
    }
  };
  return (
    <>
      <button type="button" disabled={store.navigation.isAwaitingLink.value} onClick={handleClick}>
        {messages.share.title}
      </button>
      {result.value && (
        <Dialog title={messages.share.title} onClose={() => (result.value = null)}>
          {"link" in result.value ? (
            <LinkField link={result.value.link} />
          ) : (
            <>
              <p class="sentence-case">{result.value.error(messages)}</p>
              <button type="button" onClick={() => downloadInput(store)}>
                {messages.input.downloadInput}
              </button>
            </>
          )}
        </Dialog>
      )}
    </>
  );
}
