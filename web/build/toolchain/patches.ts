// Edits to the headers of libc++ and wasi-libc, which make them accept and compute what libstdc++ does on x86-64.

interface Patch {
  paths: string[];
  pattern: RegExp;
  replacement: string;
}

const inLibcxx = (...names: string[]): string[] => names.map((name) => `usr/include/c++/v1/${name}`);

const checkIndex = (name: string, type: string): Patch => ({
  paths: inLibcxx(name),
  pattern: /operator\[\]\(size_type __n\)((?: const)?(?: _NOEXCEPT)?) \{/g,
  replacement: `operator[](__located_index __index)$1 { size_type __n = __index.__check(size(), "${type}");`,
});

const checkNotEmpty = (name: string, type: string, methods: string): Patch => ({
  paths: inLibcxx(name),
  pattern: new RegExp(`(_LIBCPP_HIDE_FROM_ABI \\w+ (${methods}))\\(\\)((?: const)?(?: _NOEXCEPT)?) \\{`, "g"),
  replacement: `$1(int __line = __builtin_LINE())$3 { __check_not_empty(empty(), __line, "${type}", "$2");`,
});

const bitsetSearch = `
  unsigned long long _Find_first() const { return _Find_next(size_t(-1)); }
  unsigned long long _Find_next(size_t __previous) const {
    if (__previous + 1 >= _Size) return _Size;
    return std::find(__base::__make_iter(__previous + 1), __base::__make_iter(_Size), true) - __base::__make_iter(0);
  }
`;

const patches: Patch[] = [
  {
    // With 32 bits, `long long i = v.size() - 1` is 4294967295 for an empty vector, and products of sizes wrap.
    paths: inLibcxx(
      ..."__vector/vector.h __vector/vector_bool.h array deque list map queue set stack string unordered_map unordered_set".split(
        " ",
      ),
    ),
    pattern: /(_LIBCPP_\w+) size_type (size|length)\(\) const/g,
    replacement: "$1 unsigned long long $2() const",
  },
  {
    // libstdc++ sorts with an operator< that is not const.
    paths: inLibcxx("__algorithm/comp.h"),
    pattern: /operator\(\)\(const _Tp& __lhs, const _Up& __rhs\)/g,
    replacement: "operator()(_Tp&& __lhs, _Up&& __rhs)",
  },
  {
    paths: inLibcxx("bitset"),
    pattern: /^.*_LIBCPP_HIDE_FROM_ABI.* size_t count\(\) const _NOEXCEPT;$/gm,
    replacement: `${bitsetSearch}$&`,
  },
  { paths: ["usr/include/wasm32-wasip1/__header_time.h"], pattern: /\(clock_t\)1000000000/g, replacement: "(clock_t)1000000" },
  checkIndex("__vector/vector.h", "std::vector"),
  checkIndex("__vector/vector_bool.h", "std::vector<bool>"),
  checkIndex("array", "std::array"),
  checkNotEmpty("__vector/vector.h", "std::vector", "front|back|pop_back"),
  checkNotEmpty("queue", "queue", "front|back|top|pop"),
  checkNotEmpty("stack", "std::stack", "top|pop"),
];

const pbDsHeaders = [
  "assoc_container",
  "tree_policy",
  "hash_policy",
  "priority_queue",
  "trie_policy",
  "exception",
  "detail/standard_policies",
];

/** Headers that programs include without using them, and the content that stands for each. */
const substitutes = new Map<string, string>([
  ...pbDsHeaders.map((name) => [`ext/pb_ds/${name}.hpp`, "#include <chokepoint/pb_ds.h>\n"] as const),
  ["bits/extc++.h", "#include <bits/stdc++.h>\n#include <chokepoint/pb_ds.h>\n"],
  ...["x86", "imm", "emm", "xmm", "smm", "nmm"].map((prefix) => [`${prefix}intrin.h`, ""] as const),
  ...["ext/rope", "ext/numeric", "windows.h", "conio.h"].map((name) => [name, ""] as const),
]);

/** Applies every patch to `files`, and throws if one no longer matches. */
export function patchHeaders(files: Map<string, Uint8Array>): void {
  for (const { paths, pattern, replacement } of patches) {
    for (const path of paths) {
      const text = new TextDecoder().decode(files.get(path));
      const patched = text.replace(pattern, replacement);
      if (patched === text) throw new Error(`${path} has no match for ${pattern}`);
      files.set(path, new TextEncoder().encode(patched));
    }
  }
  for (const [name, text] of substitutes) files.set(`usr/include/${name}`, new TextEncoder().encode(text));
}
