import { createAnswersSlice } from "../features/answers/slice.ts";
import { createBackgroundSlice } from "../features/background/slice.ts";
import { createCompareSlice } from "../features/compare/slice.ts";
import { createDiagramSlice } from "../features/diagram/slice.ts";
import { createExplanationSlice } from "../features/explanation/slice.ts";
import { createGenerateSlice } from "../features/generate/slice.ts";
import { createImportSlice } from "../features/import/slice.ts";
import { createInputSlice } from "../features/input/slice.ts";
import { createNavigationSlice } from "../features/navigation/slice.ts";
import { createNoticesSlice } from "../features/notices/slice.ts";
import { createRecentSlice } from "../features/recent/slice.ts";
import { createRunSlice } from "../features/run/slice.ts";
import { createShareSlice } from "../features/share/slice.ts";
import { createSolutionSlice } from "../features/solution/slice.ts";
import { createI18nSlice } from "../i18n/slice.ts";

/** All state of the page. A slice exposes read-only signals, and the actions that change them. */
export interface Store {
  i18n: ReturnType<typeof createI18nSlice>;
  notices: ReturnType<typeof createNoticesSlice>;
  background: ReturnType<typeof createBackgroundSlice>;
  input: ReturnType<typeof createInputSlice>;
  run: ReturnType<typeof createRunSlice>;
  import: ReturnType<typeof createImportSlice>;
  compare: ReturnType<typeof createCompareSlice>;
  answers: ReturnType<typeof createAnswersSlice>;
  explanation: ReturnType<typeof createExplanationSlice>;
  diagram: ReturnType<typeof createDiagramSlice>;
  generate: ReturnType<typeof createGenerateSlice>;
  recent: ReturnType<typeof createRecentSlice>;
  navigation: ReturnType<typeof createNavigationSlice>;
  share: ReturnType<typeof createShareSlice>;
  solution: ReturnType<typeof createSolutionSlice>;
}

/** Creates the slices in dependency order: each may use only those created before it. */
export function createStore(): Store {
  const store = {} as Store;
  store.i18n = createI18nSlice();
  store.notices = createNoticesSlice();
  store.background = createBackgroundSlice();
  store.input = createInputSlice(store);
  store.run = createRunSlice(store);
  store.import = createImportSlice(store);
  store.compare = createCompareSlice(store);
  store.answers = createAnswersSlice(store);
  store.explanation = createExplanationSlice(store);
  store.diagram = createDiagramSlice(store);
  store.generate = createGenerateSlice(store);
  store.recent = createRecentSlice(store);
  store.navigation = createNavigationSlice(store);
  store.share = createShareSlice(store);
  store.solution = createSolutionSlice(store);
  return store;
}
