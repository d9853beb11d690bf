import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { Marked, type Tokens } from "marked";
import type { Plugin } from "vite";

/** These chapters come first, and the others follow in alphabetical order. */
const leadingChapters = ["page", "problems", "graphs", "chokepoints", "command-line", "stress"];

const contentSecurityPolicy = "default-src 'none'; style-src 'unsafe-inline'; img-src data:";

/** Emits manual.html: every Markdown file of `docsDirectory` as a chapter of one page, which loads nothing else. */
export function manual(docsDirectory: string): Plugin {
  return {
    name: "manual",
    generateBundle() {
      this.emitFile({ type: "asset", fileName: "manual.html", source: renderManual(docsDirectory) });
    },
  };
}

/** Returns a heading's anchor as GitHub derives it, which is what links between the documents use. */
const createSlug = (heading: string): string =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N}_ -]/gu, "")
    .replaceAll(" ", "-");

/** Returns the address in the manual of a link in `chapter`, or undefined if its target is not part of the manual. */
function resolveLink(href: string, chapter: string, chapters: string[]): string | undefined {
  if (/^https?:/.test(href)) return href;
  const [path, fragment] = href.split("#");
  const target = path ? basename(path, ".md") : chapter;
  return chapters.includes(target) ? `#${target}${fragment ? `/${fragment}` : ""}` : undefined;
}

function renderChapter(markdown: string, chapter: string, chapters: string[]): { title: string; html: string } {
  let title = chapter;
  const marked = new Marked({
    renderer: {
      heading({ tokens, depth, text }: Tokens.Heading): string {
        const html = this.parser.parseInline(tokens);
        if (depth === 1) title = html;
        return `<h${depth} id="${depth === 1 ? chapter : `${chapter}/${createSlug(text)}`}">${html}</h${depth}>\n`;
      },
      link({ href, tokens }: Tokens.Link): string {
        const address = resolveLink(href, chapter, chapters);
        const html = this.parser.parseInline(tokens);
        return address ? `<a href="${encodeURI(decodeURI(address))}" rel="noreferrer">${html}</a>` : html;
      },
      image: (): string => "",
    },
  });
  const html = marked.parse(markdown, { async: false });
  return { title, html };
}

function renderManual(docsDirectory: string): string {
  const names = readdirSync(docsDirectory).filter((name) => name.endsWith(".md"));
  const paths = new Map(names.sort().map((name) => [basename(name, ".md"), join(docsDirectory, name)]));
  paths.set("README", join(docsDirectory, "../README.md"));
  paths.set("README.zh-CN", join(docsDirectory, "../README.zh-CN.md"));
  const chapters = [...new Set(["README", ...leadingChapters, ...paths.keys()])].filter((chapter) => paths.has(chapter));
  const rendered = chapters.map((chapter) => ({
    chapter,
    ...renderChapter(readFileSync(paths.get(chapter) as string, "utf8"), chapter, chapters),
  }));
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${contentSecurityPolicy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Chokepoint manual</title>
<link rel="icon" href="data:,">
<style>${readFileSync(join(import.meta.dirname, "manual.css"), "utf8")}</style>
<nav>${rendered.map(({ chapter, title }) => `<a href="#${chapter}">${title}</a>`).join("\n")}</nav>
<main>${rendered.map(({ html }) => `<article>${html}</article>`).join("\n")}</main>
</html>
`;
}
