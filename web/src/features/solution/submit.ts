import type { Engine } from "../../engine/engine.ts";
import type { Message } from "../../i18n/message.ts";
import { isToolchainCached, loadToolchain, type Toolchain } from "../../toolchain/index.ts";
import { readBytes, readText } from "../../util/source.ts";
import { buildRequest, type Snapshot } from "../input/draft.ts";
import type { createBuildCache } from "./builds.ts";
import { callWithHost, type Host, type RunReport } from "./host.ts";
import type { Submission } from "./submission.ts";

export interface SubmitContext {
  submission: Submission;
  /** The input of a "run". */
  snapshot: Snapshot;
  engine: Engine;
  builds: ReturnType<typeof createBuildCache>;
  signal: AbortSignal;
  onUpdate(patch: Partial<Submission>): void;
  onFailure(report: RunReport): void;
}

function reportProgress({ onUpdate }: SubmitContext, label: Message, fraction = 0): void {
  onUpdate({ progress: { label, fraction } });
}

async function acquireToolchain(context: SubmitContext): Promise<Toolchain> {
  const isCached = await isToolchainCached();
  return loadToolchain((loadedBytes, totalBytes) => {
    if (!isCached && loadedBytes < totalBytes)
      reportProgress(context, (messages) => messages.solution.downloading(loadedBytes, totalBytes), loadedBytes / totalBytes);
    else reportProgress(context, (messages) => messages.solution.loadingCompiler);
  }, context.signal);
}

/** Compiles the source code, and has Go judge the program. */
export async function submitProgram(context: SubmitContext): Promise<void> {
  const { submission, snapshot, engine, builds, signal, onUpdate } = context;
  const [toolchain, text] = await Promise.all([acquireToolchain(context), readText(submission.sourceCode.data)]);
  signal.throwIfAborted();
  reportProgress(context, (messages) => messages.solution.compiling);
  const { program, log, timedOut, hasNarrowLong } = await builds.compileSource(toolchain, text, false, signal);
  const { value: compilation } = await engine.call("describeCompilation", { log, timedOut, succeeded: program !== null });
  onUpdate({ compilation: { ...compilation, log } });
  if (!program) return;

  reportProgress(context, (messages) => messages.solution.running);
  const isRun = submission.kind === "run";
  const tests: Submission["tests"] = [];
  let checkedProgram = program;
  let startTime = 0;
  const host: Host = {
    runProgram({ isChecked, ...limits }, stdin, runSignal) {
      startTime ||= performance.now();
      return (isChecked ? checkedProgram : program).run(stdin, { ...limits, keepStderrOnTimeout: isRun }, runSignal);
    },
    async buildChecked() {
      if (isRun) reportProgress(context, (messages) => messages.solution.checking);
      const build = await builds.compileSource(toolchain, text, true, signal);
      if (!build.program) throw new Error(`the checked build failed: ${build.log}`);
      checkedProgram = build.program;
    },
    onStatus: ({ status, fraction }) => reportProgress(context, () => status, fraction),
    onTest(event) {
      if (event.index === 0 && event.test.verdict.key) performance.measure("smallInputs", { start: startTime });
      tests[event.index] = event;
      onUpdate({ tests: [...tests] });
    },
    onFailure: context.onFailure,
  };
  const judge = { problem: submission.mode, ...submission.limits, hasNarrowLong };
  if (isRun) {
    const [run, bytes] = await Promise.all([buildRequest(snapshot), readBytes(snapshot.input)]);
    await callWithHost(host, signal, (port) => engine.call("runOnInput", { judge, run }, bytes, port));
  } else {
    const { value: report } = await callWithHost(host, signal, (port) => engine.call("gradeProgram", judge, undefined, port));
    onUpdate({ report });
  }
}
