// A learner at the real page, who only taps and types.
import { gzipSync } from "node:zlib";
import assert from "node:assert/strict";
import { openTab, require } from "./browser.mjs";
import { BUILD, scratchFile } from "./native.mjs";

export const PAGE = `${BUILD}/oddly.html`;
export const SEED = 7;

// The test overhears the core's last offer, to know which cells make a move, and does not wait
// while the computer seems to think.
function overhear() {
  const RealWorker = Worker;
  window.Worker = class extends RealWorker {
    constructor(script) {
      super(script);
      this.addEventListener("message", ({ data }) => {
        if (data.kind === "done" && this.isConversing)
          window.offer = JSON.parse(data.outcome.reply).offer;
      });
    }
    postMessage(message) {
      this.isConversing = /^(line|open) /.test(message.errand?.request);
      window.linesSent = (window.linesSent ?? 0) + this.isConversing;
      super.postMessage(message);
    }
  };
  const wait = setTimeout;
  window.setTimeout = (work, time) => wait(work, time >= 500 && time <= 1500 ? 0 : time);
}

export async function arrive(device, { path = PAGE, hash = "" } = {}) {
  const tab = await openTab(device, path, { hash, prepare: overhear });
  await tab.waitForSelector("main h1");
  return tab;
}

export function settle(tab) {
  return tab.evaluate(async () => {
    for (let quiet = 0; quiet < 2;) {
      await new Promise(requestAnimationFrame);
      quiet =
        document.querySelector(".working") || !document.querySelector("main h1") ? 0 : quiet + 1;
    }
  });
}

export async function goTo(tab, hash) {
  await tab.evaluate((to) => {
    location.hash = to;
    return new Promise((resolve) => setTimeout(resolve, 100));
  }, hash);
  await settle(tab);
}

async function tap(target) {
  await target.evaluate((element) =>
    element.scrollIntoView({ block: "center", behavior: "instant" }),
  );
  await target.click();
}

export async function tapOn(tab, selector) {
  await tap(await tab.waitForSelector(selector));
  await settle(tab);
}

/** Model answers suit one seed, so these lessons are begun from a hand-in that holds only that. */
export async function bringSeeds(tab, ids) {
  const lessons = ids.map((id) => `lesson ${id}\nseed ${SEED}\n`).join("");
  await goTo(tab, "#work");
  const chooser = await tab.waitForSelector("input[type=file]");
  await chooser.uploadFile(scratchFile("seeds.txt", `oddly hand-in 1\nname A\n${lessons}end\n`));
  await tab.waitForFunction((id) => document.body.innerText.includes(`"${id}"`), {}, ids.at(-1));
}

const having = (name, value) => `[${name}=${JSON.stringify(value)}]`;
const squeezed = (text) => text.replace(/\s+/g, "");

function gapsIn(line, around) {
  const parts = around.map((text) =>
    [...squeezed(text)].map((sign) => `\\u{${sign.codePointAt(0).toString(16)}}\\s*`).join(""),
  );
  return new RegExp(`^\\s*${parts.join("(.+?)")}$`, "iu").exec(line)?.slice(1);
}

async function typeLine(tab, line, offer, byKeys) {
  const fields = await tab.$$(".now .entry input");
  assert.ok(fields.length > 0, `There is nowhere to type: ${line}`);
  const hasGaps = await tab.$(".now .entry.gaps");
  const texts = (hasGaps && gapsIn(line, offer.proof.around_gaps)) || [line];
  assert.equal(texts.length, fields.length, `This does not fit its gaps: ${line}`);
  for (const [i, field] of fields.entries()) {
    await field.evaluate((input) => (input.focus(), input.select()));
    await (byKeys ? tab.keyboard.type(texts[i]) : tab.keyboard.sendCharacter(texts[i]));
  }
  await tab.keyboard.press("Enter");
}

async function tapMove(tab, move, wasSent) {
  for (const handle of move.handles) {
    if (await wasSent()) return;
    await tapOn(tab, `.now button.cell${having("data-handle", handle)}:not([aria-pressed=true])`);
  }
  if (!(await wasSent())) await tapOn(tab, `.now .moves button${having("data-line", move.line)}`);
}

/** Gives one line as a person would, and says how: "cells", "button" or "typed". */
export async function give(tab, line, { byHand }) {
  const [offer, sent] = await tab.evaluate(() => [window.offer, window.linesSent]);
  const option = offer.question?.options.find(
    ({ label }) => label.toLowerCase() === line.toLowerCase(),
  );
  const button = await tab.$(`.now button${having("data-line", option?.line ?? (line || "next"))}`);
  const move =
    byHand && offer.board?.moves.find((each) => each.line === line && each.handles.length);
  if (button) await tap(button);
  else if (move) await tapMove(tab, move, () => tab.evaluate((n) => window.linesSent > n, sent));
  else await typeLine(tab, line, offer, byHand);
  await tab.waitForFunction((n) => window.linesSent > n, { polling: "raf" }, sent);
  await settle(tab);
  return button ? "button" : move ? "cells" : "typed";
}

export async function readOn(tab, look) {
  await look(tab);
  while (await tab.$(".go-on")) {
    await tapOn(tab, ".go-on");
    await look(tab);
  }
}

const seenClasses = new Set();

/** Runs axe-core, in light and dark, on any screen that shows something not seen before. */
export async function inspect(tab) {
  const parts = await tab.evaluate(() =>
    [...document.querySelectorAll("body *")].map(
      (part) => `${part.tagName}.${part.getAttribute("class")}`,
    ),
  );
  const before = seenClasses.size;
  for (const part of parts) seenClasses.add(part);
  if (seenClasses.size === before) return;
  if (!(await tab.evaluate(() => "axe" in window))) await tab.evaluate(require("axe-core").source);
  for (const value of ["dark", "light"]) {
    await tab.emulateMediaFeatures([
      { name: "prefers-color-scheme", value },
      { name: "prefers-reduced-motion", value: "reduce" },
    ]);
    const findings = await tab.evaluate(async () => {
      for (const animation of document.getAnimations())
        if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
      const { violations } = await axe.run(
        { exclude: [".cards > .card:not(.now)"] },
        { resultTypes: ["violations"], preload: false },
      );
      return violations
        .filter(({ impact }) => impact === "serious" || impact === "critical")
        .map(
          ({ id, nodes }) =>
            `${location.hash} ${id}: ${nodes[0].html.slice(0, 200)} ${nodes[0].any[0]?.message ?? ""}`,
        );
    });
    tab.findings = [...(tab.findings ?? []), ...findings.map((finding) => `${value} ${finding}`)];
  }
  tab.inspections = (tab.inspections ?? 0) + 1;
}

/** The link that the editor would make for these [name, text] pairs. */
export function linkFor(files) {
  return `#link=${gzipSync(JSON.stringify(files)).toString("base64url")}`;
}

export async function textOf(tab, selector) {
  return (await tab.waitForSelector(selector)).evaluate((part) => part.textContent);
}
