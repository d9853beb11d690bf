import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Plugin } from "vite";

/** Packs the built site into the one page `path`. src/engine/assets.ts finds the files that are embedded in it. */
export function singleFile(path: string): Plugin {
  return {
    name: "single-file",
    writeBundle({ dir = "." }) {
      writeFileSync(path, pack(dir));
    },
  };
}

function pack(site: string): string {
  const unused = new Set(["notices.txt", "manual.html", ...readdirSync(join(site, "assets")).map((file) => `assets/${file}`)]);
  const take = (path: string): string => {
    unused.delete(path);
    return readFileSync(join(site, path), "utf8");
  };
  let html = readFileSync(join(site, "index.html"), "utf8");
  const replace = (pattern: RegExp, by: (path: string) => string): void => {
    if (!pattern.test(html)) throw new Error(`index.html has nothing like ${pattern}`);
    html = html.replace(pattern, (_, path: string) => by(path));
  };

  let script = "";
  replace(/<script type="module".*? src="\.\/(.*?)"><\/script>/, (path) => {
    script = take(path).replace(/<(?=\/script|!--)/gi, "\\x3C");
    return "";
  });
  replace(/<link rel="stylesheet".*? href="\.\/(.*?)">/, (path) => `<style>${take(path)}</style>`);
  replace(/script-src 'self'/, () => `script-src 'sha256-${createHash("sha256").update(script).digest("base64")}'`);
  replace(/connect-src 'self'/, () => "connect-src data:");
  replace(
    /<p class="loading">.*<\/p>/,
    () =>
      '<p class="loading">Chokepoint is loading. It needs JavaScript.<br><span lang="zh-CN">Chokepoint 正在加载。它需要 JavaScript。</span></p>',
  );
  const embedded = [...unused].map((path) => {
    const packed = gzipSync(readFileSync(join(site, path))).toString("base64");
    return `<script type="application/gzip" data-asset="${basename(path)}">${packed}</script>\n`;
  });
  replace(/<\/body>/, () => `${embedded.join("")}<script type="module">${script}</script></body>`);
  return html;
}
