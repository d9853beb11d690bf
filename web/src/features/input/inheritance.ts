// What a new input takes over from the one that it replaces, or that another tab shows.

import type { GraphInfo } from "../../../generated/protocol.ts";
import { findProblem } from "../../engine/catalog.ts";
import { isEmpty, type Source } from "../../util/source.ts";
import { createDraft, type Draft, inheritSourceCode, type Origin, type Snapshot, type SnapshotPatch } from "./draft.ts";
import { defaultOptions, textOptionNames } from "./options.ts";

const getFirstLine = ({ text }: Source): string | undefined =>
  text
    ?.slice(0, 1000)
    .trimStart()
    .split(/[\r\n]/)[0];

/** Returns the fields of `previous` that a new input keeps. Any text of the user's may be a newer version of the graph. */
export function getInheritedFields(previous: Snapshot, origin: Origin, input: Source, fileName = ""): SnapshotPatch {
  const { queries, options } = previous;
  const { strict, root, reverse } = options;
  const isRootInherited = root !== "";
  if (origin === "generated" || origin === "sample") return { options: { strict } };
  // A newer version of a file may have been saved as UTF-8.
  const encoding = input.text?.includes("\ufffd") ? options.encoding || options.fileEncoding : "";
  if (origin === "file")
    return fileName === options.fileName
      ? { queries, options: { ...options, encoding, fileEncoding: "" }, isRootInherited }
      : { options: { strict, root, reverse }, isRootInherited };
  if (!getFirstLine(input) || getFirstLine(input) !== getFirstLine(previous.input))
    return { queries, options: { strict, root, reverse }, isRootInherited };
  const textDefaults = Object.fromEntries(textOptionNames.map((name) => [name, defaultOptions[name]]));
  return { queries, options: { ...options, ...textDefaults }, isRootInherited };
}

/**
 * Returns a draft that shows the input of `current` in the mode of `target`, or undefined if `target` holds work of the
 * user's. A labeled graph carries over to any mode, and any input to the ranking. `graph` is null if the input is not a
 * graph file, and undefined while that is unknown.
 */
export function carryOverInput(current: Snapshot, graph: GraphInfo | null | undefined, target: Draft): Draft | undefined {
  const { mode, queries } = target.snapshot;
  const isProblem = findProblem(mode) !== undefined;
  const isReplaceable = (target.origin === "sample" || target.origin === "carried") && isEmpty(queries) && isEmpty(target.output);
  if (!isReplaceable || current.mode === mode || (isProblem && (!graph || graph.format === "contest"))) return undefined;
  // A problem has no Reverse, and a root that was chosen for the reversed graph would reach nothing.
  const isRootUsable = graph !== null && !(isProblem && current.options.reverse);
  const optionOverrides = target.origin === "carried" ? target.optionOverrides : {};
  const options = {
    ...current.options,
    root: isRootUsable ? current.options.root : "",
    reverse: false,
    strict: target.snapshot.options.strict,
    ...optionOverrides,
  };
  const { input, isVersion1 } = current;
  if (input === target.snapshot.input && JSON.stringify(options) === JSON.stringify(target.snapshot.options)) return target;
  const draft = createDraft("carried", mode, input, { options, isVersion1, isRootInherited: options.root !== "" });
  return inheritSourceCode({ ...draft, optionOverrides }, target);
}
