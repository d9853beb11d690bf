// Replaces index.ts in the single file, which has no compiler. The page checks isSingleFile() before it judges.
import type * as toolchain from "./index.ts";

export const toolchainDownloadBytes = 0;
export const isToolchainCached: typeof toolchain.isToolchainCached = async () => false;
export const loadToolchain: typeof toolchain.loadToolchain = () =>
  Promise.reject(new Error("chokepoint.html has no C++ compiler"));
