import type { ModuleName } from "./modules.ts";

/** A language other than English, with the text of its Go catalog, which the wasm module does not embed. */
export interface GoLocale {
  language: string;
  catalogText: string;
}

/** Resolves with the locale that has the messages of a module. */
export type GoLocaleLoader = (moduleName: ModuleName) => Promise<GoLocale>;

let activeLoader: GoLocaleLoader | undefined;

/** Sets the language of every later call of any engine. Undefined is English. */
export function setGoLocaleLoader(loader: GoLocaleLoader | undefined): void {
  activeLoader = loader;
}

export const loadGoLocale = (moduleName: ModuleName): Promise<GoLocale> | undefined => activeLoader?.(moduleName);
