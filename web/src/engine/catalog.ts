import generated from "../../generated/catalog.json";

/** Static data that the page needs before the wasm module loads. scripts/catalog generates it from Go's tables. */
export const catalog = generated;

export type Problem = (typeof generated.problems)[number];

/** A tab of the page: a problem, or the ranking of chokepoints. */
export type Mode = Pick<Problem, "name" | "title" | "tagline" | "statement" | "sample" | "askHint">;

/** Lists the modes in the language of `source`. Text for the user needs the current language's: `useMessages().catalog`. */
export const listModes = (source: typeof catalog): Mode[] => [...source.problems, source.chokepoints];

export const defaultMode = catalog.problems[0]?.name ?? "";

export const findMode = (name: string, source = catalog): Mode | undefined =>
  listModes(source).find((mode) => mode.name === name);

export const findProblem = (name: string): Problem | undefined => catalog.problems.find((problem) => problem.name === name);

/** Reports whether a mode's queries are events (lists of reports) instead of vertex pairs. */
export const hasEventQueries = (mode: string): boolean => mode === "sabotage";

export const isShareLink = (text: string): boolean => new RegExp(catalog.linkPattern).test(text);
