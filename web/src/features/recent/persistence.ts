import { effect, untracked } from "@preact/signals";
import type { Store } from "../../store/store.ts";

/** Saves the draft after every change, and asks for confirmation before unloading with unsaved work. */
export function subscribeStorage({ input, run, explanation, navigation, recent }: Store): void {
  input.draft.subscribe(recent.saveDraft);
  input.erasedText.subscribe((erased) => erased && recent.archiveText(erased.draft, erased.field));
  effect(() => {
    const selection = explanation.selection.value;
    if (run.solved.value) untracked(() => recent.saveViewState(selection, navigation.route.value.view));
  });
  addEventListener("beforeunload", (event) => {
    if (recent.hasUnsavedWork()) event.preventDefault();
  });
  addEventListener("pagehide", recent.withdrawOpenRecords);
  addEventListener("pageshow", recent.publishState);
}
