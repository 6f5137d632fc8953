// The core as WebAssembly, where `long` and pointers have 32 bits, against the native program.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { BUILD, filesUnder, lessonIds, modelLines, newFolder, oddly } from "./native.mjs";
import { scratchFile, tsvRows } from "./native.mjs";

const { Core } = await import(`${BUILD}/web/core.mjs`);
const module = new WebAssembly.Module(readFileSync(`${BUILD}/web/core.wasm`));

function mounted(lead, paths) {
  return paths.map((path) => [`${lead}/${path}`, { bytes: readFileSync(path), time: 0 }]);
}

const installed = new Map([
  ...mounted("/oddly", filesUnder("lessons")),
  ...mounted("/home/files", ["lessons", "tests/cases", "tests/fixtures"].flatMap(filesUnder)),
]);

class Wasm {
  files = new Map();
  core = new Core({ module, files: installed, lessonFolders: [], onPulse() {} });

  ask(request) {
    const { reply, changes } = this.core.run({ request, files: this.files, seed: 1, now: 1 });
    for (const { path, bytes, time } of changes) {
      const before = this.files.get(path)?.bytes ?? Buffer.of();
      this.files.set(path, { bytes: Buffer.concat([before, bytes]), time });
    }
    return JSON.parse(reply);
  }

  run(words) {
    const { exit, document = "" } = this.ask(`start ${words.join("\n")}`);
    return { exit, out: document };
  }
}

function assertSame(commandLines, fewest) {
  const wasm = new Wasm();
  const differences = [];
  assert.ok(commandLines.length >= fewest);
  for (const words of commandLines) {
    const { exit, out } = oddly(words);
    const page = wasm.run(words);
    assert.notEqual(out, "", words.join(" "));
    if (page.exit !== exit || page.out !== out)
      differences.push(
        `${words.join(" ")}\n  native ${exit} ${out}\n  page   ${page.exit} ${page.out}`,
      );
  }
  assert.equal(differences.length, 0, differences.map((text) => text.slice(0, 1500)).join("\n"));
}

const cases = filesUnder("tests/cases");
const judging = (claim) => ["claim", "--json", "--", claim];

test("every claim gets the same verdict and counterexample", () => {
  const rows = cases.filter((path) => path.endsWith("claims.tsv")).flatMap(tsvRows);
  assertSame(
    rows.map(({ claim }) => judging(claim)),
    250,
  );
});

test("numbers at the edges of 32 and 64 bits are judged alike", () => {
  const edges = [31n, 32n, 33n, 63n, 64n].flatMap((bits) =>
    [-1n, 0n, 1n].map((d) => 2n ** bits + d),
  );
  const claims = edges.flatMap((n) => [
    `${n} / 3 < ${n} and -${n} / 7 > -${n} and ${n} * ${n} div ${n} = ${n}`,
    `x mod ${n} < ${n} - 1`,
    `${n} is prime`,
    `(-1)^${n} = 1`,
    `x > ${n} implies gcd(x, ${n}) = 1`,
    `${n} divides x implies ${n} divides 3x + ${2n * n}`,
  ]);
  assertSame(claims.map(judging), 90);
});

test("every proof gets the same verdict", () => {
  // The essays are many and alike, so every third stands for the rest.
  const proofs = [...cases, ...filesUnder("lessons")]
    .filter((path) => path.endsWith(".proof"))
    .filter((path, index) => !path.includes("/essays/") || index % 3 === 0);
  assertSame(
    proofs.map((path) => ["check", "--json", path]),
    120,
  );
});

test("searches give the same answers", () => {
  const solving = tsvRows("tests/cases/solve.tsv").map(({ game, args }) => [
    "solve",
    "--json",
    `tests/cases/games/${game}.yaml`,
    ...args.split(" ").filter(Boolean),
  ]);
  assertSame(
    [
      ...solving,
      ["solve", "--json", "aliquot", "N=1000000000000"],
      ["table", "aliquot", "N=4294967290..4294967300", "--csv"],
      ["table", "difference", "N=1..9", "--csv"],
      ["tree", "difference", "N=4", "--format", "svg"],
      ["discover", "--json", "difference"],
      ["discover", "--json", "chameleons"],
      ["handout", "aliquot", "--key", "--seed", "5"],
    ],
    20,
  );
});

test("every lesson saves the same work on its model answers, and grades the same", () => {
  const home = newFolder();
  const wasm = new Wasm();
  for (const id of lessonIds()) {
    const lines = modelLines(id, 7);
    const words = ["lesson", id, "--seed", "7", "--lead-ups"];
    assert.equal(oddly(words, { home, input: `${lines.join("\n")}\n` }).exit, 0, id);
    let reply = wasm.ask(`start ${words.join("\n")}`);
    for (const line of lines) if (reply.prompt) reply = wasm.ask(`line ${line}`);
    assert.equal((reply.prompt ? wasm.ask("end") : reply).exit, 0, id);
  }
  const handIn = wasm.run(["hand-in", "--name", "Ada"]).out;
  assert.equal(handIn, oddly(["hand-in", "--name", "Ada"], { home }).out);
  scratchFile("ada.txt", handIn, home);
  wasm.files.set("/home/files/ada.txt", { bytes: Buffer.from(handIn), time: 0 });
  const { exit, out } = oddly(["grade", "ada.txt"], { cwd: home });
  assert.match(out, /,right,/);
  assert.deepEqual(wasm.run(["grade", "ada.txt"]), { exit, out });
});

test("hand-ins of version 1 grade the same", () => {
  const lessons = ["every-step", "games"].flatMap((id) => [
    "--lesson",
    `tests/fixtures/${id}.yaml`,
  ]);
  const handIns = filesUnder("tests/fixtures").filter((path) => path.endsWith(".hand-in"));
  assertSame(
    handIns.map((path) => ["grade", path, ...lessons]),
    3,
  );
});
