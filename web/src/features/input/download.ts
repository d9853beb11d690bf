import type { Store } from "../../store/store.ts";
import { getSize } from "../../util/source.ts";
import { downloadFile } from "../../util/transfer.ts";

/** Downloads the input and, for a labeled graph, its queries. */
export function downloadInput(store: Pick<Store, "notices" | "input" | "run" | "import">): void {
  const { mode, queries, options } = store.input.snapshot.value;
  void store.notices.withErrorNotice(async () =>
    downloadFile(options.fileName || `${mode}.in`, await store.import.encodeInput()),
  )();
  if (store.run.graphInfo.value && getSize(queries.data) > 0) void downloadFile("queries.txt", queries.data);
}
