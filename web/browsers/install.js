// `make browsers`: installs Chromium and Firefox if they are missing.

import { spawnSync } from "node:child_process";
import { downloadDirectory, findChromium, findFirefox } from "./find.js";
import { ensureInstalled } from "./installer.js";

/** @type {import("./installer.js").Browser[]} */
const browsers = [
  {
    packageName: "chromium-headless-shell",
    environmentVariable: "CHROMIUM",
    findExecutable: findChromium,
    downloadCommand: ["npx", "--no", "playwright", "install", "chromium"],
  },
  {
    packageName: "firefox-esr",
    environmentVariable: "FIREFOX",
    findExecutable: findFirefox,
    downloadCommand: ["npx", "--no", "browsers", "install", "firefox@stable", "--path", downloadDirectory],
  },
];

/** @type {import("./installer.js").Host} */
const host = {
  isRoot: process.getuid?.() === 0,
  runCommand: ([program = "", ...args]) => spawnSync(program, args, { stdio: "inherit", cwd: import.meta.dirname }).status === 0,
};

for (const browser of browsers) {
  await ensureInstalled(browser, host).catch((error) => {
    console.error(error.message);
    process.exitCode = 1;
  });
}
