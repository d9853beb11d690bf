// Loads the page at the URL in argv[2], opens standard input as its input file, and prints the answers.

import { buffer } from "node:stream/consumers";
import { launchChromium } from "../../web/browsers/find.js";

const browser = await launchChromium();
try {
  const page = await browser.newPage();
  await page.goto(process.argv[2] ?? "");
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "uploaded.txt", mimeType: "text/plain", buffer: await buffer(process.stdin) });
  await page.getByText("uploaded.txt").waitFor();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Download answers" }).click(),
  ]);
  process.stdout.write(await buffer(await download.createReadStream()));
} finally {
  await browser.close();
}
