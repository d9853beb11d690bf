import assert from "node:assert/strict";
import { test } from "node:test";
import { ensureInstalled } from "./installer.js";

const update = "env DEBIAN_FRONTEND=noninteractive apt-get -qq update";
const install = "env DEBIAN_FRONTEND=noninteractive apt-get -qq install -y --no-install-recommends chromium fonts-liberation";
const download = "download chromium";

/** Runs ensureInstalled on a mock host on which only the commands in `succeeding` exit with status 0. */
async function simulateInstall({ isRoot, isInstalled = false, succeeding = [] }) {
  const commands = [];
  const browser = {
    packageName: "chromium",
    environmentVariable: "CHROMIUM",
    findExecutable: () => (isInstalled ? "/bin/chromium" : undefined),
    downloadCommand: download.split(" "),
  };
  const runCommand = (args) => {
    const command = args.join(" ");
    commands.push(command);
    isInstalled ||= command !== update && succeeding.includes(command);
    return succeeding.includes(command);
  };
  const error = await ensureInstalled(browser, { isRoot, runCommand }).catch((cause) => cause);
  return { commands, error };
}

for (const [name, host, commands] of [
  ["an installed browser runs no command", { isRoot: true, isInstalled: true }, []],
  ["root uses apt-get", { isRoot: true, succeeding: [update, install, download] }, [update, install]],
  ["root downloads if apt-get is unavailable", { isRoot: true, succeeding: [download] }, [update, download]],
  ["root downloads if the package is unavailable", { isRoot: true, succeeding: [update, download] }, [update, install, download]],
  ["a non-root user only downloads", { isRoot: false, succeeding: [update, install, download] }, [download]],
]) {
  test(name, async () => assert.deepEqual(await simulateInstall(host), { commands, error: undefined }));
}

test("a failed non-root download reports the sudo command and does not run it", async () => {
  const { commands, error } = await simulateInstall({ isRoot: false, succeeding: [update, install] });
  assert.deepEqual(commands, [download]);
  assert.match(error.message, /set CHROMIUM .*\n {2}sudo apt-get install .*chromium/);
});
