// A real `oddly class` on the loopback address, and the people at its pages.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { watchFaults } from "./browser.mjs";
import { BUILD, newFolder } from "./native.mjs";

export async function startClass(lessons, { folder = newFolder(), port = "0" } = {}) {
  const flags = ["--host", "127.0.0.1", "--port", port, "--folder", folder];
  const child = spawn(`${BUILD}/oddly`, ["class", ...lessons, ...flags], {
    env: { ...process.env, ODDLY_HOME: newFolder(), ODDLY_PATH: "" },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const ended = once(child, "exit");
  for await (const line of createInterface({ input: child.stdout })) {
    const [link] = /http:\S+#class=[\w-]+/.exec(line) ?? [];
    if (!link) continue;
    child.stdout.resume();
    const url = new URL(link);
    const kill = () => (child.kill("SIGKILL"), ended);
    return { link, origin: url.origin, port: url.port, folder, kill };
  }
  throw new Error("The class did not start.");
}

// The loopback address counts as secure, and a school's network does not.
function loseSecureContext() {
  for (const name of ["subtle", "randomUUID"]) delete Crypto.prototype[name];
  for (const name of ["clipboard", "locks", "serviceWorker", "storage", "wakeLock", "share"])
    delete Navigator.prototype[name];
  delete window.caches;
}

export async function visit(device, address, width = 360) {
  const tab = watchFaults(await device.newPage(), new URL(address).origin);
  await tab.setViewport({ width, height: 720 });
  await tab.emulateMediaFeatures([{ name: "prefers-reduced-motion", value: "reduce" }]);
  await tab.evaluateOnNewDocument(loseSecureContext);
  await tab.goto(address);
  return tab;
}

/** Waits until what can be read in that part of the page matches. */
export async function sees(tab, selector, pattern) {
  const read = () =>
    tab.$$eval(selector, (parts) =>
      parts
        .filter((part) => part.checkVisibility())
        .map((part) => part.innerText)
        .join(" ")
        .replace(/\s+/g, " "),
    );
  for (const end = Date.now() + tab.getDefaultTimeout(); ;) {
    const text = await read();
    if (pattern.test(text)) return text;
    if (Date.now() > end) throw new Error(`${selector} shows "${text}", and not ${pattern}`);
    await new Promise((resolve) => setTimeout(resolve, 200));
  }
}

export async function press(tab, label, within = "") {
  const button = await tab.waitForSelector(`${within} button:enabled::-p-text("${label}")`);
  await button.click();
}

export async function fill(tab, selector, text) {
  await (await tab.waitForSelector(selector)).evaluate((input) => (input.focus(), input.select()));
  await tab.keyboard.sendCharacter(text);
}

export async function enter(tab, selector, text) {
  await fill(tab, selector, text);
  await tab.keyboard.press("Enter");
}

export async function join(tab, name, code) {
  if (code) await fill(tab, "[name=code]", code);
  await enter(tab, "[name=name]", name);
}

export async function openProjector(teacher) {
  const opened = new Promise((resolve) => teacher.once("popup", resolve));
  await press(teacher, "Open the projector");
  const projector = watchFaults(await opened, new URL(teacher.url()).origin);
  await projector.setViewport({ width: 1280, height: 720 });
  return projector;
}
