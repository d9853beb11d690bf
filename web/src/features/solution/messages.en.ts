import { formatByteSize, formatDuration, formatInteger } from "../../i18n/format.ts";

export const messages = {
  sourceTitle: "C++ solution",
  sourceLabel: "Source code",
  sourcePlaceholder: "Paste or drop your C++ program.",
  openSource: "Open source",
  saveSource: "Save source",
  sourceTooLarge: (maxBytes: number) => `The file is over the limit of ${formatByteSize(maxBytes)} for source code.`,
  notUtf8: (fileName: string) => `${fileName} is not UTF-8, so its comments are unreadable here. It can be judged as it is.`,
  reopenAsGbk: "Reopen as GBK",
  judge: "Judge",
  runOnInput: "Run on input",
  runShortcut: "Ctrl+Enter",
  timeLimit: "Time limit in seconds",
  memoryLimit: "Memory limit in MiB",
  limits: "Limits",
  seconds: "s",
  mebibytes: "MiB",

  verdictLabel: "Verdict",
  introduction: "Paste your program, and choose Judge. If it fails, you get the smallest failing input and the reason.",
  downloadNotice: (byteCount: number) =>
    `The first use downloads a C++ compiler (${formatByteSize(byteCount)}), which is then cached. Your code stays in this browser.`,
  needsSite: "Judging needs the site: this offline file has no C++ compiler. You can still edit and save your source code here.",
  downloading: (loadedBytes: number, totalBytes: number) =>
    `Downloading the compiler: ${formatByteSize(loadedBytes)} of ${formatByteSize(totalBytes)}`,
  loadingCompiler: "Starting the compiler",
  compiling: "Compiling",
  running: "Running",
  checking: "Checking for undefined behavior",
  judging: "Judging…",
  runningOnInput: "Running on the input…",
  failureFound: "A failing input was found. Looking for the line at fault…",
  canceled: "Canceled.",
  retry: "Retry",
  stale: "Outdated: the source code or the limits have changed since.",
  staleInput: "Outdated: the input has changed since.",
  runSummary: (timeMs: number, memoryBytes: number) =>
    `This input only: ${formatDuration(timeMs)}, ${formatMemory(memoryBytes)}.`,
  goToLine: (line: number) => `Go to line ${line}`,
  openFailure: "Open the failing input",
  compilerLog: "Compiler messages",
  timings: "Time at each size",
  timingSize: (n: number) => `n = ${formatInteger(n)}`,
  timedOut: (timeMs: number) => `over ${formatDuration(timeMs)}`,

  testsTitle: "Tests",
  score: (score: number, maxScore: number) => `Score ${score} of ${maxScore}`,
  noTests: "Judge runs small random inputs, and then a graded test set up to contest size.",
  columns: { test: "Test", shape: "Shape", size: "Size", verdict: "Verdict", time: "Time", memory: "Memory" },
  sizeTooltip: "n, m and q",
  openTest: (name: string) => `Open test ${name}`,
  subtask: (name: string) => `Subtask ${name}`,
  subtaskPoints: (earned: number, points: number) => `${earned} of ${points} points`,
  memory: formatMemory,

  backToOwnInput: "Back to my input",
  outputTitle: "Expected and actual output",
  standardError: "Standard error",
};

function formatMemory(byteCount: number): string {
  return byteCount < 2 ** 20 ? `${Math.ceil(byteCount / 1024)} KiB` : `${(byteCount / 2 ** 20).toFixed(1)} MiB`;
}
