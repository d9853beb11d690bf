import { CanceledError } from "../../engine/engine.ts";
import { getErrorMessage, LocalizedError, type Message } from "../../i18n/message.ts";
import type { Store } from "../../store/store.ts";
import { createBytesSource, createTextSource, readBytes, readText } from "../../util/source.ts";
import { createDraft, type Draft, inheritSourceCode, patchSnapshot } from "../input/draft.ts";
import { pickOptions } from "../input/options.ts";
import { defaultRoute, findViewName, type ViewName } from "../navigation/route.ts";
import type { Destination } from "../navigation/slice.ts";

type Dependencies = Pick<Store, "notices" | "background" | "input" | "run" | "explanation" | "recent" | "navigation">;

export function createShareSlice({ notices, background, input, run, explanation, recent, navigation }: Dependencies) {
  let returnDestination: Destination | undefined;
  let isLeavingInvalidLink = false;

  async function decodeLink(fragment: string): Promise<{ draft: Draft; view: ViewName }> {
    const { value, bytes } = await background.runTask((messages) => messages.share.openingLink, "decodeLink", { link: fragment });
    const { mode, isVersion1, selection } = value;
    const draft = createDraft("link", mode, await createBytesSource(bytes), {
      queries: createTextSource(value.queries),
      options: pickOptions(value.options),
      initialSelection: { ...selection, vertices: selection.vertices ?? [] },
      isVersion1,
    });
    draft.link = { fragment, isDecoded: true };
    draft.sourceCode = createTextSource(value.sourceCode);
    return {
      draft: value.sourceCode ? draft : inheritSourceCode(draft, await recent.restoreDraft(mode)),
      view: findViewName(value.view),
    };
  }

  /** A link that the module could not be loaded for stays in the address. An invalid one gives way to `fallback`. */
  async function reportFailure(cause: unknown, retry: () => void, fallback: Destination): Promise<void> {
    const isCanceled = cause instanceof CanceledError;
    if (isCanceled || cause instanceof LocalizedError) {
      const message: Message = isCanceled ? (messages) => messages.share.openingCanceled : getErrorMessage(cause);
      notices.showNotice({ message, isError: !isCanceled, action: { label: (messages) => messages.run.retry, onClick: retry } });
      return;
    }
    isLeavingInvalidLink = true;
    await navigation.openRoute(fallback);
    isLeavingInvalidLink = false;
    notices.showError(cause);
  }

  /** Opens a link or its fragment. `view` and `returnTo` are those of its history entry, if it has one. Never rejects. */
  async function openLink(link: string, entry: { view?: ViewName; returnTo?: Destination } = {}): Promise<void> {
    const fragment = new URL(link.slice(link.indexOf("#v")).trim(), location.href).hash;
    const isLatest = navigation.beginNavigation();
    const previous = input.draft.value.origin === "link" ? undefined : navigation.getDestination();
    const placeholder = createDraft("link", input.mode.value, createTextSource(""));
    placeholder.link = { fragment, isDecoded: false };
    input.openDraft(placeholder);
    const isAwaited = (): boolean => isLatest() && input.draft.value === placeholder;
    try {
      const [{ draft, view }, returnTo] = await Promise.all([decodeLink(fragment), entry.returnTo ?? navigation.findOwnInput()]);
      if (!isAwaited()) return;
      const destination = returnTo ?? { ...defaultRoute, mode: draft.snapshot.mode };
      returnDestination = { ...destination, slot: destination.slot ?? recent.getActiveSlot(destination.mode) };
      const onClick = notices.withErrorNotice(navigation.openRoute.bind(null, returnDestination, false));
      navigation.showDraft(draft, entry.view ?? view);
      notices.showNotice({
        message: (messages) => messages.share.openedFromLink,
        action: { label: (messages) => messages.share.backToUserInput, onClick },
      });
    } catch (cause) {
      if (isAwaited()) await reportFailure(cause, () => void openLink(link, entry), previous ?? defaultRoute);
    }
  }

  /** Returns a link to what the page shows. Text that it hides is never shared. */
  async function createLink(): Promise<string> {
    await run.waitUntilSettled();
    const patch = run.graphInfo.value ? {} : { queries: createTextSource(""), options: { root: "" } };
    const snapshot = patchSnapshot(input.snapshot.value, patch);
    const { view } = navigation.route.value;
    const content = {
      mode: snapshot.mode,
      view: view === defaultRoute.view ? "" : view,
      options: snapshot.options,
      selection: explanation.selection.value,
      isVersion1: Boolean(snapshot.isVersion1),
      queries: await readText(snapshot.queries.data),
      sourceCode: view === "solution" ? await readText(input.sourceCode.value.data) : "",
    };
    const request = { pageUrl: location.href, content };
    const bytes = await readBytes(snapshot.input);
    return (await background.runTask((messages) => messages.share.creatingLink, "encodeLink", request, bytes)).value;
  }

  return {
    openLink,
    createLink,
    getReturnDestination: (): Destination | undefined => returnDestination,
    isLeavingInvalidLink: (): boolean => isLeavingInvalidLink,
  };
}
