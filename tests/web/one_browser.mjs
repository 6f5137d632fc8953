// One Chromium for a file of tests, in which each test has a device of its own.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launchChromium, newDevice } from "./browser.mjs";
import { arrive } from "./learner.mjs";

export const browser = await launchChromium();
after(() => browser.close());

export function atPage(name, body) {
  test(name, async () => {
    const device = await newDevice(browser);
    try {
      const tab = await arrive(device);
      await body(tab, device);
      assert.deepEqual([...tab.faults, ...(tab.findings ?? [])], []);
    } finally {
      await device.close();
    }
  });
}
