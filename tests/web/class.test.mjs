// A teacher, a projector and three pupils, together in one live class.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { newDevice } from "./browser.mjs";
import { enter, join, openProjector, press, sees, startClass, visit } from "./classroom.mjs";
import { inspect } from "./learner.mjs";
import { oddly } from "./native.mjs";
import { browser } from "./one_browser.mjs";

const MARKUP = "<b>Cy</b>";
const NAMES = /Ada|Ben|Cy/;
const LINE = ".now .entry input";

let server = await startClass(["difference"]);
after(() => server.kill());
const laptop = await newDevice(browser);
const teacher = await visit(laptop, server.link, 1280);
const code = await sees(teacher, "header .code", /\w/);
const projector = await openProjector(teacher);
const pupils = [];
for (let i = 0; i < 3; i++) pupils.push(await visit(await newDevice(browser), server.origin));
const [ada, ben, cy] = pupils;

const cell = (text) => teacher.waitForSelector(`.register [aria-label^="${text}"]`);
const goTo = (step) => teacher.select(".step-list", `${step - 1}`);
const everyone = (work) => Promise.all(pupils.map(work));

test("pupils join by the code, and only the teacher shows their names", async () => {
  await sees(projector, ".lobby", new RegExp(`127.0.0.1:${server.port}.*${code}`));
  assert.deepEqual(
    [teacher.url(), projector.url()].map((url) => new URL(url).hash),
    ["#class", "#screen"],
  );
  await join(ada, "Ada", "0");
  await sees(ada, "[role=alert]", /code/);
  await inspect(ada);
  for (const [i, name] of ["Ada", "Ben", MARKUP].entries()) await join(pupils[i], name, code);
  await everyone((pupil) => sees(pupil, ".now", /Watch one game/));
  assert.doesNotMatch(await sees(projector, "body", /3 pupils/), NAMES);
  await press(teacher, "Show names");
  await sees(projector, ".names", /<b>Cy<\/b>/);
  await press(teacher, "Show names");
  await sees(projector, ".lobby", /^[^<]+$/);
});

test("a held class votes twice, and nothing is revealed until the teacher says", async () => {
  await goTo(4);
  await press(teacher, "Hold to this step");
  await press(ben, "it depends", ".ballot");
  await sees(projector, ".charts", /it depends 1/);
  await goTo(8);
  await everyone((pupil) => sees(pupil, ".ballot", /1 to 4/));
  await Promise.all(["Alice", "Alice", "Bob"].map((vote, i) => press(pupils[i], vote, ".ballot")));
  await sees(projector, ".charts", /First vote Bob 1 Alice 2/);
  for (const tab of [teacher, projector]) await sees(tab, "body", /3 of 3 have answered/);
  await press(teacher, "Take a second vote");
  await sees(ada, ".ballot", /Vote again/);
  await press(ada, "Bob", ".ballot");
  await sees(projector, ".charts", /Alice 2.*Second vote Bob 1 Alice 0/);
  for (const tab of [projector, ...pupils])
    assert.doesNotMatch(await sees(tab, "body", /Who wins/), /Bob wins|Bob ✓/);
  await inspect(ada);
  await inspect(projector);

  await press(projector, "Reveal");
  await sees(projector, ".slide", /Bob wins.*Bob ✓/);
  await sees(ada, ".now", /Alice Not this time.*Wait here/);
  await sees(ada, ".cast", /keeps your first vote/);
  await cell("Ada, step 8: unaided");
});

test("the teacher sees who is stuck, and shows an answer without its name", async () => {
  await goTo(6);
  await everyone((pupil) => sees(pupil, ".now", /What is the sum after/));
  assert.doesNotMatch(await sees(ada, ".now .controls", /Hint/), /Skip/);
  await enter(ada, LINE, "skip");
  assert.doesNotMatch(await sees(ada, ".now", /waits for your teacher/), /Skipped/);
  await enter(ada, LINE, "4");
  await press(ben, "Hint");
  await sees(ben, ".now", /writes their difference/);
  await enter(ben, LINE, "4");
  for (const wrong of ["6", "3", "6", "6"]) {
    await enter(cy, LINE, wrong);
    await cy.waitForSelector(".now[aria-busy=false]");
  }
  await cell("Ada, step 6: unaided");
  await cell("Ben, step 6: helped");
  await (await cell(`${MARKUP}, step 6: stuck`)).click();
  await sees(teacher, ".chips", /^STUCK <b>Cy<\/b> step 6$/);
  await sees(teacher, ".wrong", /1 × 6/);
  await sees(teacher, "dialog pre", /6 3 6 6/);
  await inspect(teacher);
  await press(teacher, "without the name");
  await sees(projector, ".spotlight", /^Someone in this class wrote 6$/);
  assert.doesNotMatch(await sees(projector, "body", /Step 6/), NAMES);
  await sees(ada, ".now", /Wait here/);
  await inspect(teacher);

  await press(teacher, "Pause");
  await sees(ada, "main", /^Paused[^?]*$/);
  await press(teacher, "Own pace");
  await press(ada, "Continue");
});

test("work done offline, or while the server is down, catches up", async () => {
  await ada.setOfflineMode(true);
  await press(ada, "The sum is always even.");
  await sees(ada, ".sync", /Offline/);
  await sees(ada, ".now", /parity/);
  await inspect(ada);
  await ada.setOfflineMode(false);
  await cell("Ada, step 7: unaided");
  await sees(ada, ".sync", /Saved/);

  await server.kill();
  await press(cy, "Skip");
  await sees(cy, ".sync", /Offline/);
  await sees(teacher, ".trouble", /cannot be reached/);
  server = await startClass(["difference"], server);
  await cell(`${MARKUP}, step 6: shown`);
  await cy.reload();
  await sees(cy, "header", /<b>Cy<\/b> ✓ Saved/);
});

test("whoever opens the address next sees nothing of the last pupil, who can return", async () => {
  await cy.goto(`${server.origin}/#join`);
  assert.doesNotMatch(await sees(cy, "body", /Join the class/), NAMES);
  await join(cy, MARKUP, code);
  await press(cy, "That was me");
  await cy.waitForSelector('.steps [aria-label="Step 6, done"]');
});

test("a pupil is renamed, removed, and let back in on another's device", async () => {
  await press(teacher, "Ben", ".register");
  await enter(teacher, "dialog input", "Benedict");
  await sees(ben, "header", /Benedict/);
  await press(teacher, "Remove", "dialog");
  await sees(ben, "main", /taken you out/);
  await press(teacher, "Let back in", "dialog");
  const returnCode = await sees(teacher, "dialog .code", /\w/);
  await press(teacher, "Close", "dialog");
  await sees(ben, "header", /Benedict/);

  const stepsDone = async (tab) => {
    await tab.waitForSelector(".steps .done");
    return tab.$$eval(".steps .done", (steps) => steps.map(({ title }) => title).join());
  };
  assert.match(await stepsDone(ada), /Step 7/);
  await press(ada, "Sign out");
  await join(ada, "Ben", returnCode);
  await sees(ada, "header", /Benedict/);
  assert.equal(await stepsDone(ada), "Step 1,Step 4,Step 5,Step 6,Step 8");
  await press(ben, "Join again");
  await join(ben, "Benedict", code);
  assert.equal(await stepsDone(ben), "Step 1");
});

test("a clicker takes the class on, and back to a prediction that was put off", async () => {
  await goTo(5);
  await sees(projector, ".top", /Step 5 of/);
  await projector.bringToFront();
  for (const [presses, step] of [
    [1, 4],
    [2, 6],
  ]) {
    for (let i = 0; i < presses; i++) await projector.keyboard.press("PageDown");
    await sees(teacher, ".report h2", new RegExp(`step ${step} `));
  }
});

test("the marks are those of the folder, and no page has had a fault", async () => {
  await sees(ben, ".sync", /Saved/);
  await press(teacher, "Download the marks");
  const withoutFiles = (csv) => csv.replace(/,[^,\n]*$/gm, "");
  const { text } = await laptop.downloaded("marks.csv");
  assert.match(text, /^Ada,\d+,3,0,0,/m);
  assert.equal(withoutFiles(text), withoutFiles(oddly(["grade", "--totals", server.folder]).out));
  for (const tab of [teacher, projector, ...pupils])
    assert.deepEqual([...tab.faults, ...(tab.findings ?? [])], []);
});
