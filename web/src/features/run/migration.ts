import type { Engine } from "../../engine/engine.ts";
import { readBytes } from "../../util/source.ts";
import type { Snapshot } from "../input/draft.ts";
import type { InputOptions } from "../input/options.ts";

/** Returns the options under which a version 1 link or record reads as it did in version 1. `engine` has the full module. */
export async function migrateVersion1(engine: Engine, snapshot: Snapshot): Promise<InputOptions> {
  const { mode, options, input } = snapshot;
  return (await engine.call("migrateVersion1", { mode, options }, await readBytes(input))).value;
}
