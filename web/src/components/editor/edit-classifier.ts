import type { ViewUpdate } from "@codemirror/view";
import type { Source } from "../../util/source.ts";

/** What an edit did to the previous text, so that the store can keep that text. */
export interface EditInfo {
  isPaste: boolean;
  /** The edit removed most of the text at once. */
  isReplacement: boolean;
  /** The result derives from the previous text: part of that remains, or the edit is an undo or a redo. */
  isRevision?: boolean;
  /** An earlier text, most of which has been removed by a series of small edits. */
  erasedSource?: Source;
}

/** A text this short may be typed over without being kept. */
const maxTrivialLength = 4;

/** Returns a classifier of the successive edits of one document. `hiddenLength` is that of the text outside the editor. */
export function createEditClassifier(hiddenLength: number): (update: ViewUpdate, previous: Source) => EditInfo {
  /** The longest text since the removals began. */
  let baseline: { source: Source; length: number; removedLength: number } | undefined;
  /** True while the user deletes the rest of a text that has been reported. */
  let isErasing = false;

  return ({ changes, startState, transactions }, previous) => {
    const hasUserEvent = (name: string): boolean => transactions.some((transaction) => transaction.isUserEvent(name));
    const length = startState.doc.length + hiddenLength;
    let keptLength = hiddenLength;
    changes.iterGaps((_from, _to, gapLength) => (keptLength += gapLength));
    const removedLength = length - keptLength;
    const isPaste = hasUserEvent("input.paste");
    isErasing &&= changes.newLength + hiddenLength === keptLength;
    if (isErasing) return { isPaste, isReplacement: false };

    if (!baseline || length > baseline.length) baseline = { source: previous, length, removedLength: 0 };
    baseline.removedLength += removedLength;
    const isReplacement = 2 * removedLength >= length && (isPaste || length > maxTrivialLength);
    const isErased = 2 * baseline.removedLength >= baseline.length && baseline.length > maxTrivialLength;
    // A replacement keeps the previous text, which stands for the baseline unless much was removed in between.
    const isNearBaseline = isReplacement && 4 * (baseline.removedLength - removedLength) < baseline.length;
    const erasedSource = isErased && !isNearBaseline ? baseline.source : undefined;
    isErasing = isErased && changes.newLength + hiddenLength === keptLength;
    if (isReplacement || isErased || baseline.removedLength === 0) baseline = undefined;
    const isRevision = hasUserEvent("undo") || hasUserEvent("redo") || (!isPaste && keptLength > 1);
    return { isPaste, isReplacement, isRevision, erasedSource };
  };
}
