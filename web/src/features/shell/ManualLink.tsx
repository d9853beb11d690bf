import type { JSX } from "preact";
import { fetchAsset, isSingleFile } from "../../engine/assets.ts";
import { useStore } from "../../store/context.ts";
import { memoizeAsync } from "../../util/async.ts";

const manualFileName = "manual.html";

const createEmbeddedManualUrl = memoizeAsync(async () =>
  URL.createObjectURL(new Blob([await fetchAsset(manualFileName)], { type: "text/html" })),
);

/** Opens the manual in a new tab, at `chapter`: the name of a file in docs/, without its extension. */
export function ManualLink({ chapter, label }: { chapter: string; label: string }): JSX.Element {
  const { notices } = useStore();
  const openEmbeddedManual = notices.withErrorNotice(async (event: Event) => {
    event.preventDefault();
    open(`${await createEmbeddedManualUrl()}#${chapter}`);
  });
  return (
    <a
      href={`${manualFileName}#${chapter}`}
      target="_blank"
      rel="noopener"
      onClick={isSingleFile() ? openEmbeddedManual : undefined}
    >
      {label}
    </a>
  );
}
