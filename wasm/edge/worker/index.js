// The Worker's entry point. Go produces every response; these modules keep overlapping requests within the isolate's memory.

import { callHandler, getMaxBodyBytes, getWasmMemoryBytes } from "./instance.js";
import { BufferReservation, getReservedBytes } from "./reservation.js";
import { createResponseBody, readRequestBody } from "./transfer.js";

export default {
  /** @param {Request} request */
  async fetch(request) {
    const reservation = new BufferReservation();
    try {
      const upload = await readRequestBody(request, reservation, getMaxBodyBytes());
      if (/%(?![0-9a-f]{2})/i.test(new URL(request.url).pathname)) {
        reservation.release(); // Go would reject the request before any handler could describe it
        return createProblemResponse(400, "Bad Request", "invalid request URL: malformed percent-encoding in the path");
      }
      const { status, headers, responseBody } = await callHandler(request, upload);
      headers.set("X-Memory-Bytes", String(getWasmMemoryBytes() + getReservedBytes()));
      return new Response(createResponseBody(responseBody, reservation), { status, headers });
    } catch (error) {
      reservation.release();
      console.error(error);
      return createProblemResponse(500, "Internal Server Error", "internal error: report it, with the request body");
    }
  },
};

/**
 * Returns an application/problem+json response for a request that did not reach the Go handler, or crashed it.
 * @param {number} status
 * @param {string} title
 * @param {string} detail
 */
function createProblemResponse(status, title, detail) {
  const headers = { "Content-Type": "application/problem+json", "X-Content-Type-Options": "nosniff" };
  return Response.json({ title, status, detail }, { status, headers });
}
