import "./components/base.css";
import "./components/controls.css";
import { options, render } from "preact";
import { waitForPriorityPaint } from "./components/PriorityRoot.tsx";
import { subscribeHistory } from "./features/navigation/history.ts";
import { subscribeStorage } from "./features/recent/persistence.ts";
import { subscribeCrashGuard } from "./features/run/crash-guard.ts";
import { App } from "./features/shell/App.tsx";
import { subscribeLanguage } from "./i18n/preference.ts";
import { StoreContext } from "./store/context.ts";
import { createStore } from "./store/store.ts";

async function startApp(root: HTMLElement): Promise<void> {
  const store = createStore();
  await subscribeLanguage(store);
  await subscribeHistory(store);
  store.run.enableAutoRun(subscribeCrashGuard(store));
  subscribeStorage(store);
  // No frame competes with a short run for the CPU, and its answers are painted before the rest is rendered.
  options.debounceRendering = (flush) => void store.run.waitForShortRun().then(waitForPriorityPaint).then(flush);
  root.replaceChildren();
  render(
    <StoreContext.Provider value={store}>
      <App />
    </StoreContext.Provider>,
    root,
  );
}

void startApp(document.getElementById("app") as HTMLElement);
