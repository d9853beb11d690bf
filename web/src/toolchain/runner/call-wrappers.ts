// Rewrites a linked program so that stack-switching.ts can continue a deep recursion on a new native stack. Each
// function's index goes to a wrapper, and its body is appended as a new function, so no instruction is decoded:
//
//   wrapper(arguments):                          resumeN():
//     if (stack pointer < stackLimit) trap         result = bodyN(saved arguments)
//     if (--framesLeft >= 0) result = bodyN(arguments)
//     else save the arguments, pendingCall = N + 1, sched_yield()
//     framesLeft++
import { concatBytes, decodeSections, encodeInteger, encodeSections, encodeSized, Reader } from "./binary.ts";

const sectionIds = { type: 1, import: 2, function: 3, global: 6, export: 7, code: 10 };
const exportKinds = { function: 0, global: 3 };
const i32 = 0x7f;
const emptyBlock = 0x40;
const op = {
  unreachable: 0,
  if: 4,
  else: 5,
  end: 0x0b,
  drop: 0x1a,
  lessThan: 0x48,
  lessThanUnsigned: 0x49,
  add: 0x6a,
  subtract: 0x6b,
};
/** The instruction that pushes zero, for i32, i64, f32 and f64. */
const zeroConstants = new Map([
  [i32, [0x41, 0]],
  [0x7e, [0x42, 0]],
  [0x7d, [0x43, 0, 0, 0, 0]],
  [0x7c, [0x44, 0, 0, 0, 0, 0, 0, 0, 0]],
]);

const createEncoder =
  (opcode: number) =>
  (immediate: number): number[] => [opcode, ...encodeInteger(immediate)];
const call = createEncoder(0x10);
const getLocal = createEncoder(0x20);
const getGlobal = createEncoder(0x23);
const setGlobal = createEncoder(0x24);
const pushConstant = createEncoder(0x41);
const encodeBody = (instructions: (number | number[])[]): Uint8Array => encodeSized([0, ...instructions.flat(), op.end]);

export function addCallWrappers(wasm: Uint8Array): Uint8Array<ArrayBuffer> {
  const sections = decodeSections(wasm);
  const openSection = (id: number): Reader => new Reader(sections.get(id) ?? new Uint8Array());
  const readSection = <T>(id: number, readItem: (reader: Reader) => T): T[] => {
    const reader = openSection(id);
    return reader.readVector(() => readItem(reader));
  };
  const appendItems = (id: number, items: ArrayLike<number>[]): void => {
    const reader = openSection(id);
    sections.set(id, concatBytes([encodeInteger(reader.readUnsigned() + items.length), reader.readRest(), ...items]));
  };

  const types = readSection(sectionIds.type, (reader) => {
    reader.readUnsigned();
    return { parameters: [...reader.readSized()], results: [...reader.readSized()] };
  });
  // Every import is a function: a module, a name, a kind and a type.
  const importNames = readSection(sectionIds.import, (reader) => {
    const [, name] = [reader.readSized(), reader.readSized(), reader.readUnsigned(), reader.readUnsigned()];
    return new TextDecoder().decode(name);
  });
  const typeIndices = readSection(sectionIds.function, (reader) => reader.readUnsigned());
  const bodies = readSection(sectionIds.code, (reader) => encodeSized(reader.readSized()));

  const globalCount = openSection(sectionIds.global).readUnsigned();
  const globals: number[][] = [];
  const globalIndices = new Map<string, number>();
  const getGlobalIndex = (name: string, type: number): number => {
    const key = `${name} ${type}`;
    const index = globalIndices.get(key) ?? globalCount + globals.push([type, 1, ...(zeroConstants.get(type) ?? []), op.end]) - 1;
    globalIndices.set(key, index);
    return index;
  };
  const exports: Uint8Array[] = [];
  const addExport = (name: string, kind: number, index: number): number => {
    exports.push(concatBytes([encodeSized(new TextEncoder().encode(name)), [kind], encodeInteger(index)]));
    return index;
  };
  const exportGlobal = (name: string): number => addExport(name, exportKinds.global, getGlobalIndex(name, i32));
  const framesLeft = exportGlobal("framesLeft");
  const pendingCall = exportGlobal("pendingCall");
  const stackLimit = exportGlobal("stackLimit");
  const stackPointer = 0; // LLD defines it first

  const wrappers: Uint8Array[] = [];
  const resumers: Uint8Array[] = [];
  typeIndices.forEach((typeIndex, index) => {
    const { parameters = [], results = [] } = types[typeIndex] ?? {};
    const bodyIndex = importNames.length + bodies.length + index;
    const argumentGlobals = parameters.map((type, position) => getGlobalIndex(`argument${position}`, type));
    const resultGlobals = results.map((type) => getGlobalIndex("result", type));
    wrappers.push(
      encodeBody([
        ...[getGlobal(stackPointer), getGlobal(stackLimit), op.lessThanUnsigned, op.if, emptyBlock, op.unreachable, op.end],
        ...[getGlobal(framesLeft), pushConstant(1), op.subtract, setGlobal(framesLeft)],
        ...[getGlobal(framesLeft), pushConstant(0), op.lessThan, op.if, results[0] ?? emptyBlock],
        ...argumentGlobals.flatMap((global, position) => [getLocal(position), setGlobal(global)]),
        ...[pushConstant(index + 1), setGlobal(pendingCall), call(importNames.indexOf("sched_yield")), op.drop],
        ...resultGlobals.map(getGlobal),
        op.else,
        ...[...parameters.map((_, position) => getLocal(position)), call(bodyIndex), op.end],
        ...[getGlobal(framesLeft), pushConstant(1), op.add, setGlobal(framesLeft)],
      ]),
    );
    resumers.push(encodeBody([...argumentGlobals.map(getGlobal), call(bodyIndex), ...resultGlobals.map(setGlobal)]));
    addExport(`resume${index + 1}`, exportKinds.function, bodyIndex + bodies.length);
  });

  appendItems(sectionIds.type, [[0x60, 0, 0]]);
  appendItems(sectionIds.function, [...typeIndices, ...resumers.map(() => types.length)].map(encodeInteger));
  appendItems(sectionIds.global, globals);
  appendItems(sectionIds.export, exports);
  sections.set(sectionIds.code, concatBytes([encodeInteger(3 * bodies.length), ...wrappers, ...bodies, ...resumers]));
  return encodeSections(sections);
}
