// Limits the memory used by request and response bodies in transit.
//
// The platform may drop a request whose client has disconnected without running its `finally`, and it cancels
// a request that awaits only another request's promise. Therefore reservations expire, and grow() polls.

/** Fits two bodies of the maximum size, plus small ones. */
const CAPACITY_BYTES = 20 << 20;
const IDLE_TIMEOUT_MS = 10_000;
const TRANSFER_TIMEOUT_MS = 60_000;
/** Exceeds TRANSFER_TIMEOUT_MS, so that one slow client cannot make another time out. */
const RESERVE_TIMEOUT_MS = 90_000;
const POLL_INTERVAL_MS = 20;

/** @type {Set<BufferReservation>} */
const activeReservations = new Set();

/** Releases expired reservations, and returns the total size of the active ones. */
export function getReservedBytes() {
  let totalBytes = 0;
  for (const reservation of activeReservations) {
    if (reservation.getRemainingMs() < 0) reservation.release();
    totalBytes += reservation.bytes.length;
  }
  return totalBytes;
}

/**
 * Reports whether every reservation could still reach its maximum size, in some order, if `candidate` had `size` bytes.
 * This is the banker's algorithm: without it, partial uploads could fill the capacity and wait for each other.
 * @param {BufferReservation} candidate
 * @param {number} size
 */
function isSafeToGrow(candidate, size) {
  let freeBytes = CAPACITY_BYTES - getReservedBytes() + candidate.bytes.length - size;
  const claims = [...new Set([...activeReservations, candidate])].map((reservation) => {
    const heldBytes = reservation === candidate ? size : reservation.bytes.length;
    return { heldBytes, neededBytes: reservation.maxSize - heldBytes };
  });
  for (const { heldBytes, neededBytes } of claims.sort((a, b) => a.neededBytes - b.neededBytes)) {
    if (neededBytes > freeBytes) return false;
    freeBytes += heldBytes;
  }
  return true;
}

/** One request's body buffer, counted against CAPACITY_BYTES. */
export class BufferReservation {
  bytes = new Uint8Array();
  /** The size to which `bytes` may grow. */
  maxSize = 0;
  #startTime = 0;
  #lastActivityTime = 0;

  /**
   * Grows the buffer to at least `minSize` bytes once capacity is available. Returns false after RESERVE_TIMEOUT_MS.
   * @param {number} minSize
   */
  async grow(minSize) {
    if (minSize <= this.bytes.length) return true;
    const size = Math.min(this.maxSize, Math.max(minSize, 2 * this.bytes.length));
    const waitStartTime = Date.now();
    while (!isSafeToGrow(this, size)) {
      if (Date.now() > waitStartTime + RESERVE_TIMEOUT_MS) return false;
      const pollStartTime = Date.now();
      await new Promise((resolve) => setTimeout(resolve, POLL_INTERVAL_MS));
      // The wait is not the client's, so it counts against neither timeout.
      this.#startTime += Date.now() - pollStartTime;
      if (!this.resetIdleTimeout()) return false;
    }
    this.bytes = new Uint8Array(this.bytes.buffer.transferToFixedLength(size));
    return true;
  }

  /**
   * Releases the current buffer, takes ownership of `bytes`, and restarts both timeouts.
   * @param {Uint8Array<ArrayBuffer>} bytes
   * @param {number} maxSize
   */
  replaceBuffer(bytes, maxSize = bytes.length) {
    this.release();
    this.bytes = bytes;
    this.maxSize = maxSize;
    this.#startTime = this.#lastActivityTime = Date.now();
    activeReservations.add(this);
  }

  /** Restarts the idle timeout. Returns false if the reservation was already released. */
  resetIdleTimeout() {
    this.#lastActivityTime = Date.now();
    return activeReservations.has(this);
  }

  getRemainingMs() {
    return Math.min(this.#lastActivityTime + IDLE_TIMEOUT_MS, this.#startTime + TRANSFER_TIMEOUT_MS) - Date.now();
  }

  release() {
    // Detaching the buffer frees it immediately, without waiting for garbage collection.
    if (activeReservations.delete(this)) this.bytes.buffer.transfer(0);
  }
}
