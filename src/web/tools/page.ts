// page CORE.wasm PAGE.html, from the top of the tree: puts the whole page into one file.
import { createHash } from "node:crypto";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { gzipSync } from "node:zlib";
import type * as Esbuild from "esbuild";

const esbuild = createRequire(resolve("src/web/package.json"))("esbuild") as typeof Esbuild;

interface Bundle {
  readonly script: string;
  readonly style: string;
}

function bundle(entry: string, define: Record<string, string> = {}): Bundle {
  const { outputFiles } = esbuild.buildSync({
    entryPoints: [entry],
    define,
    bundle: true,
    minify: true,
    format: "iife",
    target: ["chrome100", "firefox113", "safari16.4"],
    outdir: "unwritten",
    write: false,
  });
  const text = (ending: string): string =>
    outputFiles.find((file) => file.path.endsWith(ending))?.text ?? "";
  // In a script, "<!--" changes where HTML looks for its end.
  return { script: text(".js").replaceAll("<!--", "\\x3C!--"), style: text(".css") };
}

function textsUnder(folder: string, lead = ""): [string, string][] {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !name.startsWith("."))
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((entry): [string, string][] => {
      const path = `${folder}/${entry.name}`;
      return entry.isDirectory()
        ? textsUnder(path, `${lead}${entry.name}/`)
        : [[lead + entry.name, readFileSync(path, "utf8")]];
    });
}

function packed(contents: string | Buffer): string {
  return gzipSync(contents, { level: 9 }).toString("base64");
}

function hashOf(text: string): string {
  return `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
}

const [corePath = "", pagePath = "", entry = "src/web/main"] = process.argv.slice(2);
const worker = bundle("src/web/platform/worker.ts").script;
const { script, style } = bundle(resolve(entry), { WORKER_SCRIPT: JSON.stringify(worker) });
const policy = [
  "default-src 'none'",
  `script-src ${hashOf(script)} 'wasm-unsafe-eval'`,
  `style-src ${hashOf(style)}`,
  "worker-src blob:",
  "img-src data:",
  "base-uri 'none'",
  "form-action 'none'",
];

writeFileSync(
  pagePath,
  `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<meta name="referrer" content="no-referrer">
<title>oddly</title>
<link rel="icon" href="data:,">
<style>${style}</style>
</head>
<body>
<noscript>oddly needs JavaScript. Turn it on for this page, and load the page again.</noscript>
<script type="application/json" id="oddly-own">{}</script>
<script type="text/plain" id="oddly-course">${packed(JSON.stringify(Object.fromEntries(textsUnder("lessons"))))}</script>
<script type="text/plain" id="oddly-core">${packed(readFileSync(corePath))}</script>
<script>${script}</script>
</body>
</html>
`,
);
