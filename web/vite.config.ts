import { defineConfig, mergeConfig, type UserConfig } from "vite";
import { renderLessons } from "./build/lessons.ts";
import { manual } from "./build/manual.ts";
import { singleFile } from "./build/single-file.ts";
import { toolchainAssets } from "./build/toolchain/plugin.ts";

const site: UserConfig = {
  base: "./",
  publicDir: "generated/public",
  logLevel: "warn",
  plugins: [toolchainAssets(), manual("../docs"), renderLessons()],
  build: {
    outDir: "../dist/site",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: false,
    chunkSizeWarningLimit: 2000,
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
  // From file://, Chromium starts only classic workers.
  worker: { format: "iife" },
};

/** The single file has one script, with every lazily imported module in it, only the full wasm module, and no C++ compiler. */
const offline: UserConfig = {
  resolve: {
    alias: [
      { find: /\/core\.wasm\?url$/, replacement: "/full.wasm?url" },
      { find: /\/toolchain\/index\.ts$/, replacement: "/toolchain/offline.ts" },
    ],
  },
  build: { outDir: "../.cache/offline", cssCodeSplit: false, rolldownOptions: { output: { codeSplitting: false } } },
  plugins: [singleFile("../dist/site/chokepoint.html")],
};

export default defineConfig(({ mode }) => (mode === "offline" ? mergeConfig(site, offline) : site));
