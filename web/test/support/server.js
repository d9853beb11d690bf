import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

export const dist = join(import.meta.dirname, "../../../dist");

const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

/** Serves the built site under a sub-path, with no special headers, and .wasm as plain text. */
export async function startServer(directory = join(dist, "site")) {
  const base = "/some/sub%20path/";
  const server = createServer(async (request, response) => {
    const path = request.url.startsWith(base) ? request.url.slice(base.length) || "index.html" : "missing";
    const body = await readFile(join(directory, path)).catch(() => undefined);
    response.writeHead(body ? 200 : 404, { "content-type": types[extname(path)] ?? "text/plain" }).end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return { url: `http://127.0.0.1:${server.address().port}${base}`, stop: () => server.close() };
}
