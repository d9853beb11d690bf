import { acceptCompletion, autocompletion, type CompletionSource, completionKeymap } from "@codemirror/autocomplete";
import { type Extension, Prec } from "@codemirror/state";
import { keymap } from "@codemirror/view";
import type { Completion } from "../../../generated/protocol.ts";

/** Completes vertex names. Tab accepts a completion; Enter always ends the line, so it never changes a name. */
export function createVertexCompletion(completeQuery: (linePrefix: string) => Promise<Completion | undefined>): Extension {
  const source: CompletionSource = async ({ state, pos, explicit }) => {
    const linePrefix = state.sliceDoc(state.doc.lineAt(pos).from, pos);
    const completion = await completeQuery(linePrefix);
    if (!completion || (completion.replacedLength === 0 && !explicit)) return null;
    const from = pos - completion.replacedLength;
    const options = completion.names.map(({ name, label }) => ({ label: name, detail: label }));
    const isComplete = options.length === 1 && options[0]?.label === state.sliceDoc(from, pos);
    return isComplete ? null : { from, options, filter: false };
  };
  const bindings = [...completionKeymap.filter(({ key }) => key !== "Enter"), { key: "Tab", run: acceptCompletion }];
  return [
    autocompletion({ override: [source], icons: false, defaultKeymap: false, interactionDelay: 0 }),
    Prec.highest(keymap.of(bindings)),
  ];
}
