import { useSignal } from "@preact/signals";
import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

/** Returns the content height of an element that is mounted as long as the calling component is. */
export function useHeight(elementRef: RefObject<HTMLElement | null>): number {
  const height = useSignal(0);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => (height.value = entry?.contentRect.height ?? 0));
    observer.observe(elementRef.current as HTMLElement);
    return () => observer.disconnect();
  }, []);
  return height.value;
}
