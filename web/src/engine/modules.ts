import coreModuleUrl from "../../generated/core.wasm?url";
import fullModuleUrl from "../../generated/full.wasm?url";
import { type Exports, fullModuleExports } from "../../generated/protocol.ts";
import { memoizeAsync } from "../util/async.ts";
import { fetchAsset } from "./assets.ts";

/** The core module is enough for the first answer. The full one is a superset of it, and loads on demand. */
export type ModuleName = "core" | "full";

// Unlike compileStreaming, compile does not depend on the host's Content-Type.
const createLoader = (url: string): (() => Promise<WebAssembly.Module>) =>
  memoizeAsync(async () => WebAssembly.compile(await fetchAsset(url)));

const loadFullModule = createLoader(fullModuleUrl);
const loadCoreModule = coreModuleUrl === fullModuleUrl ? loadFullModule : createLoader(coreModuleUrl);

export const loadModule = (name: ModuleName): Promise<WebAssembly.Module> =>
  name === "core" ? loadCoreModule() : loadFullModule();

export const findModuleOfExport = (name: keyof Exports): ModuleName => (fullModuleExports.includes(name) ? "full" : "core");
