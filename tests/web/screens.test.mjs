// The real page, in real browsers: every lesson, every kind of screen, and a teacher's own page.
import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { after, test } from "node:test";
import { launchChromium, launchFirefox, newDevice } from "./browser.mjs";
import {
  PAGE,
  SEED,
  arrive,
  bringSeeds,
  give,
  goTo,
  inspect,
  readOn,
  settle,
  tapOn,
} from "./learner.mjs";
import { lessonIds, modelLines, newFolder, oddly, scratchFile } from "./native.mjs";

const FIRST_LESSONS = ["difference", "aliquot"];
const only = process.env.LESSONS?.split(" ");

const browser = await launchChromium();
after(() => browser.close());

function atPage(name, body, options) {
  test(name, async () => {
    const device = await newDevice(browser);
    try {
      const tab = await arrive(device, options?.());
      await body(tab, device);
      assert.deepEqual([...tab.faults, ...(tab.findings ?? [])], []);
    } finally {
      await device.close();
    }
  });
}

async function openLesson(tab, id) {
  await goTo(tab, "#");
  await tapOn(tab, `.path a[href="#lesson=${id}"]`);
  await tab.waitForSelector("section.now");
  await settle(tab);
}

async function doLesson(tab, id, { byHand, look = inspect }) {
  const ways = new Set();
  await bringSeeds(tab, [id]);
  await openLesson(tab, id);
  for (const line of modelLines(id, SEED)) {
    await readOn(tab, look);
    ways.add(await give(tab, line, { byHand }));
  }
  await readOn(tab, look);
  await goTo(tab, "#");
  await tab.waitForSelector(`.path .finished a[href="#lesson=${id}"]`, { timeout: 20_000 });
  return ways;
}

async function handIn(tab, device) {
  await goTo(tab, "#work");
  await tab.type('input[aria-label="Your full name"]', "Ada\n");
  return (await device.downloaded("Ada.txt")).path;
}

function results(path, ...flags) {
  const { exit, out } = oddly(["grade", path, ...flags]);
  assert.equal(exit, 0);
  return [...out.matchAll(/^Ada,([^,]+),(\d+),([^,]+),([^,]+),/gm)].map((row) =>
    row.slice(1).join(),
  );
}

function nativeResults(id) {
  const home = newFolder();
  oddly(["lesson", id, "--lead-ups", "--seed", `${SEED}`], {
    home,
    input: `${modelLines(id, SEED).join("\n")}\n`,
  });
  return results(scratchFile("ada.txt", oddly(["hand-in", "--name", "Ada"], { home }).out));
}

test("the page is under 2 MB", () => assert.ok(statSync(PAGE).size < 2e6));

for (const id of only ?? [...new Set([...FIRST_LESSONS, ...lessonIds()])]) {
  atPage(
    `${id} is finished, and its hand-in grades as the terminal's does`,
    async (tab, device) => {
      const byHand = FIRST_LESSONS.includes(id);
      const ways = await doLesson(tab, id, { byHand });
      if (id === "difference") assert.deepEqual([...ways].sort(), ["button", "cells", "typed"]);
      const graded = results(await handIn(tab, device));
      assert.ok(graded.length > 0);
      assert.deepEqual(graded, nativeResults(id));
    },
  );
}

atPage("every screen that a link leads to passes axe-core", async (tab) => {
  const places = new Map([["#", "#"]]);
  for (const hash of places.values()) {
    await goTo(tab, hash);
    await inspect(tab);
    for (const link of await tab.$$eval('a[href^="#"]', (links) => links.map((a) => a.hash || "#")))
      if (!places.has(link.replace(/=.*/, "="))) places.set(link.replace(/=.*/, "="), link);
  }
  assert.ok(places.size >= 6);
  await goTo(tab, "#lab=aliquot");
  for (const button of await tab.$$(".actions button")) {
    await button.click();
    await settle(tab);
    await inspect(tab);
  }
  assert.ok(tab.inspections > 0);
});

atPage("a reload keeps the place, and Back returns to the map", async (tab) => {
  const step = () => tab.$eval(".now .step", (heading) => heading.textContent);
  await bringSeeds(tab, ["aliquot"]);
  await openLesson(tab, "aliquot");
  for (const line of modelLines("aliquot", SEED).slice(0, 6)) {
    await readOn(tab, () => {});
    await give(tab, line, { byHand: true });
  }
  await readOn(tab, () => {});
  const before = await step();
  await tab.reload();
  await tab.waitForSelector(".now .step");
  assert.equal(await step(), before);
  await tab.goBack();
  await tab.waitForSelector(".path");
});

const MARKUP = "</script><!-- <img src=x onerror=alert(1)>";
let ownLesson;

function teachersPage() {
  const folder = newFolder();
  const game =
    "game: pile\ncounters: {n: 2}\nplayers: [A, B]\nwinner: last mover\n" +
    "moves:\n- {when: n > 0, set: {n: n - 1}}\n";
  scratchFile("games/pile.yaml", game, folder);
  ownLesson = scratchFile(
    "draft 2.yaml",
    `lesson: ours\ntitle: Ours\ngame: games/pile.yaml\nsteps:\n- {predict: '${MARKUP}', of: winner}\n`,
    folder,
  );
  const path = `${folder}/class.html`;
  assert.deepEqual(oddly(["page", ownLesson, "--output", path]).err, "");
  assert.equal(oddly(["page", ownLesson, "--output", path]).exit, 0);
  assert.equal(oddly(["page", ownLesson, "--output", ownLesson]).exit, 2);
  return { path };
}

atPage(
  "`oddly page` holds a teacher's lesson and its game, and their text stays text",
  async (tab, device) => {
    await openLesson(tab, "ours");
    await readOn(tab, () => {});
    assert.ok((await tab.$eval(".now", (card) => card.textContent)).includes(MARKUP));
    await give(tab, "B", { byHand: true });
    assert.deepEqual(results(await handIn(tab, device), "--lesson", ownLesson), [
      "ours,1,predict,right",
    ]);
  },
  teachersPage,
);

test("Firefox finishes a lesson", async () => {
  const firefox = await launchFirefox();
  try {
    const tab = await arrive(firefox);
    await doLesson(tab, "aliquot", { byHand: true, look() {} });
    assert.deepEqual(tab.faults, []);
  } finally {
    await firefox.close();
  }
});
