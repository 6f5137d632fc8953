// Browsers from PATH, which open nothing but files, and servers on the loopback address.
import assert from "node:assert/strict";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join, resolve } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { newFolder } from "./native.mjs";

export const require = createRequire(resolve("src/web/package.json"));
const puppeteer = require("puppeteer-core");

function onPath(...names) {
  const folders = process.env.PATH.split(delimiter);
  const found = names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find(existsSync);
  assert.ok(found, `${names[0]} is not on PATH. \`make deps test-web\` installs it.`);
  return found;
}

export function launchChromium(userDataDir = newFolder()) {
  return puppeteer.launch({
    executablePath: onPath("chromium", "chromium-browser", "google-chrome"),
    userDataDir,
    pipe: true,
    timeout: 120_000,
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--disable-component-update",
      // Each new profile would load an address bar that no test sees.
      "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,PreloadTopChromeWebUI,SpareRendererForSitePerProcess",
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
      ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
    ],
  });
}

export function launchFirefox() {
  return puppeteer.launch({
    browser: "firefox",
    executablePath: onPath("firefox-esr", "firefox"),
    userDataDir: newFolder(),
    timeout: 120_000,
    extraPrefsFirefox: { "network.dns.disabled": true },
  });
}

/** The tab's `faults` gathers errors, breaches of the policy and requests to any but its server. */
export function watchFaults(tab, server) {
  const isOwn = (url = "") => server !== undefined && url.startsWith(`${server}/`);
  tab.faults = [];
  tab.setDefaultTimeout(60_000);
  tab.on("pageerror", (error) => tab.faults.push(error.message));
  tab.on("console", (message) => {
    const isLost = isOwn(message.location().url) && message.text().startsWith("Failed to load");
    if (message.type() === "error" && !isLost) tab.faults.push(message.text());
  });
  tab.on("request", (request) => {
    if (!/^(file|blob|data):/.test(request.url()) && !isOwn(request.url()))
      tab.faults.push(request.url());
  });
  tab.on("dialog", (dialog) => dialog.accept());
  return tab;
}

export async function openTab(context, path, { hash = "", prepare } = {}) {
  const tab = watchFaults(await context.newPage());
  if (prepare) await tab.evaluateOnNewDocument(prepare);
  await tab.goto(pathToFileURL(path).href + hash);
  return tab;
}

/** A Chromium profile of its own, whose downloads can be waited for. */
export async function newDevice(browser) {
  const downloadPath = newFolder();
  const device = await browser.createBrowserContext({
    downloadBehavior: { policy: "allow", downloadPath },
  });
  device.downloaded = async (name) => {
    for (let waits = 0; !readdirSync(downloadPath).includes(name); waits++) {
      assert.ok(waits < 600, `${name} was not downloaded`);
      await pause(100);
    }
    const path = join(downloadPath, name);
    return { path, text: readFileSync(path, "utf8") };
  };
  return device;
}

/** For the harness: calls a method of its Tutor. */
export function call(tab, method, ...values) {
  return tab.evaluate((name, given) => window.tutor[name](...given), method, values);
}
