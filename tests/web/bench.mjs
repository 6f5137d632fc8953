// The page's figures: its size, how soon it opens, and its speed beside the native program's.
import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { call, launchChromium, newDevice, openTab } from "./browser.mjs";
import { PAGE } from "./learner.mjs";
import { BUILD, filesUnder, oddly, tsvRows } from "./native.mjs";

const REPEATS = 3;
const SLOWING = 4;

async function quickest(work) {
  const times = [];
  for (let i = 0; i < REPEATS; i++) times.push(await work());
  return Math.min(...times);
}

// Chromium slows only the page's own thread, so the worker's share is multiplied here.
async function secondsToFirstStep(browser) {
  const device = await newDevice(browser);
  const tab = await device.newPage();
  await tab.emulateCPUThrottling(SLOWING);
  await tab.evaluateOnNewDocument(() => {
    const RealWorker = Worker;
    let since;
    window.inWorker = 0;
    window.Worker = class extends RealWorker {
      constructor(script) {
        super(script);
        this.addEventListener("message", ({ data }) => {
          if (data.kind === "done") window.inWorker += data.milliseconds;
        });
      }
    };
    new MutationObserver(() => {
      if (!document.querySelector("section.now .step")) return;
      since ??= requestAnimationFrame(() => {
        window.opened = { all: performance.now(), inWorker: window.inWorker };
      });
    }).observe(document, { childList: true, subtree: true });
  });
  await tab.goto(`${pathToFileURL(PAGE).href}#lesson=difference`);
  const { all, inWorker } = await (
    await tab.waitForFunction(() => window.opened, { polling: 250 })
  ).jsonValue();
  await device.close();
  return { measured: all / 1000, allSlowed: (all + (SLOWING - 1) * inWorker) / 1000 };
}

// `requests` are the page's way to the same output. Its time is the worker's, without the storage.
async function compare(tab, name, words, input, requests) {
  let expected;
  const native = await quickest(() => {
    const start = performance.now();
    expected = oddly(words, { input }).out;
    return performance.now() - start;
  });
  const page = await quickest(async () => {
    const [time, out] = await tab.evaluate(async (each) => {
      await tutor.enter();
      let [time, out] = [0, ""];
      workers.at(-1).addEventListener("message", ({ data }) => (time += data.milliseconds ?? 0));
      for (const [verb, text] of each) out += (await tutor.ask(verb, text)).document ?? "";
      return [time, out];
    }, requests);
    assert.equal(out, expected);
    return time;
  });
  console.log(
    `${name}: native ${native.toFixed(0)} ms, page ${page.toFixed(0)} ms, ` +
      `${(page / native).toFixed(2)} times as long, with the same verdicts`,
  );
}

const browser = await launchChromium();
try {
  console.log(
    `the page: ${(statSync(PAGE).size / 1e6).toFixed(2)} MB; the quickest of ${REPEATS} runs`,
  );
  const openings = [];
  for (let i = 0; i < REPEATS; i++) openings.push(await secondsToFirstStep(browser));
  const [{ measured, allSlowed }] = openings.sort((a, b) => a.measured - b.measured);
  console.log(
    `open to first step, slowed ${SLOWING} times: ${measured.toFixed(2)} s, ` +
      `or ${allSlowed.toFixed(2)} s with the worker's time multiplied too`,
  );

  const tab = await openTab(browser, `${BUILD}/web/harness.html`);
  const cases = filesUnder("tests/cases");
  for (const path of cases.filter((each) => /\.(proof|yaml)$/.test(each)))
    await call(tab, "writeFile", path, readFileSync(path, "utf8"));
  const proofs = cases.filter((path) => path.endsWith(".proof"));
  const checking = ["check", "--json", ...proofs];
  await compare(tab, `${proofs.length} proofs`, checking, "", [["start", checking.join("\n")]]);

  const rows = ["claims", "fresh-claims"].flatMap((name) => tsvRows(`tests/cases/${name}.tsv`));
  const claims = rows.filter(({ family }) => family !== "hard").map(({ claim }) => claim);
  const judging = ["claim", "-", "--json"];
  await compare(tab, `${claims.length} claims`, judging, `${claims.join("\n")}\n`, [
    ["start", judging.join("\n")],
    ...claims.map((claim) => ["line", claim]),
  ]);
} finally {
  await browser.close();
}
