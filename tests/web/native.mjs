// The native program, and the files of the tree. Tests run from its top.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";

export const BUILD = resolve(process.env.ODDLY_BUILD ?? "build");

const scratch = mkdtempSync(join(tmpdir(), "oddly-web-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

export function newFolder() {
  return mkdtempSync(join(scratch, "f"));
}

export function scratchFile(name, contents, folder = newFolder()) {
  const path = join(folder, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, contents);
  return path;
}

export function oddly(words, { input = "", home = newFolder(), cwd } = {}) {
  const env = { ...process.env, ODDLY_HOME: home, ODDLY_PATH: "" };
  const options = { input, env, cwd, encoding: "utf8", maxBuffer: 1 << 28 };
  const { status, stdout, stderr } = spawnSync(`${BUILD}/oddly`, words, options);
  return { exit: status, out: stdout, err: stderr };
}

export function modelLines(lesson, seed) {
  const run = spawnSync(`${BUILD}/tests/web/model`, [lesson, `${seed}`], { encoding: "utf8" });
  if (run.status !== 0) throw new Error(`${lesson} has no model answers`);
  return run.stdout.split("\n").slice(0, -1);
}

export function filesUnder(folder) {
  return readdirSync(folder, { withFileTypes: true })
    .flatMap((entry) => {
      const path = `${folder}/${entry.name}`;
      return entry.isDirectory() ? filesUnder(path) : [path];
    })
    .sort();
}

export function lessonIds() {
  return readdirSync("lessons")
    .filter((name) => name.endsWith(".yaml"))
    .filter((name) => /^steps:/m.test(readFileSync(`lessons/${name}`, "utf8")))
    .map((name) => name.slice(0, -".yaml".length));
}

export function tsvRows(path) {
  const [headings, ...rows] = readFileSync(path, "utf8").trimEnd().split("\n");
  const names = headings.split("\t");
  return rows.map((row) => Object.fromEntries(row.split("\t").map((cell, i) => [names[i], cell])));
}
