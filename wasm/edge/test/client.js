// A client on node:http, since fetch hides connections and cannot leave an upload unfinished.

import { Agent, request } from "node:http";
import { text } from "node:stream/consumers";

/**
 * @typedef {object} Options
 * @property {Buffer | string} [body]
 * @property {boolean} [chunked] Send no Content-Length.
 * @property {string} [method]
 * @property {Record<string, string | number>} [headers]
 * @typedef {{ status: number, headers: import("node:http").IncomingHttpHeaders, text: string }} TextResponse
 */

/** Sends requests over a fixed number of reused connections. */
export class Client {
  /**
   * @param {string} url
   * @param {number} connectionCount
   */
  constructor(url, connectionCount) {
    this.url = url;
    this.agent = new Agent({ keepAlive: true, maxSockets: connectionCount, timeout: 3000 });
  }

  /**
   * Starts a request, and leaves its body to the caller.
   * @param {string} path
   * @param {Options} [options]
   */
  startRequest(path, { method = "POST", headers } = {}) {
    const outgoing = request(this.url + path, { method, headers, agent: this.agent });
    /** @type {Promise<import("node:http").IncomingMessage>} */
    const incoming = new Promise((resolve, reject) => outgoing.on("response", resolve).on("error", reject));
    return { outgoing, incoming };
  }

  /**
   * @param {string} path
   * @param {Options} [options]
   */
  async sendRequest(path, { body, chunked, method = body === undefined ? "GET" : "POST", headers } = {}) {
    const { outgoing, incoming } = this.startRequest(path, { method, headers });
    if (chunked) outgoing.write(body);
    outgoing.end(chunked ? undefined : body);
    return readResponse(await incoming);
  }
}

/**
 * @param {import("node:http").IncomingMessage} incoming
 * @returns {Promise<TextResponse>}
 */
export async function readResponse(incoming) {
  return { status: incoming.statusCode ?? 0, headers: incoming.headers, text: await text(incoming) };
}
