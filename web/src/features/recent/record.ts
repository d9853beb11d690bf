// The stored formats of a draft. Every later release must open them.

import type { Selection } from "../../../generated/protocol.ts";
import { createSource, getSize } from "../../util/source.ts";
import { createDraft, type Draft, type Origin } from "../input/draft.ts";
import { type InputOptions, pickOptions } from "../input/options.ts";

/** A draft, or with origin "source" a C++ solution in `input`. A later release may add optional fields. */
export interface DraftRecord {
  /** Version 1 appears here only as the result of `upgradeRecord`, which is never written. */
  version: 1 | 2;
  id: string;
  savedAt: number;
  origin: Origin | "source";
  mode: string;
  input: string | Blob;
  queries: string | Blob;
  output: string | Blob;
  /** An option that is absent has its default. */
  options: Partial<InputOptions>;
  optionOverrides?: Partial<InputOptions>;
  /** The options are those of a version 1 record or link, and have not been migrated. */
  hasVersion1Options?: boolean;
  isExactComparison?: boolean;
  selection?: Selection;
  view?: string;
}

export interface Version1Record extends Pick<DraftRecord, "id" | "savedAt" | "origin" | "mode" | "input" | "output"> {
  version: 1;
  questions: string | Blob;
  exact: boolean;
  fileName: string;
  format: string;
  root: string;
  reverse: boolean;
  strict: boolean;
}

export function upgradeRecord(record: Version1Record): DraftRecord {
  const { questions, exact, fileName, format, root, reverse, strict, ...common } = record;
  const options = { fileName, format, root, reverse, strict };
  return { ...common, queries: questions, isExactComparison: exact, options, hasVersion1Options: true };
}

export function serializeDraft(id: string, draft: Draft): DraftRecord {
  const { origin, snapshot, output, isExactComparison, optionOverrides } = draft;
  const { mode, options, isVersion1: hasVersion1Options, initialSelection: selection } = snapshot;
  const texts = { input: snapshot.input.data, queries: snapshot.queries.data, output: output.data };
  const settings = { options, optionOverrides, hasVersion1Options, isExactComparison, selection };
  return { version: 2, id, savedAt: Date.now(), origin, mode, ...texts, ...settings };
}

export function serializeSourceCode(id: string, { snapshot: { mode }, sourceCode }: Draft): DraftRecord {
  const texts = { input: sourceCode.data, queries: "", output: "" };
  return { version: 2, id, savedAt: Date.now(), origin: "source", mode, ...texts, options: {}, view: "solution" };
}

/** Returns the draft of a record that is not source code. */
export async function deserializeDraft(record: DraftRecord): Promise<Draft> {
  const [input, queries, output] = await Promise.all([
    createSource(record.input),
    createSource(record.queries),
    createSource(record.output),
  ]);
  const { mode, optionOverrides = {}, isExactComparison = false } = record;
  const patch = {
    queries,
    options: pickOptions(record.options),
    isVersion1: record.hasVersion1Options,
    initialSelection: record.selection,
  };
  return { ...createDraft(record.origin as Origin, mode, input, patch), output, isExactComparison, optionOverrides };
}

export const getRecordSize = ({ input, queries, output }: DraftRecord): number =>
  getSize(input) + getSize(queries) + getSize(output);

/** Reports whether a record's input exists elsewhere: in a file, a generator or another record. */
export const hasReproducibleInput = ({ origin }: DraftRecord): boolean =>
  ["sample", "file", "generated", "carried"].includes(origin);

/** Reports whether a record holds text that may exist nowhere else. */
export const hasUserText = (record: DraftRecord): boolean =>
  getRecordSize(record) > (hasReproducibleInput(record) ? getSize(record.input) : 0);
