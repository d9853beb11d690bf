import { signal } from "@preact/signals";
import type { ComponentType, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useMessages } from "../../store/context.ts";

/** Returns a component that calls `importView` when it is first shown, and offers a retry if that fails. */
export function createLazyView(importView: () => Promise<ComponentType>): ComponentType {
  const loadedView = signal<ComponentType | null>(null);
  const failureCount = signal(0);

  async function loadView(): Promise<void> {
    try {
      loadedView.value = await importView();
    } catch {
      failureCount.value++;
    }
  }

  return function LazyView(): JSX.Element {
    const messages = useMessages().shell;
    useLayoutEffect(() => void loadView(), []);
    const View = loadedView.value;
    if (View) return <View />;
    if (failureCount.value === 0) return <main class="empty-state muted">{messages.loadingView}</main>;
    return (
      <main class="empty-state">
        <p role="alert">{messages.viewLoadFailed}</p>
        <button type="button" onClick={loadView}>
          {messages.retry}
        </button>
        {/* A browser may cache a failed import, and a new deployment renames the chunks. */}
        {failureCount.value > 1 && (
          <button type="button" onClick={() => location.reload()}>
            {messages.reloadPage}
          </button>
        )}
      </main>
    );
  };
}
