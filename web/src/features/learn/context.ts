import { untracked } from "@preact/signals";
import { useStore } from "../../store/context.ts";
import type { Store } from "../../store/store.ts";
import { createLessonSlice } from "./lesson-slice.ts";
import { createPlayerSlice } from "./player-slice.ts";

interface LearnSlices {
  lesson: ReturnType<typeof createLessonSlice>;
  player: ReturnType<typeof createPlayerSlice>;
}

const slicesByStore = new WeakMap<Store, LearnSlices>();

/** Returns the view's slices. They are created on first use, so that the first load does not include them. */
export function useLearn(): LearnSlices {
  const store = useStore();
  const slices =
    slicesByStore.get(store) ?? untracked(() => ({ lesson: createLessonSlice(store), player: createPlayerSlice(store) }));
  slicesByStore.set(store, slices);
  return slices;
}
