import type { CompileInfo, FailureInfo, ReportInfo, TestEvent, VerdictInfo } from "../../../generated/protocol.ts";
import type { Message } from "../../i18n/message.ts";
import type { Source } from "../../util/source.ts";
import type { Annotation } from "./code-editor.ts";

export interface Limits {
  timeSeconds: number;
  memoryMiB: number;
}

/** "judge" runs the whole test set, and "run" the current input. */
export type SubmissionKind = "judge" | "run";

/** An input, with what the program printed for it. */
export interface Execution {
  input: Source;
  output: Source;
  stderr: string;
}

/** All that is known about one click on Judge or Run on input. It is immutable, and replaced as results arrive. */
export interface Submission {
  kind: SubmissionKind;
  mode: string;
  sourceCode: Source;
  limits: Limits;
  /** Null once the submission has ended. A fraction of 0 means unknown. */
  progress: { label: Message; fraction: number } | null;
  compilation?: CompileInfo & { log: string };
  tests: TestEvent[];
  /** The first failure or, for a "run", its one result. It is absent until the checked build has run. */
  diagnosis?: FailureInfo;
  execution?: Execution;
  report?: ReportInfo;
  /** Why the submission ended early. */
  interruption?: { message: Message; isError: boolean };
}

/** Returns the verdict with its cause, or undefined while there is none. */
export function getOutcome({
  compilation,
  diagnosis,
  report,
}: Submission): { verdict: VerdictInfo; summary: string } | undefined {
  return diagnosis ?? report ?? (compilation?.verdict.key === "accepted" ? undefined : compilation);
}

/** Returns the compiler's messages and the run-time fault, with their lines. */
export function listAnnotations({ compilation, diagnosis }: Pick<Submission, "compilation" | "diagnosis">): Annotation[] {
  const fault = diagnosis ? [{ line: diagnosis.line, isError: true, message: diagnosis.summary }] : [];
  return [...fault, ...(compilation?.diagnostics ?? [])].filter(({ line }) => line > 0);
}
