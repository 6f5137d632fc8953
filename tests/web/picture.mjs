// Takes the README's picture from the real page. After `make web`: node tests/web/picture.mjs
import { launchChromium, newDevice } from "./browser.mjs";
import { arrive, readOn, settle, tapOn } from "./learner.mjs";

const browser = await launchChromium();
const tab = await arrive(await newDevice(browser), { hash: "#lesson=difference" });
await tab.setViewport({ width: 1000, height: 1100 });
await tab.emulateMediaFeatures([{ name: "prefers-reduced-motion", value: "reduce" }]);
await tapOn(tab, '.steps [aria-label="Step 14"]');
await readOn(tab, () => {});
await tab.type(".now .entry input", "wlog x > y\n");
await tab.waitForSelector(".now .note.bad");
await settle(tab);
await tab.$eval(".signs", (signs) => signs.remove()); // as on a device with a keyboard
await (await tab.$("section.now")).screenshot({ path: "docs/page.png" });
await browser.close();
