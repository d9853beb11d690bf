import type { JSX } from "preact";
import type { VertexList } from "../../../generated/protocol.ts";
import { CopyButton } from "../../components/CopyButton.tsx";
import { Dialog } from "../../components/Dialog.tsx";
import { useMessages } from "../../store/context.ts";
import { downloadFile } from "../../util/transfer.ts";

/** A browser takes about a second to lay out 100,000 lines. */
const maxDisplayedNames = 20_000;

/** The whole of each set and path that the explanation abbreviates. */
export function VertexListsDialog({ lists, onClose }: { lists: VertexList[]; onClose: () => void }): JSX.Element {
  const messages = useMessages().explanation;
  return (
    <Dialog title={messages.listsTitle} onClose={onClose}>
      {lists.map(({ abbreviation, count, names }, i) => (
        <div key={i} class="vertex-list">
          <p>{abbreviation}</p>
          <textarea readOnly aria-label={abbreviation} value={names.split("\n", Math.min(count, maxDisplayedNames)).join("\n")} />
          <div class="row">
            <span class="muted">
              {count > maxDisplayedNames ? messages.truncatedList(maxDisplayedNames, count) : messages.listLength(count)}
            </span>
            <CopyButton label={messages.copyList} data={names} />
            <button type="button" onClick={() => downloadFile("vertices.txt", names)}>
              {messages.downloadList}
            </button>
          </div>
        </div>
      ))}
    </Dialog>
  );
}
