import { pathToFileURL } from "node:url";
import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./support/app.js";
import { listRecent } from "./support/links.js";
import { dist } from "./support/server.js";

const getSentence = (page) => page.locator(".player-body[aria-busy=false] .step-sentence");
const expectStep = (page, index) =>
  expect(page.locator(".player-body[aria-busy=false]")).toHaveAttribute("data-step", `${index}`);

async function openLesson(app, problem) {
  await app.page.goto(`${app.url}#${problem}/learn`);
  await expectStep(app.page, 0);
}

async function showLastStep(page) {
  await page.locator(".player").press("End");
}

const listVertexPositions = (page) =>
  page
    .locator(".player .diagram .node ellipse")
    .evaluateAll((shapes) => shapes.map((shape) => `${shape.getAttribute("cx")},${shape.getAttribute("cy")}`));

test("hints, the editorial and the solution are revealed one at a time", async ({ app, page }) => {
  await openLesson(app, "roads");
  await expect(page.getByRole("heading", { name: "Sample" })).toBeVisible();
  await expect(page.locator(".hints > li, .mistake, .listing, .pseudocode")).toHaveCount(0);
  for (const number of [1, 2, 3, 4]) {
    await app.getButton(`Show hint ${number} of 4`).click();
    await expect(page.locator(".hints > li")).toHaveCount(number);
  }
  await app.getButton("Show editorial").click();
  await expect(page.getByRole("heading", { name: "Intended solution" })).toBeVisible();
  await app.getButton("Show solution").click();
  await expect(page.locator(".listing")).toContainText("int main()");
  await showLastStep(page);
  await expect(getSentence(page)).toContainText("The answer is 0");
  expect((await new AxeBuilder({ page }).include("main").analyze()).violations).toEqual([]);

  await page.evaluate(() => (location.hash = "sabotage/learn"));
  await expect(app.getButton("Show hint 1 of 4")).toBeVisible();
});

test("the buttons, the keys and the slider step, and no vertex moves", async ({ app, page }) => {
  await openLesson(app, "dominators");
  const positions = await listVertexPositions(page);
  expect(positions).toHaveLength(12);
  await page.keyboard.press("ArrowRight");
  await app.getButton("Next step").click();
  await expectStep(page, 2);
  await page.getByRole("slider", { name: "Step" }).fill("3");
  await expect(getSentence(page)).toHaveText("The search missed 6, so 2 dominates that vertex, as well as itself.");
  await expect(page.locator(".pseudocode [aria-current]")).toHaveText("add u to dom[v] if v is not reached");
  await expect(page.locator(".arrays .changed")).toHaveText(["{1,2}", "{1,2}"]);
  await app.getButton("Previous step").click();
  await page.keyboard.press("ArrowLeft");
  await expectStep(page, 1);

  await page.getByRole("combobox", { name: "Query to step through" }).selectOption("3");
  await expect(getSentence(page)).toContainText("The query adds the edge 2 → 4");
  await page.getByRole("combobox", { name: "Playback speed" }).selectOption("4");
  await app.getButton("Play").click();
  await expect(getSentence(page)).toContainText("The answer is 2");
  await expect(app.getButton("Play")).toBeVisible();
  expect(await listVertexPositions(page)).toEqual(positions);
});

test("the player uses the user's input, or the example if that is invalid or too large", async ({ app, page }) => {
  const star = `41 40 0\n${Array.from({ length: 40 }, (_, i) => `1 ${i + 2}\n`).join("")}`;
  await app.open("roads");
  for (const [input, sentence, notes] of [
    ["3 2 1\n1 2\n2 3\n1 2\n", "3 cities and 2 roads", []],
    ["2 2 0\n1 2\n2 1\n", "9 cities", [/not valid/]],
    [star, "9 cities", [/too large/]],
  ]) {
    await app.paste(input);
    await page.getByRole("link", { name: "Learn" }).click();
    await expect(getSentence(page)).toContainText(sentence);
    await expect(page.locator(".player-note")).toHaveText(notes);
    await page.goBack();
  }
});

test("a counterexample opens in the player and the playground, and the user's input stays in Recent", async ({ app, page }) => {
  await app.open("sabotage");
  await app.paste("2 1 1\n2 1\n1\n1 2\n");
  await expect(app.answers).toHaveText(["1"]);
  await page.getByRole("link", { name: "Learn" }).click();
  await app.getButton("Show editorial").click();
  await app.getButton("Step through").first().click();
  await expect(getSentence(page)).toContainText("3 cities");
  await showLastStep(page);
  await expect(getSentence(page)).toContainText("the answer is 3 − 2 = 1");

  await app.getButton("Open in the playground").first().click();
  await app.expectText("3 2 1\n1 2\n1 3\n2\n2 1\n3 1\n");
  expect((await listRecent(app)).join()).toContain("2 1 1");
});

test("the solution opens in the judge", async ({ app, page }) => {
  await openLesson(app, "sabotage");
  await app.getButton("Show solution").click();
  await app.getButton("Open in the judge").click();
  await expect(page).toHaveURL(/#sabotage\/solution$/);
  await expect(app.getEditor("Source code")).toContainText("Signed subtree sizes on a spanning tree");
});

test("the offline file has the lessons and the steps in both languages", async ({ app, page }) => {
  await page.goto(`${pathToFileURL(`${dist}/site/chokepoint.html`)}#sabotage/learn`);
  await expectStep(page, 0);
  await app.getButton("Show editorial").click();
  await showLastStep(page);
  await expect(getSentence(page)).toContainText("the answer is 4");
  await app.getButton("中文").click();
  await expect(getSentence(page)).toContainText("答案是 4");
  await expect(page.getByRole("heading", { name: "正解" })).toBeVisible();
});
