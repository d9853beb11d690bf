import { effect, type ReadonlySignal, untracked } from "@preact/signals";
import { cloneElement, type JSX, render, type VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { StoreContext, useStore } from "../store/context.ts";
import { waitForPaint } from "../util/async.ts";

let pendingPaint: Promise<void> | undefined;

/** Waits until what a PriorityRoot has last rendered is painted. */
export const waitForPriorityPaint = (): Promise<void> | undefined => pendingPaint;

interface Props {
  class: string;
  /** A change to a value other than null renders the child synchronously. */
  trigger: ReadonlySignal<unknown>;
  /** An element with constant props. */
  children: VNode;
}

/** Renders its child in a separate root, which can be updated ahead of Preact's one render queue. */
export function PriorityRoot({ class: className, trigger, children }: Props): JSX.Element {
  const store = useStore();
  const container = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const root = container.current as HTMLElement;
    const renderChild = (): void =>
      render(<StoreContext.Provider value={store}>{cloneElement(children)}</StoreContext.Provider>, root);
    let isMounted = false;
    const dispose = effect(() => {
      if (trigger.value === null && isMounted) return;
      untracked(renderChild);
      if (isMounted) pendingPaint = waitForPaint();
      isMounted = true;
    });
    return () => {
      dispose();
      render(null, root);
    };
  }, []);
  return <div class={className} ref={container} />;
}
