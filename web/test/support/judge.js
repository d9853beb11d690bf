import { readFileSync } from "node:fs";
import { join } from "node:path";
import { App, expect } from "./app.js";

const root = join(import.meta.dirname, "../../..");

export const getFixturePath = (name) => join(root, `algo/internal/mutants/cpp/${name}.cpp`);
export const readFixture = (name) => readFileSync(getFixturePath(name), "utf8");
export const readBaseline = (problem) => readFileSync(join(root, `scripts/baselines/${problem}.cpp`), "utf8");

/** Page object for the judge's view. */
export class JudgeApp extends App {
  constructor(page, url) {
    super(page, url);
    this.source = this.getEditor("Source code");
    this.verdict = page.getByRole("status", { name: "Verdict" });
    this.verdictPanel = page.locator(".verdict-panel");
    this.underlines = page.locator(".cm-lintRange-error");
    this.tests = page.getByRole("table", { name: "Tests" }).locator("tr[data-verdict]");
  }

  async open(problem = "roads") {
    await this.page.goto(`${this.url}#${problem}/solution`);
    await expect(this.source).toBeVisible();
    await expect(this.page).toHaveTitle(new RegExp(problem, "i"));
  }

  /** Drops a file on an element, as a file manager does. */
  async dropFile(target, name, text) {
    const dataTransfer = await this.page.evaluateHandle(
      ([name, text]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([text], name));
        return transfer;
      },
      [name, text],
    );
    await target.dispatchEvent("drop", { dataTransfer });
  }

  async setLimit(label, value) {
    const field = this.page.getByRole("spinbutton", { name: label });
    await field.fill(`${value}`);
    await field.blur();
  }

  /** Pastes `source`, clicks `button`, and waits for a verdict, which must be `expectedVerdict`. */
  async submit(source, expectedVerdict, button = "Judge") {
    await this.paste(source, this.source);
    await this.getButton(button).click();
    await expect(this.verdictPanel).toHaveAttribute("data-verdict", /^(?!stale)./, { timeout: 240_000 });
    await expect(this.verdict).toHaveText(expectedVerdict, { timeout: 1000 });
  }
}
