import type { Language } from "../../i18n/slice.ts";

/** One part of content/PROBLEM/LANGUAGE.md, as build/lessons.ts renders it. */
interface Section {
  kind: "statement" | "hint" | "editorial" | "mistake" | "comparison";
  name: string;
  html: string;
}

/** An input on which the wrong solution `name` of algo/internal/mutants prints `wrongOutput`. */
export interface Counterexample {
  name: string;
  input: string;
  expectedOutput: string;
  wrongOutput: string;
}

/** One problem's teaching material. Its HTML comes from the project's own files, never from a user. */
export interface Lesson {
  statementHtml: string;
  hintsHtml: string[];
  editorialHtml: string;
  mistakes: (Counterexample & { html: string })[];
  comparisonHtml: string;
  solution: { text: string; html: string };
}

const sectionLoaders = import.meta.glob<Section[]>("./content/*/*.md", { import: "default" });
const counterexamples = import.meta.glob<Counterexample[]>("./content/*/mistakes.json", { import: "default", eager: true });
const solutions = import.meta.glob<Lesson["solution"]>("./content/*/solution.cpp", { import: "default", eager: true });

export async function loadLesson(problem: string, language: Language): Promise<Lesson> {
  const directory = `./content/${problem}`;
  const sections = await sectionLoaders[`${directory}/${language}.md`]?.();
  const solution = solutions[`${directory}/solution.cpp`];
  if (!sections || !solution) throw new Error(`${directory} has no ${language}.md or no solution.cpp`);
  const findHtml = (kind: Section["kind"], name = ""): string =>
    sections.find((section) => section.kind === kind && section.name === name)?.html ?? "";
  return {
    statementHtml: findHtml("statement"),
    hintsHtml: sections.filter(({ kind }) => kind === "hint").map(({ html }) => html),
    editorialHtml: findHtml("editorial"),
    mistakes: (counterexamples[`${directory}/mistakes.json`] ?? []).map((item) => ({
      ...item,
      html: findHtml("mistake", item.name),
    })),
    comparisonHtml: findHtml("comparison"),
    solution,
  };
}
