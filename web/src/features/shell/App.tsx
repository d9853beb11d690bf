import type { ComponentType, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useStore } from "../../store/context.ts";
import { BackgroundProgress } from "../background/BackgroundProgress.tsx";
import type { ViewName } from "../navigation/route.ts";
import { NoticeBanner } from "../notices/NoticeBanner.tsx";
import { StorageWarning } from "../recent/StorageWarning.tsx";
import { Footer } from "./Footer.tsx";
import { addGlobalListeners } from "./global-events.ts";
import { Header } from "./Header.tsx";
import { createLazyView } from "./LazyView.tsx";
import { PlaygroundView } from "./PlaygroundView.tsx";
import "./shell.css";

const views: Record<ViewName, ComponentType> = {
  playground: PlaygroundView,
  solution: createLazyView(async () => (await import("../solution/SolutionView.tsx")).SolutionView),
  learn: createLazyView(async () => (await import("../learn/LearnView.tsx")).LearnView),
};

export function App(): JSX.Element {
  const store = useStore();
  const View = views[store.navigation.route.value.view];
  useLayoutEffect(() => addGlobalListeners(store), [store]);
  return (
    <>
      <Header />
      <div class="notices" aria-live="polite">
        <StorageWarning />
        <NoticeBanner />
        <BackgroundProgress isFloating />
      </div>
      {store.navigation.isAwaitingLink.value ? <main /> : <View />}
      <Footer />
    </>
  );
}
