// Drives the page for scripts/bench. Reads one JSON request per line, and writes one JSON object of measurements per line.
//
// Every export of every module in tasks/ is a task, registered under its export name.

import { readdir } from "node:fs/promises";
import { createInterface } from "node:readline";
import { launchChromium } from "../browsers/find.js";
import { PageSession } from "./session.js";

/** @type {Map<string, import("./session.js").Task>} */
const tasks = new Map();
for (const fileName of await readdir(new URL("tasks", import.meta.url))) {
  for (const [name, task] of Object.entries(await import(`./tasks/${fileName}`))) {
    if (tasks.has(name)) throw new Error(`duplicate task name "${name}" in tasks/${fileName}`);
    tasks.set(name, task);
  }
}

for await (const line of createInterface({ input: process.stdin })) {
  /** @type {import("./session.js").TaskRequest} */
  const request = JSON.parse(line);
  const task = tasks.get(request.task);
  if (!task) throw new Error(`unknown task "${request.task}": expected one of ${[...tasks.keys()].join(", ")}`);
  const browser = await launchChromium();
  try {
    console.log(JSON.stringify(await task(await PageSession.start(browser, request.url, request.idleMs), request)));
  } finally {
    await browser.close();
  }
}
