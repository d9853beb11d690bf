// Finds the browsers that tests and benchmarks drive: by environment variable, on PATH, or in the download directory.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import { getInstalledBrowsers } from "@puppeteer/browsers";

export const downloadDirectory = fileURLToPath(new URL("../../.cache/browsers", import.meta.url));

/** @param {string[]} names */
const listPathCandidates = (...names) =>
  names.flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((directory) => join(directory, name)));

const listBrowserPaths = () => [
  ...listPathCandidates("chromium", "chromium-browser", "google-chrome"),
  chromium.executablePath(),
];
const listHeadlessShellPaths = () => listPathCandidates("chromium-headless-shell");

/**
 * Prefers the full browser, which is what users have, for benchmarks.
 * @returns {string | undefined}
 */
export const findChromium = () => process.env.CHROMIUM ?? [...listBrowserPaths(), ...listHeadlessShellPaths()].find(existsSync);

/**
 * Prefers the headless shell, which opens a page in two thirds of the time, for tests.
 * @returns {string | undefined}
 */
export const findTestChromium = () => process.env.CHROMIUM ?? listHeadlessShellPaths().find(existsSync) ?? findChromium();

/** @returns {Promise<string | undefined>} */
export async function findFirefox() {
  const downloaded = (await getInstalledBrowsers({ cacheDir: downloadDirectory })).map(({ executablePath }) => executablePath);
  return process.env.FIREFOX ?? [...listPathCandidates("firefox-esr", "firefox"), ...downloaded].find(existsSync);
}

export const launchChromium = () => chromium.launch({ executablePath: findChromium() });
