import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useMessages, useStore } from "../../store/context.ts";
import { offeredEncodings, readPreviews } from "./encodings.ts";

/** Offers the likely encodings of a file that is not UTF-8, each with a preview. */
export function EncodingOffer(): JSX.Element {
  const { input, import: importer } = useStore();
  const messages = useMessages().import;
  const { data } = input.source.value;
  const [previews, setPreviews] = useState<{ data: Blob; lines: string[] }>();
  useEffect(() => {
    // The run reports a file that cannot be read.
    if (data instanceof Blob)
      readPreviews(data).then(
        (lines) => setPreviews({ data, lines }),
        () => {},
      );
  }, [data]);
  return (
    <div class="encoding-offer">
      <p>{messages.selectEncoding(importer.encoding.value || "UTF-8")}</p>
      {offeredEncodings.map((encoding, index) => (
        <button key={encoding} type="button" onClick={() => importer.setImportOptions({ encoding })}>
          {messages.readAs(encoding)} <samp>{previews?.data === data && previews.lines[index]}</samp>
        </button>
      ))}
    </div>
  );
}
