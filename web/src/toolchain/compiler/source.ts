// Token-level rewrites that give a program the meaning that it has with g++ on x86-64. None adds or removes a line.
// The text has one character for each byte of the source, so any encoding survives.

const tokenPattern = new RegExp(
  [
    /\/\/(?:\\\r?\n|[^\n])*|\/\*[\s\S]*?(?:\*\/|$)/,
    /(?:u8|[uUL])?R"([^\s()\\]{0,16})\([\s\S]*?(?:\)\1"|$)/,
    /"(?:\\[\s\S]|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?/,
    /\.?\d(?:[eEpP][+-]|'\w|[\w.])*|[\w$]+|\S/,
  ]
    .map((part) => part.source)
    .join("|"),
  "g",
);

interface Token {
  text: string;
  offset: number;
  line: number;
}

export const decodeBytes = (bytes: Uint8Array): string => Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
export const encodeBytes = (text: string): Uint8Array => Uint8Array.from(text, (character) => character.charCodeAt(0));

/** Returns the tokens other than comments. */
function tokenize(source: string): Token[] {
  const tokens: Token[] = [];
  let line = 1;
  let scanned = 0;
  for (const { 0: text, index: offset } of source.matchAll(tokenPattern)) {
    for (; scanned < offset; scanned++) if (source[scanned] === "\n") line++;
    if (!/^\/[/*]/.test(text)) tokens.push({ text, offset, line });
  }
  return tokens;
}

type Replacer = (token: Token, getNeighbor: (distance: number) => Token | undefined) => string | undefined;

function replaceTokens(source: string, replacer: Replacer): string {
  const tokens = tokenize(source);
  let result = "";
  let copied = 0;
  tokens.forEach((token, index) => {
    const replacement = replacer(token, (distance) => tokens[index + distance]);
    if (replacement === undefined) return;
    result += source.slice(copied, token.offset) + replacement;
    copied = token.offset + token.text.length;
  });
  return result + source.slice(copied);
}

export const hasToken = (source: string, pattern: RegExp): boolean => tokenize(source).some(({ text }) => pattern.test(text));

const wideNames = new Map([
  ["size_t", "__size64_t"],
  ["SIZE_MAX", "ULLONG_MAX"],
  ["LONG_MAX", "LLONG_MAX"],
  ["LONG_MIN", "LLONG_MIN"],
  ["ULONG_MAX", "ULLONG_MAX"],
  ["labs", "llabs"],
  ["lround", "llround"],
  ["strtoul", "strtoull"],
  ["stoul", "stoull"],
  ...["atol", "stol", "strtol"].map((name) => [name, `${name}l`] as const),
  ...["popcount", "clz", "ctz", "ffs", "parity"].map((name) => [`__builtin_${name}l`, `__builtin_${name}ll`] as const),
]);

const specifierPattern = /^(?:long|double|int|signed|unsigned|const|volatile|static)$/;

/** Gives 64 bits to `long`, `size_t` and literals such as `1L`. */
export const widenLong = (source: string): string =>
  replaceTokens(source, ({ text, line }, getNeighbor) => {
    if (/^(?:0x[\da-f']+|0b[01']+|[\d']+)(?:u?l|lu)$/i.test(text)) return text.replace(/l/i, "LL");
    if (text !== "long") return wideNames.get(text);
    if (getNeighbor(-1)?.text === "define") return undefined;
    for (const step of [-1, 1]) {
      for (let distance = step; ; distance += step) {
        const neighbor = getNeighbor(distance);
        if (neighbor?.line !== line || !specifierPattern.test(neighbor.text)) break;
        // In `#define double long`, the macro's name is no specifier.
        if (/long|double/.test(neighbor.text) && getNeighbor(distance - 1)?.text !== "define") return undefined;
      }
    }
    return "long long";
  });

/** Evaluates the arguments of `add(read(), read())` from right to left, as g++ does. Clang starts from the left. */
export function reverseArgumentOrder(source: string): string {
  const tokens = tokenize(source);
  const getText = (index: number): string => tokens[index]?.text ?? "";
  const macroNames = new Set(tokens.filter((_, index) => getText(index - 1) === "define").map(({ text }) => text));
  const replacements = new Map<number | undefined, string>();
  /** For each open bracket, its index and the indices of the arguments that have the form `name()`. */
  const brackets: { start: number; calls: number[] }[] = [];
  tokens.forEach(({ text }, index) => {
    if (/^[(,] \w+ \( \) [,)]$/.test([-1, 0, 1, 2, 3].map((distance) => getText(index + distance)).join(" "))) {
      brackets.at(-1)?.calls.push(index);
    }
    if (/^[([{]$/.test(text)) brackets.push({ start: index, calls: [] });
    if (!/^[)\]}]$/.test(text)) return;
    const { start = 0, calls = [] } = brackets.pop() ?? {};
    const callee = getText(start - 1);
    const isCall =
      text === ")" && /^\w+$/.test(callee) && !/^(?:if|for|while|switch|return)$/.test(callee) && !macroNames.has(callee);
    if (!isCall || calls.length < 2 || new Set(calls.map(getText)).size > 1) return;
    calls.forEach((call, position) => {
      replacements.set(
        tokens[call]?.offset,
        `(__evaluate_right_to_left<${start}, ${calls.length}, ${position}>([&] { return ${getText(call)}`,
      );
      replacements.set(tokens[call + 2]?.offset, "); }))");
    });
  });
  return replaceTokens(source, ({ offset }) => replacements.get(offset));
}

/** The functions of support/include/chokepoint/constant-math.h. */
const foldedPattern = /^(?:log2?|sqrt|pow|floor|ceil)$/;

/** Replaces the initializer in `int a[n] = {0}` with a second declarator, whose own initializer clears the array. */
const clearArraysWithMemset = (line: string): string =>
  line.replace(
    /(\w+)((?:\s*\[[^\]]*\])+)\s*=?\s*\{\s*(?:0|0ll|false)?\s*\}/gi,
    "$1$2, *__cleared_$1 = (__builtin_memset($1, 0, __is_trivially_copyable(__typeof__($1)) * sizeof $1), nullptr)",
  );

/** Rewrites what g++ accepts and Clang rejects, where `log` reports it. */
export function repairRejectedLines(source: string, log: string): string {
  const findLines = (message: string): Set<number> =>
    new Set(
      Array.from(log.matchAll(new RegExp(`^solution\\.cpp:(\\d+):\\d+: error: ${message}`, "gm")), (match) => Number(match[1])),
    );
  const untypedLines = findLines("a type specifier is required");
  const initializedArrayLines = findLines("variable-sized object may not be initialized");
  const needsConstants = /error: (?:variable length array|fields must have a constant size|.*constant expression)/.test(log);
  const lines = source
    .split("\n")
    .map((text, index) => (initializedArrayLines.has(index + 1) ? clearArraysWithMemset(text) : text));
  return replaceTokens(lines.join("\n"), ({ text, line }, getNeighbor) => {
    if (needsConstants && foldedPattern.test(text) && getNeighbor(1)?.text === "(") return `__folded_${text}`;
    return text === "main" && untypedLines.has(line) ? "signed main" : undefined;
  });
}

/** Returns the lines that pass or assign `&name[…]`. */
export function findElementAddressLines(source: string): number[] {
  const tokens = tokenize(source);
  const isAddress = ({ text }: Token, index: number): boolean =>
    text === "&" && /^[(,=]$/.test(tokens[index - 1]?.text ?? "") && tokens[index + 2]?.text === "[";
  return [...new Set(tokens.filter(isAddress).map(({ line }) => line))];
}
