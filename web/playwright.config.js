import { defineConfig } from "@playwright/test";
import { findTestChromium } from "./browsers/find.js";

const disabledFeatures = [
  // Each context is a new window, for which a full Chromium spends a second on rendering its own interface.
  "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,WebUIReloadButton,PreloadTopChromeWebUI",
  // The flag replaces Playwright's own, so this repeats those of its features that affect these tests.
  "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,HttpsFirstBalancedModeAutoEnable",
  "PaintHolding,LensOverlay,MediaRouter,OptimizationHints,NetworkTimeServiceQuerying,AimEnabled,PreconnectToSearch",
];

export default defineConfig({
  testDir: "test",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 45_000 },
  reporter: "dot",
  use: {
    viewport: { width: 1440, height: 860 },
    launchOptions: {
      executablePath: findTestChromium(),
      args: ["--disable-gpu", `--disable-features=${disabledFeatures.join()}`],
    },
  },
});
