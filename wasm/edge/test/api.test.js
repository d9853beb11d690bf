import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { startEdge } from "../workerd.js";
import { generateInput, solveInput } from "./cli.js";
import { Client } from "./client.js";
import { buildWorstCaseInputs, convertToCRLF, encodeUTF16 } from "./worst-case.js";

const edge = await startEdge();
after(edge.stop);
const serialClient = new Client(edge.url, 1);
const parallelClient = new Client(edge.url, 8);
const testOptions = { timeout: 120_000 };

/** @type {{ problems: { name: string, sample: string }[], limits: import("./worst-case.js").Limits }} */
const { problems, limits } = JSON.parse((await serialClient.sendRequest("/api/problems")).text);
const roads = { path: "/api/solve/roads", body: "3 2 1\n1 2\n2 3\n1 2\n", answers: "2\n" };

/**
 * @param {import("./client.js").TextResponse} response
 * @param {number} status
 */
function assertProblemResponse(response, status) {
  assert.equal(response.status, status, response.text.slice(0, 200));
  assert.equal(response.headers["content-type"], "application/problem+json");
  assert.equal(response.headers["x-content-type-options"], "nosniff");
  const problem = JSON.parse(response.text);
  assert.equal(problem.status, status);
  return problem;
}

/**
 * @param {import("./client.js").TextResponse} response
 * @param {ReturnType<typeof solveInput>} expected
 * @param {boolean} json
 */
function assertMatchesCommandLine(response, { answers, diagnostic }, json) {
  if (diagnostic) {
    const { line, column, cause } = assertProblemResponse(response, 422);
    return assert.equal(`${line}:${column}: ${cause}`, diagnostic);
  }
  assert.equal(response.status, 200, response.text.slice(0, 200));
  const actual = json ? `${JSON.parse(response.text).answers.join("\n")}\n` : response.text;
  assert.ok(actual === answers, "the answers differ from the command line's");
}

test("the site is served beside the API", testOptions, async () => {
  const page = await serialClient.sendRequest("/");
  assert.match(String(page.headers["content-type"]), /^text\/html/);
  assert.equal(page.text, readFileSync(new URL("../../../dist/edge/site/index.html", import.meta.url), "utf8"));
  assert.match((await serialClient.sendRequest("/notices.txt")).text, /syumai\/workers/);
});

test("a body of any type is answered as text, with its timings", testOptions, async () => {
  for (const type of ["application/x-www-form-urlencoded", "application/json", "multipart/form-data; boundary=x"]) {
    const { text, headers } = await serialClient.sendRequest(roads.path, { body: roads.body, headers: { "Content-Type": type } });
    assert.equal(text, roads.answers);
    assert.equal(headers["content-type"], "text/plain; charset=utf-8");
    assert.equal(headers["x-content-type-options"], "nosniff");
    assert.equal(String(headers["server-timing"]).replaceAll(/;(dur=[\d.]+|desc=unmeasured)/g, ""), "read, build, answer, print");
  }
});

test("errors are problem+json", testOptions, async () => {
  assertProblemResponse(await serialClient.sendRequest("/api/nothing"), 404);
  assertProblemResponse(await serialClient.sendRequest("/api/solve/rods", { body: roads.body }), 404);
  assertProblemResponse(await serialClient.sendRequest("/api/%zz"), 400);
  assertProblemResponse(await serialClient.sendRequest(roads.path, { method: "POST" }), 422);
  const wrongMethod = await serialClient.sendRequest("/api/problems", { body: roads.body });
  assertProblemResponse(wrongMethod, 405);
  assert.equal(wrongMethod.headers.allow, "GET, HEAD");
  assert.equal((await serialClient.sendRequest("/api/problems", { method: "HEAD" })).status, 200);
});

test("the limit is exact, and a 413 leaves its connection usable", testOptions, async () => {
  for (const chunked of [false, true]) {
    for (const excess of [1, limits.bytes]) {
      assertProblemResponse(
        await serialClient.sendRequest(roads.path, { body: roads.body.padEnd(limits.bytes + excess), chunked }),
        413,
      );
      assert.equal(
        (await serialClient.sendRequest(roads.path, { body: roads.body.padEnd(limits.bytes), chunked })).text,
        roads.answers,
      );
    }
  }
});

test("contest-size inputs pass, with CRLF too", testOptions, async () => {
  for (const { name } of problems) {
    for (const shape of ["random", "chain", "star", "siblings"]) {
      const body = convertToCRLF(generateInput(name, `--shape ${shape}`));
      assertMatchesCommandLine(await serialClient.sendRequest(`/api/solve/${name}`, { body }), solveInput(name, body), false);
    }
  }
});

test("500 mixed requests, 8 at a time, match the command line", testOptions, async () => {
  const cases = problems.flatMap(({ name, sample }, index) => {
    const sizes = ["tiny", "small", "medium"];
    const valid = ["random", "deep", "diamonds", "tangle"].flatMap((shape) =>
      sizes.map((size) => generateInput(name, `--shape ${shape} --size ${size}`)),
    );
    const edgeCases = [
      generateInput(name, "--n 20000 --m 30000 --q 50000"),
      encodeUTF16(sample),
      Buffer.from(sample.slice(0, -6)),
      Buffer.from(sample.replace("1 3", "1 x")),
      Buffer.from(problems[(index + 1) % problems.length].sample),
    ];
    return [...valid, ...edgeCases].map((body) => ({ name, body, expected: solveInput(name, body) }));
  });
  const requests = Array.from({ length: 500 }, async (_, i) => {
    // The moduli are pairwise coprime, which varies the combinations of options.
    const { name, body, expected } = cases[(i * 13) % cases.length];
    const [byQuery, byHeader, chunked] = [i % 5 === 0, i % 7 === 0, i % 4 === 0];
    const headers = { Accept: byHeader ? "text/plain;q=0.5, application/json" : "*/*" };
    const response = await parallelClient.sendRequest(`/api/solve/${name}${byQuery ? "?format=json" : ""}`, {
      body,
      chunked,
      headers,
    });
    assertMatchesCommandLine(response, expected, byQuery || byHeader);
  });
  await Promise.all(requests);
});

test("worst-case inputs, 8 at a time, use under 96 MB", testOptions, async () => {
  const pendingInputs = buildWorstCaseInputs(limits).values();
  const runClient = async () => {
    for (const { name, problem, body, status } of pendingInputs) {
      // workerd resets a reused connection after 5 s without reading a request, which happens while the isolate is busy.
      // Node's agent reuses connections even with "Connection: close", so each request has its own Client.
      const response = await new Client(edge.url, 1).sendRequest(`/api/solve/${problem}?format=json`, { body });
      assert.equal(response.status, status, name);
      const memoryBytes = Number(response.headers["x-memory-bytes"]);
      assert.ok(0 < memoryBytes && memoryBytes < 96e6, `${name}: ${memoryBytes} bytes`);
    }
  };
  await Promise.all(Array.from({ length: 8 }, runClient));
});
