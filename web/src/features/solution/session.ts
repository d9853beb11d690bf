import { batch, computed, signal } from "@preact/signals";
import { isSingleFile } from "../../engine/assets.ts";
import { Engine } from "../../engine/engine.ts";
import { getErrorMessage } from "../../i18n/message.ts";
import { useStore } from "../../store/context.ts";
import { asReadonly } from "../../store/signals.ts";
import type { Store } from "../../store/store.ts";
import { isToolchainCached, loadToolchain } from "../../toolchain/index.ts";
import { createBytesSource, createTextSource, readText } from "../../util/source.ts";
import { readStoredValue, writeStoredValue } from "../../util/web-storage.ts";
import { createBuildCache } from "./builds.ts";
import type { RevealRequest } from "./code-editor.ts";
import type { RunReport } from "./host.ts";
import { createSourceCode } from "./source-code.ts";
import { type Execution, type Limits, listAnnotations, type Submission, type SubmissionKind } from "./submission.ts";
import { submitProgram } from "./submit.ts";
import { createTestInputs } from "./test-inputs.ts";

const defaultLimits: Limits = { timeSeconds: 2, memoryMiB: 512 };
const limitsKey = "chokepoint-judge-limits-1";

/** The state of the judge's view. One submission runs at a time, and each problem keeps its latest. */
function createJudgeSession(store: Store) {
  const { input, navigation, notices } = store;
  const sourceCode = createSourceCode(store);
  const testInputs = createTestInputs(store);
  const builds = createBuildCache();
  const limits = signal({ ...defaultLimits, ...readStoredValue<Limits>("localStorage", limitsKey) });
  const isDownloadNeeded = signal(false);
  const revealRequest = signal<RevealRequest | null>(null);
  const submissions = signal<Record<string, Submission>>({});
  /** By mode, the latest submission that ran the test set. A "run" leaves its grid on screen. */
  const gradings = signal<Record<string, Submission>>({});
  let engine: Engine | undefined;
  let cancelActive: (() => void) | undefined;
  let cancelPrecompile: (() => void) | undefined;

  const submission = computed(() => submissions.value[input.mode.value]);
  const isSourceChanged = (candidate: Submission): boolean => candidate.sourceCode.data !== sourceCode.current.value.data;
  const isStale = (candidate: Submission): boolean =>
    isSourceChanged(candidate) ||
    candidate.limits.timeSeconds !== limits.value.timeSeconds ||
    candidate.limits.memoryMiB !== limits.value.memoryMiB;
  const compilation = computed(() => submission.value?.compilation);
  const diagnosis = computed(() => submission.value?.diagnosis);
  const hasEdits = computed(() => submission.value !== undefined && isSourceChanged(submission.value));
  /** Null while the source code differs from the submitted one, so that the editor moves its marks with the text. */
  const annotations = computed(() =>
    hasEdits.value ? null : listAnnotations({ compilation: compilation.value, diagnosis: diagnosis.value }),
  );

  function acquireEngine(): Engine {
    if (!engine?.isAlive) engine = new Engine("full", () => {});
    return engine;
  }

  /** Starts the compiler if it is cached. It never downloads it. */
  async function prepareToolchain(): Promise<void> {
    if (isSingleFile()) return;
    isDownloadNeeded.value = !(await isToolchainCached());
    if (isDownloadNeeded.value) return;
    acquireEngine();
    (await loadToolchain(() => {})).warmUp();
  }

  /** Makes both builds of the current source code before they are needed. It never downloads the compiler or runs a program. */
  async function precompileSource(): Promise<void> {
    cancelPrecompile?.();
    const controller = new AbortController();
    cancelPrecompile = () => controller.abort();
    // A link alone must not make the page compile its source code.
    if (isSingleFile() || !navigator.userActivation?.hasBeenActive || sourceCode.isStarter.value) return;
    if (cancelActive || !(await isToolchainCached())) return;
    const [toolchain, text] = await Promise.all([loadToolchain(() => {}), readText(sourceCode.current.value.data)]);
    const { program } = await builds.compileSource(toolchain, text, false, controller.signal);
    if (program) await builds.compileSource(toolchain, text, true, controller.signal);
  }

  function openFailure({ input: source, output }: Execution): void {
    testInputs.openInput(source, `${input.mode.value}-failing.in`, output);
  }

  async function startSubmission(kind: SubmissionKind): Promise<void> {
    cancelActive?.();
    cancelPrecompile?.();
    const controller = new AbortController();
    const snapshot = input.snapshot.value;
    let current: Submission = {
      kind,
      mode: snapshot.mode,
      sourceCode: sourceCode.current.value,
      limits: limits.value,
      progress: { label: (messages) => messages.solution.loadingCompiler, fraction: 0 },
      tests: [],
    };
    let pendingReports = Promise.resolve();

    function updateSubmission(patch: Partial<Submission>): void {
      if (controller.signal.aborted) return;
      current = { ...current, ...patch };
      const fault = (patch.compilation || patch.diagnosis) && listAnnotations(current).find(({ isError }) => isError);
      batch(() => {
        submissions.value = { ...submissions.value, [current.mode]: current };
        if (kind === "judge") gradings.value = { ...gradings.value, [current.mode]: current };
        if (patch.compilation) isDownloadNeeded.value = false;
        if (fault && submission.value === current && !isSourceChanged(current)) revealLine(fault.line, false);
      });
    }

    async function showReport({ failure, isFinal, stdin, stdout, stderr }: RunReport): Promise<void> {
      if (!current.execution) {
        const source = kind === "run" ? snapshot.input : await createBytesSource(stdin);
        const output = stdout.length > 0 ? await createBytesSource(stdout) : createTextSource("");
        if (controller.signal.aborted) return;
        const execution = { input: source, output, stderr: new TextDecoder().decode(stderr) };
        updateSubmission({ execution });
        const { mode, view } = navigation.route.value;
        if (kind === "run" && input.source.value === source) input.editOutput(output);
        else if (kind === "judge" && mode === current.mode && view === "solution") openFailure(execution);
      }
      if (isFinal) updateSubmission({ diagnosis: failure });
    }

    function onFailure(report: RunReport): void {
      pendingReports = pendingReports.then(() => showReport(report)).catch(notices.showError);
    }

    function endSubmission(interruption?: Submission["interruption"]): void {
      if (controller.signal.aborted) return;
      updateSubmission({ progress: null, interruption });
      controller.abort();
      cancelActive = undefined;
      if (!interruption) return;
      builds.disposeBuilds();
      if (engine?.isBusy) engine.stop();
    }

    cancelActive = () => endSubmission({ message: (messages) => messages.solution.canceled, isError: false });
    updateSubmission({});
    try {
      const { signal } = controller;
      await submitProgram({
        submission: current,
        snapshot,
        engine: acquireEngine(),
        builds,
        signal,
        onUpdate: updateSubmission,
        onFailure,
      });
      await pendingReports;
      endSubmission();
    } catch (cause) {
      endSubmission({ message: getErrorMessage(cause), isError: true });
    }
  }

  function setLimits(patch: Partial<Limits>): void {
    limits.value = { ...limits.value, ...patch };
    writeStoredValue("localStorage", limitsKey, limits.value);
  }

  function revealLine(line: number, shouldFocus = true): void {
    revealRequest.value = { line, shouldFocus };
    setTimeout(() => (revealRequest.value = null)); // a later document must not repeat the request
  }

  return {
    sourceCode,
    testInputs,
    submission,
    grading: computed(() => gradings.value[input.mode.value]),
    annotations,
    limits: asReadonly(limits),
    isDownloadNeeded: asReadonly(isDownloadNeeded),
    revealRequest: asReadonly(revealRequest),
    isStale,
    prepareToolchain,
    precompileSource,
    startSubmission,
    cancelSubmission: (): void => cancelActive?.(),
    openFailure,
    setLimits,
    revealLine,
  };
}

type JudgeSession = ReturnType<typeof createJudgeSession>;

const sessions = new WeakMap<Store, JudgeSession>();

/** Returns the store's session, which outlives the view. It is not a slice, so that it loads only with the view. */
export function useJudgeSession(): JudgeSession {
  const store = useStore();
  const session = sessions.get(store) ?? createJudgeSession(store);
  sessions.set(store, session);
  return session;
}
