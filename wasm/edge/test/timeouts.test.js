// Incomplete uploads. Each test waits for a real idle timeout, so they run concurrently.

import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { startEdge } from "../workerd.js";
import { Client, readResponse } from "./client.js";

const path = "/api/solve/roads";
const input = "3 2 1\n1 2\n2 3\n1 2\n";
const maxBodyBytes = 8 << 20;

/** @param {Client} client */
const getMemoryBytes = async (client) => Number((await client.sendRequest("/api/nothing")).headers["x-memory-bytes"]);

/**
 * Starts a server, and two uploads of the maximum size that stall before their last byte. A third exceeds the capacity.
 * @param {import("node:test").TestContext} t
 */
async function startStalledUploads(t) {
  const edge = await startEdge();
  t.after(edge.stop);
  const client = new Client(edge.url, 8);
  const idleBytes = await getMemoryBytes(client);
  const stalled = [{ "Content-Length": maxBodyBytes }, undefined].map((headers) => client.startRequest(path, { headers }));
  for (const { outgoing } of stalled) outgoing.write(input.padEnd(maxBodyBytes - 1));
  while ((await getMemoryBytes(client)) < idleBytes + 2 * maxBodyBytes) await sleep(20);
  return { client, stalled };
}

describe("incomplete uploads", { concurrency: true, timeout: 80_000 }, () => {
  it("get 408 when they stall; small requests proceed, and large ones are queued", async (t) => {
    const { client, stalled } = await startStalledUploads(t);
    /** @type {string[]} */
    const order = [];
    const timedOut = stalled.map(async ({ incoming }) => (await readResponse(await incoming)).status);
    const large = client.sendRequest(path, { body: input.padEnd(maxBodyBytes) }).finally(() => order.push("large"));
    await sleep(500);
    assert.equal((await client.sendRequest(path, { body: input })).text, "2\n");
    order.push("small");
    assert.equal((await large).text, "2\n");
    assert.deepEqual(order, ["small", "large"]);
    assert.deepEqual(await Promise.all(timedOut), [408, 408]);
  });

  it("that have sent few bytes do not delay a large request", async (t) => {
    const edge = await startEdge();
    t.after(edge.stop);
    const client = new Client(edge.url, 8);
    const slow = [1, 2, 3].map(() => client.startRequest(path));
    for (const { outgoing } of slow) outgoing.write(input);
    await sleep(200);
    assert.equal((await client.sendRequest(path, { body: input.padEnd(maxBodyBytes) })).text, "2\n");
    // Had the large request waited for their reservations to expire, these would get 408.
    for (const { outgoing, incoming } of slow) {
      outgoing.end();
      assert.equal((await readResponse(await incoming)).text, "2\n");
    }
  });

  it("release their reservation when the client disconnects", async (t) => {
    const { client, stalled } = await startStalledUploads(t);
    for (const { outgoing } of stalled) outgoing.destroy();
    await Promise.allSettled(stalled.map(({ incoming }) => incoming));
    assert.equal((await client.sendRequest(path, { body: input.padEnd(maxBodyBytes) })).text, "2\n");
  });

  it("succeed if they outlast the idle timeout without going idle", async (t) => {
    const edge = await startEdge();
    t.after(edge.stop);
    const { outgoing, incoming } = new Client(edge.url, 1).startRequest(path);
    for (const character of input) {
      outgoing.write(character);
      await sleep(11_000 / input.length);
    }
    outgoing.end();
    assert.equal((await readResponse(await incoming)).text, "2\n");
  });
});
