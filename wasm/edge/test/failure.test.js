import assert from "node:assert/strict";
import { cp, mkdtemp, rename, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { buildDirectory, startEdge } from "../workerd.js";
import { Client } from "./client.js";

// No client can send a control character in a URL, which makes the Go side reject its promise. This entry module adds one.
const faultInjector = `
import worker from "./original.js";
export default {
  async fetch(request) {
    const logged = [];
    console.error = (error) => logged.push(String(error));
    if (request.headers.has("X-Inject-Fault")) Object.defineProperty(request, "url", { value: request.url + "\\x7f" });
    const response = await worker.fetch(request);
    response.headers.set("X-Logged", encodeURIComponent(logged.join()));
    return response;
  },
};`;

test("a rejected Go promise is a logged 500, and the next request succeeds", async (t) => {
  const directory = await mkdtemp(join(tmpdir(), "chokepoint-edge-"));
  t.after(() => rm(directory, { recursive: true }));
  await cp(buildDirectory, directory, { recursive: true });
  await rename(join(directory, "worker/index.js"), join(directory, "worker/original.js"));
  await writeFile(join(directory, "worker/index.js"), faultInjector);
  const edge = await startEdge({ directory });
  t.after(edge.stop);
  const client = new Client(edge.url, 1);
  const body = "2 1 1\n1 2\n1 2\n";

  const failed = await client.sendRequest("/api/solve/roads", { body, headers: { "X-Inject-Fault": "1" } });
  assert.equal(failed.status, 500);
  assert.equal(JSON.parse(failed.text).title, "Internal Server Error");
  assert.match(decodeURIComponent(`${failed.headers["x-logged"]}`), /invalid control character in URL/);

  const solved = await client.sendRequest("/api/solve/roads", { body });
  assert.deepEqual([solved.status, solved.text, solved.headers["x-logged"]], [200, "1\n", ""]);
});
