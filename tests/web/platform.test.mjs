// Saving, stopping and keeping apart, in real browsers, on a page with no screens.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { call, launchChromium, launchFirefox, newDevice, openTab } from "./browser.mjs";
import { BUILD, newFolder, oddly, scratchFile } from "./native.mjs";

const HARNESS = `${BUILD}/web/harness.html`;
const SUMS = `lesson: sums4
title: Sums
steps:
${[1, 2, 3, 4].map((n) => `- {ask: Question ${n}, of: ${7000 + n}}`).join("\n")}
`;
// Its boards never repeat, and nothing about it can be proved.
const ENDLESS = `game: endless
counters: {a: 2, b: 3, c: 5}
moves:
- {name: p, set: {a: a + b * c mod 1009}}
- {name: q, set: {b: b + a * c mod 1013}}
- {name: r, set: {c: c + a * b mod 1019}}
`;

const browser = await launchChromium();
after(() => browser.close());

const stepsDone = (reply) => reply.offer.lesson.steps.filter((step) => step.done).length;
const handIn = async (tab) => (await call(tab, "aside", ["hand-in", "--name", "Ada"])).document;

async function openSums(device, { seat = {}, prepare } = {}) {
  const tab = await openTab(device, HARNESS, { prepare });
  await call(tab, "enter", seat);
  if (!(await call(tab, "readFile", "sums4.yaml")))
    await call(tab, "writeFile", "sums4.yaml", SUMS);
  tab.opening = await call(tab, "ask", "open", "lesson sums4.yaml");
  return tab;
}

function onDevice(name, body) {
  test(name, async () => {
    const device = await newDevice(browser);
    try {
      await body(device);
      for (const tab of await device.pages()) assert.deepEqual(tab.faults, []);
    } finally {
      await device.close();
    }
  });
}

async function survivesReloadAndClosing(device) {
  const tab = await openSums(device);
  await call(tab, "ask", "line", "7001");
  await tab.reload();
  await call(tab, "enter");
  assert.equal(stepsDone(await call(tab, "ask", "open", "lesson sums4.yaml")), 1);
  await call(tab, "ask", "line", "7002");
  await tab.close();
  assert.equal(stepsDone((await openSums(device)).opening), 2);
}

onDevice("work survives a reload and a closed tab", survivesReloadAndClosing);

test("work survives the browser being killed", async () => {
  const profile = newFolder();
  const first = await launchChromium(profile);
  await call(await openSums(first), "ask", "line", "7001");
  const ended = new Promise((resolve) => first.process().once("close", resolve));
  process.kill(-first.process().pid, "SIGKILL");
  await ended;
  const second = await launchChromium(profile);
  try {
    assert.equal(stepsDone((await openSums(second)).opening), 1);
  } finally {
    await second.close();
  }
});

onDevice("two tabs typing at once keep each other's work", async (device) => {
  const tabs = [await openSums(device), await openSums(device)];
  const guesses = tabs.map((_, side) =>
    Array.from({ length: 12 }, (_, i) => `${100 + 2 * i + side}`),
  );
  await Promise.all(
    tabs.map(async (tab, side) => {
      for (const guess of guesses[side]) await call(tab, "ask", "line", guess);
    }),
  );
  const typed = [...(await handIn(tabs[0])).matchAll(/^typed \S+ (\d+)$/gm)].map((line) => line[1]);
  assert.deepEqual(typed.sort(), guesses.flat().sort());
});

onDevice("learners on one device are kept apart, whatever their capitals", async (device) => {
  await call(await openSums(device, { seat: { learner: "Strauß" } }), "ask", "line", "7001");
  const other = await openSums(device, { seat: { learner: "Ann" } });
  assert.equal(stepsDone(other.opening), 0);
  assert.doesNotMatch(await handIn(other), /7001/);
  assert.equal(stepsDone((await openSums(device, { seat: { learner: " STRAUSS" } })).opening), 1);
  assert.deepEqual(await call(other, "learners"), ["Ann", "Strauß"]);
});

onDevice("refused storage is said, and the work can be downloaded", async (device) => {
  const prepare = () => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("", "SecurityError");
    };
  };
  const tab = await openSums(device, { seat: { learner: "Ada" }, prepare });
  assert.equal(stepsDone(await call(tab, "ask", "line", "7001")), 1);
  assert.match((await tab.evaluate(() => heard.storage)).join(), /will not let the page save/);
  await call(tab, "downloadWork");
  assert.match((await device.downloaded("Ada.txt")).text, /^typed \S+ 7001$/m);
  assert.equal((await device.downloaded("sums4.yaml")).text, SUMS);
});

onDevice("full storage is said, and what is owed is saved when there is room", async (device) => {
  const tab = await openSums(device);
  await tab.evaluate(() => {
    window.put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await call(tab, "ask", "line", "7001");
  await tab.evaluate(() => void (IDBObjectStore.prototype.put = window.put));
  await call(tab, "ask", "line", "7002");
  const [trouble, ...later] = await tab.evaluate(() => heard.storage);
  assert.match(trouble, /no room/);
  assert.deepEqual(later, [null]);
  assert.equal(stepsDone((await openSums(device)).opening), 2);
  assert.equal((await handIn(tab)).match(/ 7001$/gm).length, 1);
});

onDevice("work goes to the terminal and comes back", async (device) => {
  const tab = await openSums(device);
  await call(tab, "ask", "line", "7001");
  const home = newFolder();
  const there = { home, cwd: home };
  scratchFile("sums4.yaml", SUMS, home);
  scratchFile("ada.txt", await handIn(tab), home);
  assert.match(oddly(["grade", "ada.txt"], there).out, /^Ada,sums4,1,ask,right,/m);
  assert.equal(oddly(["import", "ada.txt"], there).exit, 0);
  oddly(["lesson", "sums4.yaml"], { ...there, input: "7002\n7003\n" });
  const progress = readFileSync(`${home}/progress/sums4.progress`, "utf8");
  await tab.evaluate((text) => tutor.importWork([new File([text], "sums4.progress")]), progress);
  assert.equal(stepsDone(await call(tab, "ask", "open", "lesson sums4.yaml")), 3);
});

onDevice("a stranger's lesson cannot touch saved work, even under the same id", async (device) => {
  const tab = await openSums(device);
  await call(tab, "ask", "line", "7001");
  const before = await handIn(tab);
  const guest = await tab.evaluate(
    (text) => tutor.addGuest([{ name: "../sums4.yaml", bytes: new TextEncoder().encode(text) }]),
    SUMS.replace("Sums", "Not yours"),
  );
  await call(tab, "enter", { guest });
  const opening = await call(tab, "ask", "open", "lesson sums4.yaml --restart");
  assert.equal(opening.offer.lesson.title, "Not yours");
  await call(tab, "ask", "line", "5");
  const words = ["handout", "aliquot", "--output", "/oddly/lessons/aliquot.yaml", "--force"];
  assert.equal((await call(tab, "aside", words)).exit, 2);
  await call(tab, "enter");
  assert.equal(await handIn(tab), before);
  assert.equal(await call(tab, "readFile", "sums4.yaml"), SUMS);
});

onDevice("the policy stops scripts and requests that are not the page's own", async (device) => {
  const tab = await openTab(device, HARNESS);
  const breaches = await tab.evaluate(async () => {
    const seen = [];
    const three = new Promise((resolve) =>
      addEventListener("securitypolicyviolation", ({ effectiveDirective }) => {
        if (seen.push(effectiveDirective) === 3) resolve();
      }),
    );
    document.body.appendChild(document.createElement("script")).text = "window.ran = true";
    new Image().src = location.href;
    await fetch("data:,").catch(() => {});
    await three;
    return window.ran ? [] : seen.sort();
  });
  assert.deepEqual(breaches, ["connect-src", "img-src", "script-src-elem"]);
  tab.faults = [];
});

async function beginGame(device) {
  const tab = await openTab(device, HARNESS);
  await call(tab, "enter");
  await call(tab, "writeFile", "endless.yaml", ENDLESS);
  await call(tab, "ask", "open", "play difference N=9");
  tab.board = (await call(tab, "ask", "line", "3 8")).offer.board;
  assert.ok(tab.board.moves.length > 0);
  return tab;
}

async function stopsAndKeepsTheGame(device) {
  const tab = await beginGame(device);
  await tab.evaluate(() => {
    window.ending = tutor.ask("open", "solve endless.yaml").catch((error) => error.reason);
  });
  await tab.waitForFunction(() => heard.progress.length > 0, { polling: 20 });
  await call(tab, "stop");
  assert.equal(await tab.evaluate(() => window.ending), "stopped");
  assert.deepEqual((await call(tab, "ask", "look")).offer.board, tab.board);
}

onDevice("a long search shows progress, and stopping it loses nothing", stopsAndKeepsTheGame);

onDevice("an endless search ends within a tablet's memory, and gives it back", async (device) => {
  const tab = await beginGame(device);
  await tab.evaluate(() =>
    workers[0].addEventListener("message", ({ data }) => {
      window.megabytes = data.outcome?.megabytes;
    }),
  );
  assert.equal((await call(tab, "aside", ["solve", "endless.yaml"])).exit, 3);
  const megabytes = await tab.evaluate(() => window.megabytes);
  assert.ok(megabytes > 100 && megabytes < 320, `${megabytes} MB`);
  assert.deepEqual((await call(tab, "ask", "look")).offer.board, tab.board);
  assert.equal(await tab.evaluate(() => workers.length), 2);
});

onDevice("a worker that dies without a word is replaced, with nothing lost", async (device) => {
  const tab = await openSums(device);
  await call(tab, "ask", "line", "7001");
  await tab.evaluate(() => workers.at(-1).terminate());
  assert.equal(stepsDone(await call(tab, "ask", "line", "7002")), 2);
  assert.deepEqual((await handIn(tab)).match(/700\d$/gm), ["7001", "7002"]);
});

onDevice("claims nested to the limit do not exhaust a worker's stack", async (device) => {
  const tab = await openTab(device, HARNESS);
  for (const claim of [`${"(1 + ".repeat(95)}x${")".repeat(95)} > x`, `x${" + 1".repeat(490)} > x`])
    assert.equal((await call(tab, "aside", ["claim", claim])).exit, 0);
});

test("Firefox saves, resumes and stops", async () => {
  const firefox = await launchFirefox();
  try {
    await survivesReloadAndClosing(firefox);
    await stopsAndKeepsTheGame(firefox);
  } finally {
    await firefox.close();
  }
});
