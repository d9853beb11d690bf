import type { RunRequest, Selection } from "../../../generated/protocol.ts";
import { findMode } from "../../engine/catalog.ts";
import { createTextSource, needsExcerpt, readText, type Source } from "../../util/source.ts";
import { defaultOptions, type InputOptions } from "./options.ts";

/** Everything that a run depends on. It is immutable, so a run is current if and only if its snapshot is. */
export interface Snapshot {
  mode: string;
  input: Source;
  queries: Source;
  options: InputOptions;
  /** Produced by a keystroke, so the run is debounced. */
  isTyping?: boolean;
  /** What to select when the run finishes. */
  initialSelection?: Selection;
  /** The options come from a version 1 link or record, and have not been migrated. */
  isVersion1?: boolean;
  /** The root was chosen for another text, and is dropped if this one has no such vertex. */
  isRootInherited?: boolean;
}

/** Changes to a snapshot. `options` are merged with the existing ones. */
export type SnapshotPatch = Partial<Omit<Snapshot, "options">> & { options?: Partial<InputOptions> };

/**
 * Where a draft's input text came from. These values are stored in records. A "link" draft equals what its link holds,
 * and any change makes it "shared".
 */
export type Origin = "sample" | "link" | "shared" | "file" | "pasted" | "generated" | "carried" | "typed";

/** One input with its options, and the program output that its answers are compared with. */
export interface Draft {
  /** Drafts with one ID are saved to one record. So a new ID keeps the previous text in Recent. */
  id: string;
  origin: Origin;
  snapshot: Snapshot;
  output: Source;
  isExactComparison: boolean;
  /** The options that the user has set in this draft. They outlast a newer version of a carried input. */
  optionOverrides: Partial<InputOptions>;
  /** The user's C++ solution. Every new draft of the mode inherits it. */
  sourceCode: Source;
  /** Like `id`, for `sourceCode`, which has a record of its own. */
  sourceCodeId: string;
  /** The link that the draft came from. Until that is decoded, the draft is an empty placeholder. */
  link?: { fragment: string; isDecoded: boolean };
}

/** The texts of a draft that the user edits. */
export type TextField = "input" | "queries" | "output" | "sourceCode";

export const createId = (): string => crypto.getRandomValues(new Uint32Array(2)).join("-");

export const patchSnapshot = (snapshot: Snapshot, patch: SnapshotPatch): Snapshot => ({
  ...snapshot,
  ...patch,
  options: { ...snapshot.options, ...patch.options },
});

export function createDraft(origin: Origin, mode: string, input: Source, patch: SnapshotPatch = {}): Draft {
  return {
    id: createId(),
    origin,
    snapshot: patchSnapshot({ mode, input, queries: createTextSource(""), options: defaultOptions }, patch),
    output: createTextSource(""),
    isExactComparison: false,
    optionOverrides: {},
    sourceCode: createTextSource(""),
    sourceCodeId: createId(),
  };
}

export const createSampleDraft = (mode: string, patch?: SnapshotPatch): Draft =>
  createDraft("sample", mode, createTextSource(findMode(mode)?.sample ?? ""), patch);

/** Returns `draft` with the source code of `donor`. */
export const inheritSourceCode = (draft: Draft, { sourceCode, sourceCodeId }: Draft): Draft => ({
  ...draft,
  sourceCode,
  sourceCodeId,
});

export const getText = (draft: Draft, field: TextField): Source =>
  field === "input" || field === "queries" ? draft.snapshot[field] : draft[field];

export async function buildRequest({ mode, input, queries, options }: Snapshot): Promise<RunRequest> {
  return {
    mode,
    options,
    queries: await readText(queries.data),
    inputIsExcerpt: needsExcerpt(input),
    queriesIsExcerpt: needsExcerpt(queries),
  };
}
