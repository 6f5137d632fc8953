// "Check my proof", and lines that are typed but not yet sent.
import assert from "node:assert/strict";
import { goTo, inspect, readOn, tapOn, textOf } from "./learner.mjs";
import { atPage } from "./one_browser.mjs";

async function paste(tab, name, text) {
  await tab.$eval(`textarea[name=${name}]`, (area) => (area.focus(), area.select()));
  await tab.keyboard.sendCharacter(text);
}

async function flawsFound(tab) {
  await tapOn(tab, ".checker .primary");
  return tab.$$eval(".flawed", (lines) => lines.map((line) => line.textContent));
}

atPage("a pasted proof is marked at its lines, and kept through a reload", async (tab) => {
  await tapOn(tab, 'a[href="#check"]');
  await tapOn(tab, "button::-p-text(example)");
  assert.deepEqual(await flawsFound(tab), []);
  assert.match(await textOf(tab, ".note.good"), /Your proof holds/);

  await paste(
    tab,
    "proof",
    "Proof.\r\n\r\nSuppose\u00a0$n$ is even.\r\nThen n = 2k, so n² is even. ∎",
  );
  await tab.waitForFunction(() => !document.querySelector(".note.good"));
  assert.match((await flawsFound(tab)).join("|"), /^Suppose\s\$n\$ is even\.[^|]*converse[^|]*$/);
  await inspect(tab);

  await tab.reload();
  await tab.waitForSelector("textarea");
  assert.match((await flawsFound(tab))[0], /converse/);
  await paste(tab, "proof", "Suppose n is odd.\nThen n = <b>2k +</b>.");
  assert.match((await flawsFound(tab)).join("|"), /^Then n = <b>2k \+<\/b>\.[^|]+$/);
});

atPage("an unsent line outlasts a reload, and is shown to no other learner", async (tab) => {
  async function typedAtLesson() {
    await tab.waitForSelector("section.now");
    await readOn(tab, () => {});
    return tab.$eval(".now .entry input", (input) => input.value);
  }
  await goTo(tab, "#lesson=aliquot");
  assert.equal(await typedAtLesson(), "");
  await tab.type(".now .entry input", "1 2 3");
  await tab.reload();
  assert.equal(await typedAtLesson(), "1 2 3");
  await goTo(tab, "#work");
  await tab.type(".entry input", "Ben\n");
  await goTo(tab, "#lesson=aliquot");
  assert.equal(await typedAtLesson(), "");
});
