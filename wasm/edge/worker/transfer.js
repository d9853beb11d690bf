// Buffers request and response bodies, so that Go never blocks on the network.

/**
 * @typedef {import("./reservation.js").BufferReservation} BufferReservation
 * @typedef {object} Upload
 * @property {number} size The body's length. If it exceeds the limit or the read failed, `bytes` is empty.
 * @property {Uint8Array} bytes
 * @property {"" | "capacity-exceeded" | "timeout" | "truncated"} readError
 */

const CHUNK_BYTES = 64 << 10;

/** @type {(size: number, readError?: Upload["readError"]) => Upload} */
const createEmptyUpload = (size, readError = "") => ({ size, bytes: new Uint8Array(), readError });

/**
 * Reads a request's body into a reservation.
 * @param {Request} request
 * @param {BufferReservation} reservation
 * @param {number} limit
 * @returns {Promise<Upload>}
 */
export async function readRequestBody({ body, headers }, reservation, limit) {
  if (!body) return createEmptyUpload(0);
  const expectedSize = Number(headers.get("Content-Length") ?? limit);
  // Bytes are reserved as they arrive, so that a slow upload holds little.
  reservation.replaceBuffer(new Uint8Array(), expectedSize > limit ? 0 : expectedSize);

  const reader = body.getReader({ mode: "byob" });
  let scratch = new ArrayBuffer(Math.min(expectedSize + 1, CHUNK_BYTES));
  let size = 0;
  let hasCapacity = true;
  // A rejected body is also drained, because unread bytes block the next request on the connection.
  for (;;) {
    const chunk = await readChunk(reader, scratch, reservation.getRemainingMs());
    if (chunk === "truncated") return createEmptyUpload(0, chunk);
    if (chunk === "timeout" || !reservation.resetIdleTimeout()) {
      const minimumSize = Math.max(size, expectedSize);
      return minimumSize > limit ? createEmptyUpload(minimumSize) : createEmptyUpload(0, "timeout");
    }
    if (chunk === "done") break;
    if (hasCapacity && size + chunk.length <= reservation.maxSize) {
      hasCapacity = await reservation.grow(size + chunk.length);
      if (hasCapacity) reservation.bytes.set(chunk, size);
    }
    size += chunk.length;
    scratch = chunk.buffer;
  }
  if (size > limit) return createEmptyUpload(size);
  return hasCapacity
    ? { size, bytes: reservation.bytes.subarray(0, size), readError: "" }
    : createEmptyUpload(0, "capacity-exceeded");
}

/**
 * @param {ReadableStreamBYOBReader} reader
 * @param {ArrayBuffer} buffer
 * @param {number} timeoutMs
 * @returns {Promise<Uint8Array<ArrayBuffer> | "done" | "timeout" | "truncated">}
 */
function readChunk(reader, buffer, timeoutMs) {
  return new Promise((resolve) => {
    const timer = setTimeout(() => resolve("timeout"), timeoutMs);
    reader
      .read(new Uint8Array(buffer))
      .then(({ done, value }) => resolve(done ? "done" : value))
      .catch(() => resolve("truncated"))
      .finally(() => clearTimeout(timer));
  });
}

/**
 * Returns a response's body. One over CHUNK_BYTES stays reserved until the client has read it.
 * @param {Uint8Array<ArrayBuffer>} body
 * @param {BufferReservation} reservation
 * @returns {BodyInit}
 */
export function createResponseBody(body, reservation) {
  const size = body.length;
  if (size <= CHUNK_BYTES) {
    reservation.release();
    return body;
  }
  reservation.replaceBuffer(body);
  let sentBytes = 0;
  const chunks = new ReadableStream({
    pull(controller) {
      if (!reservation.resetIdleTimeout()) throw new Error("response timed out: the client read the body too slowly");
      controller.enqueue(body.slice(sentBytes, sentBytes + CHUNK_BYTES));
      sentBytes += CHUNK_BYTES;
      if (sentBytes >= size) {
        reservation.release();
        controller.close();
      }
    },
    cancel: () => reservation.release(),
  });
  // Content-Length lets the client detect a truncated response.
  return chunks.pipeThrough(new FixedLengthStream(size));
}
