// The parts of the WebAssembly binary format that call-wrappers.ts needs.

export class Reader {
  readonly #bytes: Uint8Array;
  #offset = 0;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
  }

  get isAtEnd(): boolean {
    return this.#offset >= this.#bytes.length;
  }

  readUnsigned(): number {
    let value = 0;
    for (let scale = 1; ; scale *= 128) {
      const byte = this.#bytes[this.#offset++] ?? 0;
      value += (byte & 127) * scale;
      if (byte < 128) return value;
    }
  }

  /** Reads a length, and then that many bytes. */
  readSized(): Uint8Array {
    const length = this.readUnsigned();
    this.#offset += length;
    return this.#bytes.subarray(this.#offset - length, this.#offset);
  }

  readRest(): Uint8Array {
    return this.#bytes.subarray(this.#offset);
  }

  readVector<T>(readItem: () => T): T[] {
    return Array.from({ length: this.readUnsigned() }, readItem);
  }
}

/** Encodes a non-negative 31-bit value as LEB128, in a form that is valid both as signed and as unsigned. */
export function encodeInteger(value: number): number[] {
  const bytes: number[] = [];
  let rest = value;
  for (; rest >= 64; rest >>= 7) bytes.push((rest & 127) | 128);
  return [...bytes, rest];
}

export function concatBytes(parts: ArrayLike<number>[]): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(parts.reduce((size, part) => size + part.length, 0));
  let offset = 0;
  for (const part of parts) {
    bytes.set(part, offset);
    offset += part.length;
  }
  return bytes;
}

export const encodeSized = (bytes: ArrayLike<number>): Uint8Array => concatBytes([encodeInteger(bytes.length), bytes]);

const headerBytes = 8;

/** Returns the content of each section, by its ID, in the module's order. Custom sections are dropped. */
export function decodeSections(wasm: Uint8Array): Map<number, Uint8Array> {
  const sections = new Map<number, Uint8Array>();
  for (const reader = new Reader(wasm.subarray(headerBytes)); !reader.isAtEnd; )
    sections.set(reader.readUnsigned(), reader.readSized());
  sections.delete(0);
  return sections;
}

export const encodeSections = (sections: Map<number, Uint8Array>): Uint8Array<ArrayBuffer> =>
  concatBytes([[0, 0x61, 0x73, 0x6d, 1, 0, 0, 0], ...[...sections].flatMap(([id, content]) => [[id], encodeSized(content)])]);
