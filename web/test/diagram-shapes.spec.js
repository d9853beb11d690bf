import { readFileSync } from "node:fs";
import { expect, test } from "./support/app.js";
import { inspectDiagram, showAllVertices } from "./support/diagram.js";
import { runCli } from "./support/inputs.js";

const { shapes } = JSON.parse(readFileSync(new URL("../generated/catalog.json", import.meta.url), "utf8"));

test.use({ viewport: { width: 1280, height: 800 } });

// The halves alternate between the problems, so every shape is drawn at both sizes.
for (const [problemIndex, problem] of ["roads", "dominators", "sabotage"].entries()) {
  for (const [sizeIndex, n] of [30, 90].entries()) {
    test(`${problem}, half of the shapes at ${n} vertices: the query is legible, and no edge crosses a vertex`, async ({
      app,
      page,
    }) => {
      test.slow();
      expect(shapes.length).toBeGreaterThan(10);
      await app.open(problem);
      for (const { name } of shapes.filter((_, index) => (index + problemIndex) % 2 === sizeIndex)) {
        const input = runCli(`generate ${problem} --shape ${name} --n ${n} --m ${n * 1.5} --q 4`);
        const answers = runCli(`solve ${problem}`, input).trim().split("\n").map(Number);
        const row = answers.indexOf(Math.max(...answers)) + 1;
        await app.paste(input);
        await expect(app.answers).toHaveText(answers.map(String));
        await page.locator(`#row-${row}`).click();
        await expect(app.explanation).toContainText(` ${row} (`);

        const opened = await inspectDiagram(app);
        expect.soft(opened, name).toMatchObject({ crossings: [], obscured: [], outOfView: [] });
        expect.soft(opened.minLabelPx, name).toBeGreaterThanOrEqual(11);
        expect.soft(opened.visibleCounted.length > 0, name).toBe(answers[row - 1] > 0);
        if (problem !== "sabotage") expect.soft(opened.visibleQueried, name).not.toEqual([]);

        await showAllVertices(app);
        for (const panel of problem === "dominators" ? ["Dominator tree after", "Graph"] : [undefined]) {
          if (panel) await app.getButton(panel).click();
          const whole = await inspectDiagram(app);
          expect.soft(whole, `${name}, whole`).toMatchObject({ crossings: [], obscured: [] });
          expect.soft(whole.minLabelPx, `${name}, whole`).toBeGreaterThanOrEqual(11);
        }
        if (await app.getButton("Collapse to fit").isVisible()) await app.getButton("Collapse to fit").click();
      }
    });
  }
}
