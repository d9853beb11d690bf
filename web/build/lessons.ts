import highlighter from "highlight.js/lib/core";
import cpp from "highlight.js/lib/languages/cpp";
import { marked } from "marked";
import type { Plugin } from "vite";

/** Starts a section of a lesson: `<!-- KIND -->` or `<!-- KIND NAME -->`, on a line of its own. */
const sectionMarker = /^(?=<!-- \w+(?: [\w-]+)? -->$)/m;

function renderSections(markdown: string): { kind: string; name: string; html: string }[] {
  return markdown.split(sectionMarker).map((section) => {
    const [marker = "", ...lines] = section.split(/\r?\n/);
    const [kind = "", name = ""] = marker.split(" ").slice(1, -1);
    const text = lines.join("\n").replaceAll(" → ", "\u00a0→\u00a0"); // a path stays on one line
    return { kind, name, html: marked.parse(text, { async: false }) };
  });
}

/** Each line is an element with its indentation, so that it can wrap with a hanging indent. */
function renderListing(source: string): string {
  const renderLine = (line: string): string =>
    `<span class="line" style="--indent: ${line.search(/\S|$/)}">${highlighter.highlight(line, { language: "cpp" }).value}\n</span>`;
  return `<pre class="listing"><code>${source.trimEnd().split(/\r?\n/).map(renderLine).join("")}</code></pre>`;
}

/** Turns the Markdown and C++ files of src/features/learn/content into modules, so that the page needs no renderer. */
export function renderLessons(): Plugin {
  highlighter.registerLanguage("cpp", cpp);
  const toModule = (value: unknown) => ({ code: `export default ${JSON.stringify(value)};`, moduleType: "js" });
  return {
    name: "lessons",
    transform: {
      filter: { id: /\/learn\/content\/.*\.(md|cpp)$/ },
      handler: (text, id) => toModule(id.endsWith(".md") ? renderSections(text) : { text, html: renderListing(text) }),
    },
  };
}
