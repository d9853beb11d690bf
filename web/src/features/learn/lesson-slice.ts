import { computed, signal } from "@preact/signals";
import { getErrorMessage } from "../../i18n/message.ts";
import { createAsyncResource } from "../../store/signals.ts";
import type { Store } from "../../store/store.ts";
import { createTextSource } from "../../util/source.ts";
import { type Counterexample, loadLesson } from "./lesson.ts";

/** How much of a problem's lesson the user has revealed. */
interface ReadingProgress {
  hintCount: number;
  isEditorialShown: boolean;
  isSolutionShown: boolean;
}

const initialProgress: ReadingProgress = { hintCount: 0, isEditorialShown: false, isSolutionShown: false };

export function createLessonSlice({ i18n, notices, input, navigation, solution }: Store) {
  const progressByProblem = signal<Record<string, ReadingProgress>>({});
  const progress = computed(() => progressByProblem.value[input.mode.value] ?? initialProgress);
  const isActive = computed(() => navigation.route.value.view === "learn");
  const scrollOffsets = new Map<string, number>();

  const { latest } = createAsyncResource(
    computed(() => (isActive.value ? { problem: input.mode.value, language: i18n.language.value } : null)),
    ({ problem, language }) =>
      loadLesson(problem, language).then(
        (lesson) => ({ lesson, error: undefined }),
        (cause: unknown) => ({ lesson: undefined, error: getErrorMessage(cause) }),
      ),
    notices.showError,
  );
  /** The current problem's lesson or load error. It stays in the previous language until the next has loaded. */
  const loaded = computed(() => (latest.value?.key.problem === input.mode.value ? latest.value.value : null));

  function updateProgress(patch: Partial<ReadingProgress>): void {
    progressByProblem.value = { ...progressByProblem.value, [input.mode.value]: { ...progress.value, ...patch } };
  }

  /** Opens a new draft that compares the wrong output with the answers. The previous draft remains in Recent. */
  function openInPlayground({ input: text, wrongOutput }: Counterexample): void {
    input.replaceInput("generated", createTextSource(text));
    input.editOutput(createTextSource(wrongOutput));
    navigation.openView("playground");
  }

  return { loaded, progress, scrollOffsets, updateProgress, openInPlayground, openInJudge: solution.openSource };
}
