import type { InputOptions } from "../../../generated/protocol.ts";

export type { InputOptions };

/**
 * The settings that determine how an input is read, with their defaults. Drafts, stored records, share links and
 * requests all carry them whole, so a new option needs only a line here and a field in Go's app.InputOptions.
 */
export const defaultOptions: InputOptions = {
  fileName: "",
  format: "",
  root: "",
  reverse: false,
  strict: false,
  encoding: "",
  header: "",
  columns: "",
  fileEncoding: "",
  weight: "",
  excludeEdges: [],
};

/** The options that describe a file, and not its content. A pasted version of that content does not inherit them. */
export const textOptionNames: (keyof InputOptions)[] = ["fileName", "encoding", "fileEncoding"];

/** Returns complete options. One that `record` lacks gets its default. */
export function pickOptions(record: Partial<InputOptions>): InputOptions {
  const names = Object.keys(defaultOptions) as (keyof InputOptions)[];
  return Object.fromEntries(names.map((name) => [name, record[name] ?? defaultOptions[name]])) as unknown as InputOptions;
}
