// A WebAssembly object file stores every zero of a static array, so `int a[100000000]` would cost the compiler
// gigabytes. These functions remove such variables from the LLVM IR, and give each a fixed address instead.

export const pageBytes = 4096;

interface TypeLayout {
  size: number;
  alignment: number;
}

const alignUp = (value: number, alignment: number): number => Math.ceil(value / alignment) * alignment;
const scalarSizes = new Map(Object.entries({ ptr: 4, half: 2, float: 4, double: 8, fp128: 16 }));

/** Computes layouts by the rules of wasm32. It recurses only as deep as the types that the compiler has handled. */
function createLayoutCalculator(ir: string): (type: string) => TypeLayout {
  const definitions = new Map(Array.from(ir.matchAll(/^(%.+) = type (.+)$/gm), ([, name, body = ""]) => [name, body]));
  const layouts = new Map<string, TypeLayout>();

  function parseType(tokens: string[]): TypeLayout {
    const token = tokens.pop() ?? "";
    if (token === "[" || token === "<") {
      const count = Number(tokens.pop());
      const element = parseType(tokens);
      tokens.pop();
      return { size: count * element.size, alignment: token === "[" ? element.alignment : count * element.size };
    }
    if (token === "{" || token === "<{") {
      let size = 0;
      let alignment = 1;
      while (!tokens.at(-1)?.startsWith("}")) {
        const field = parseType(tokens);
        const fieldAlignment = token === "{" ? field.alignment : 1;
        size = alignUp(size, fieldAlignment) + field.size;
        alignment = Math.max(alignment, fieldAlignment);
      }
      tokens.pop();
      return { size: alignUp(size, alignment), alignment };
    }
    const definition = definitions.get(token);
    if (definition) return getLayout(definition);
    const size = scalarSizes.get(token) ?? 2 ** Math.ceil(Math.log2(Math.ceil(Number(token.slice(1)) / 8)));
    if (!size) throw new Error(`unexpected token "${token}" in an LLVM type`);
    return { size, alignment: size };
  }

  function getLayout(type: string): TypeLayout {
    const tokens = (type.match(/%"[^"]*"|<\{|\}>|[[\]<>{}]|[%\w.$-]+/g) ?? []).filter((token) => token !== "x");
    const layout = layouts.get(type) ?? parseType(tokens.reverse());
    layouts.set(type, layout);
    return layout;
  }
  return getLayout;
}

export interface RelocatedArrays {
  ir: string;
  /** The address of each array, in ascending order. */
  addresses: number[];
  /** The first page-aligned address after the arrays. */
  endAddress: number;
}

const zeroGlobalPattern = /^(@"[^"]*"|@[\w.$-]+) = (?:(?!thread_local)\w+ )*global (.+) zeroinitializer(?:,.*)?$/gm;

/** Allocates the zero-initialized variables of at least one page from `startAddress`. */
export function relocateStaticArrays(ir: string, startAddress: number): RelocatedArrays {
  const getLayout = createLayoutCalculator(ir);
  const addresses = new Map<string, number>();
  let endAddress = startAddress;
  const withoutArrays = ir.replace(zeroGlobalPattern, (line, name: string, type: string) => {
    const { size } = getLayout(type);
    if (size < pageBytes) return line;
    const address = alignUp(endAddress, Math.max(16, Number(/align (\d+)/.exec(line)?.[1] ?? 1)));
    addresses.set(name, address);
    endAddress = address + size;
    return "";
  });
  return {
    // Matching string constants keeps a name inside one from being replaced.
    ir: withoutArrays.replace(/@?"[^"]*"|@[\w.$-]+/g, (name) =>
      addresses.has(name) ? `inttoptr (i32 ${addresses.get(name)} to ptr)` : name,
    ),
    addresses: [...addresses.values()],
    endAddress: alignUp(endAddress, pageBytes),
  };
}
