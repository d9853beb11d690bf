// Runs the built Worker and its site under the real workerd, on loopback.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Miniflare } from "miniflare";

export const buildDirectory = fileURLToPath(new URL("../../dist/edge", import.meta.url));

/**
 * Starts what `make edge-build` built. Port 0 is any free port. The URL has no trailing slash.
 * @param {{ port?: number, directory?: string }} [options]
 * @returns {Promise<{ url: string, stop: () => Promise<void> }>}
 */
export async function startEdge({ port = 0, directory = buildDirectory } = {}) {
  const config = JSON.parse(readFileSync(join(directory, "wrangler.json"), "utf8"));
  const main = join(directory, config.main);
  const modulePaths = readdirSync(join(main, "..")).map((name) => join(main, "..", name));
  const workerd = new Miniflare({
    host: "127.0.0.1",
    port,
    cf: false, // true would download sample request metadata from Cloudflare
    compatibilityDate: config.compatibility_date,
    modulesRoot: directory,
    modules: [...new Set([main, ...modulePaths])].map((path) => ({
      path,
      type: path.endsWith(".wasm") ? "CompiledWasm" : "ESModule",
    })),
    assets: {
      directory: join(directory, config.assets.directory),
      routerConfig: { has_user_worker: true, static_routing: { user_worker: config.assets.run_worker_first } },
    },
  });
  try {
    return { url: (await workerd.ready).origin, stop: () => workerd.dispose() };
  } catch (error) {
    await workerd.dispose().catch(() => {}); // dispose() rejects with the same error
    throw error;
  }
}
