import type { JSX } from "preact";
import { fetchAsset, isSingleFile } from "../../engine/assets.ts";
import { useMessages, useStore } from "../../store/context.ts";
import { downloadFile } from "../../util/transfer.ts";
import { ManualLink } from "./ManualLink.tsx";

async function downloadLicenses(): Promise<void> {
  await downloadFile("notices.txt", new Uint8Array(await fetchAsset("notices.txt")));
}

export function Footer(): JSX.Element {
  const { notices } = useStore();
  const messages = useMessages().shell;
  return (
    <footer>
      <span>{messages.privacy}</span>
      <ManualLink chapter="command-line" label={messages.commandLine} />
      {!isSingleFile() && (
        <a href="chokepoint.html" download="chokepoint.html">
          {messages.downloadOffline}
        </a>
      )}
      <button type="button" class="link-button" onClick={notices.withErrorNotice(downloadLicenses)}>
        {messages.licenses}
      </button>
    </footer>
  );
}
