// Every kind of board is played on the real page, by touch and by keys alone.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { after, test } from "node:test";
import { launchChromium, newDevice } from "./browser.mjs";
import { arrive, goTo, inspect, linkFor, settle, tapOn } from "./learner.mjs";

const FOLDER = "tests/cases/boards";
const MOST_TAPS = 12;

const browser = await launchChromium();
const tab = await arrive(await newDevice(browser));
after(() => browser.close());

const caption = () => tab.$eval(".stage .caption", (part) => part.textContent);

async function openGame(name) {
  await goTo(tab, linkFor([[name, readFileSync(`${FOLDER}/${name}`, "utf8")]]));
  await tab.waitForFunction((title) => document.title.startsWith(title), {}, name);
  await tab.waitForSelector(".stage");
  await settle(tab);
}

for (const name of readdirSync(FOLDER).filter((file) => file.endsWith(".yaml"))) {
  test(`${name} takes a move by touch`, async () => {
    await openGame(name);
    for (let taps = 0; taps < MOST_TAPS && (await caption()) === "Start"; taps++) {
      const finishing = ".stage .moves .primary, .stage .moves [data-line]";
      const free = '.stage .cell[aria-disabled="false"][aria-pressed="false"]';
      await tapOn(tab, (await tab.$(finishing)) ? finishing : free);
    }
    assert.notEqual(await caption(), "Start");
    assert.equal(await tab.$(".now .note.bad"), null);
    await inspect(tab);
    assert.deepEqual([...tab.faults, ...(tab.findings ?? [])], []);
  });
}

test("a board is painted, and its colours are counted", async () => {
  await openGame("cut-corners.yaml");
  await tapOn(tab, ".paint");
  await tapOn(tab, ".swatch.tint-red");
  await tapOn(tab, '[data-handle="c3"]');
  await tapOn(tab, '[data-handle="d4"]');
  assert.equal((await tab.$$(".stage .cell.tint-red")).length, 2);
  assert.match(await tab.$eval(".stage .quantities", (part) => part.textContent), /red = 2/);
});

test("keys make a move, and undo takes it back", async () => {
  await goTo(tab, "#lab=difference");
  await (await tab.waitForSelector('.stage [data-handle="1"]')).focus();
  for (const key of ["Enter", "ArrowRight", "ArrowRight", "Space"]) await tab.keyboard.press(key);
  await tab.waitForSelector(".film");
  await settle(tab);
  assert.match(await tab.$eval(".film", (film) => film.textContent), /Bob 1 3/);
  await tab.type(".entry.command input", "undo\n");
  await tab.waitForSelector('.stage [data-handle="3"]');
  assert.equal(await caption(), "Start");
});
