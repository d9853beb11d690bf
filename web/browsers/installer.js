// Decides how to install a missing browser. It never elevates privileges.

/**
 * @typedef {object} Browser
 * @property {string} packageName The Debian package.
 * @property {string} environmentVariable The variable that overrides the executable's path.
 * @property {() => Promise<string | undefined> | string | undefined} findExecutable
 * @property {string[]} downloadCommand Installs the browser without root privileges.
 * @typedef {object} Host
 * @property {boolean} isRoot
 * @property {(command: string[]) => boolean} runCommand Returns true if the exit status is 0.
 */

const aptCommand = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"];

/**
 * Installs the browser if it is missing: with apt-get when root, else (or if that fails) as a download.
 * Throws an error that contains the command to run manually if the browser is still missing.
 * @param {Browser} browser
 * @param {Host} host
 */
export async function ensureInstalled(browser, { isRoot, runCommand }) {
  const { packageName, environmentVariable, findExecutable, downloadCommand } = browser;
  if (await findExecutable()) return;
  const installArguments = ["install", "-y", "--no-install-recommends", packageName, "fonts-liberation"];
  if (isRoot && runCommand([...aptCommand, "update"])) runCommand([...aptCommand, ...installArguments]);
  if (await findExecutable()) return;
  runCommand(downloadCommand);
  if (await findExecutable()) return;
  throw new Error(
    `cannot install ${packageName}: add it to PATH, or set ${environmentVariable} to its executable. On Debian, run:\n` +
      `  sudo apt-get ${installArguments.join(" ")}`,
  );
}
