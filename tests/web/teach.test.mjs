// A teacher's screens: the editor, links, the projector, worksheets and grading.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { newDevice } from "./browser.mjs";
import { arrive, goTo, inspect, linkFor, readOn, settle, tapOn, textOf } from "./learner.mjs";
import { atPage, browser } from "./one_browser.mjs";
import { newFolder, oddly, scratchFile } from "./native.mjs";

atPage("a lesson is written, mended, kept through a reload, and shared by a link", async (tab) => {
  await goTo(tab, "#teach");
  await (await tab.waitForSelector(".entry input")).type("coins\n");
  await tab.waitForSelector(".findings .good");
  await tab.type("textarea", "oops: 1\n");
  assert.match(await textOf(tab, ".findings .bad"), /no key called oops/);
  await tab.reload();
  assert.equal(await textOf(tab, ".source .faulty"), "oops: 1");
  await inspect(tab);
  await tapOn(tab, ".findings .tool");
  await tab.keyboard.type("# mended");
  await tab.waitForSelector(".findings .good");
  await tapOn(tab, "button::-p-text(Make a link)");
  const link = await (await tab.waitForSelector("input[readonly]")).evaluate((box) => box.value);
  await tapOn(tab, "button::-p-text(Try it)");
  const tried = await textOf(tab, "section.now");
  const pupil = await newDevice(browser);
  const theirs = await arrive(pupil, { hash: new URL(link).hash });
  assert.equal(await textOf(theirs, "section.now"), tried);
  await pupil.close();
});

atPage("a stranger's lesson stays text, and cannot touch saved work", async (tab) => {
  const markup = "<img src=x onerror=alert(1)>";
  const lesson = `lesson: difference\ntitle: '${markup}'\nsteps:\n- say: '${markup}'\n`;
  await goTo(tab, linkFor([["../../difference.yaml", lesson]]));
  assert.ok((await textOf(tab, "section.now")).includes(markup));
  await readOn(tab, () => {});
  assert.match(await textOf(tab, "section.now"), /You have finished/);
  await goTo(tab, "#");
  assert.match(await textOf(tab, '.path a[href="#lesson=difference"]'), /minutes$/);
});

atPage("a link that is cut short, or too large, says so", async (tab) => {
  await goTo(tab, linkFor([["a.yaml", "lesson: a\ntitle: A\n"]]).slice(0, -9));
  assert.match(await textOf(tab, ".note"), /cut short/);
  await goTo(tab, linkFor([["a.yaml", " ".repeat(3e6)]]));
  await tab.waitForSelector(".note ::-p-text(limit of 2 MB)");
});

atPage("a clicker drives the projector, and only Reveal shows an answer", async (tab) => {
  async function press(key) {
    await tab.keyboard.press(key);
    await settle(tab);
  }
  await goTo(tab, "#present=difference");
  await (await tab.waitForSelector(".desk input")).type("goto winner-of-4\n");
  await tab.waitForSelector(".vote");
  await tab.type(".vote input", "7\n");
  assert.match(await textOf(tab, ".bars"), /Bob7/);
  await inspect(tab);
  await press("b");
  await tab.waitForSelector(".projector.blank");
  await press("b");
  for (let repeat = 0; repeat < 5; repeat++) await tab.keyboard.down("PageDown");
  await tab.keyboard.up("PageDown");
  await settle(tab);
  assert.match(await textOf(tab, ".slide"), /Not revealed yet/);
  assert.doesNotMatch(await textOf(tab, ".slide"), /Bob wins/);
  await tapOn(tab, "button::-p-text(Reveal)");
  assert.match(await textOf(tab, ".slide"), /Bob wins/);
  await press("PageDown");
  assert.match(await textOf(tab, ".slide"), /Now the list is 1.to.6/);
});

atPage("a worksheet is the terminal's, and is shown in its own style", async (tab, device) => {
  await goTo(tab, "#worksheet=aliquot");
  await tapOn(tab, "button.primary:enabled + button");
  const { path } = await device.downloaded("aliquot.html");
  assert.equal(readFileSync(path, "utf8"), oddly(["handout", "aliquot"]).out);
  const shown = await tab.$eval("iframe", ({ contentDocument: { body } }) => [
    body.querySelector("h1").textContent,
    getComputedStyle(body).fontFamily,
  ]);
  assert.match(shown.join(), /^The aliquot game,Georgia/);
  await tapOn(tab, "button::-p-text(Compact)");
  await tapOn(tab, "button::-p-text(With answers)");
  await tapOn(tab, "button.primary:enabled + button");
  const { text } = await device.downloaded("aliquot-key.html");
  assert.equal(text, oddly(["handout", "--compact", "--key", "aliquot"]).out);
});

atPage("hand-ins of the same name get the terminal's marks", async (tab, device) => {
  const files = ["Ada", "Ben"].map((name, i) => {
    const home = newFolder();
    oddly(["lesson", "aliquot", "--seed", "1"], { home, input: "skip\n".repeat(i + 1) });
    return scratchFile("work.txt", oddly(["hand-in", "--name", name], { home }).out);
  });
  await goTo(tab, "#teach");
  await (await tab.waitForSelector("input[type=file]")).uploadFile(...files);
  await tapOn(tab, "button::-p-text(Download the marks)");
  await inspect(tab);
  assert.match(await textOf(tab, "table.plain"), /^learneraliquotunaided.*Ada.*Ben/);
  const { path } = await device.downloaded("marks.csv");
  const withoutFiles = (csv) => csv.replace(/,[^,\n]*$/gm, "");
  const expected = oddly(["grade", "--totals", ...files]).out;
  assert.match(expected, /Ada.*\nBen/);
  assert.equal(withoutFiles(readFileSync(path, "utf8")), withoutFiles(expected));
});
