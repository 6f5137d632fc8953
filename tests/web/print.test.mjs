// Worksheets, as a browser prints them.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launchChromium } from "./browser.mjs";
import { oddly } from "./native.mjs";

const browser = await launchChromium();
after(() => browser.close());

for (const lesson of ["difference", "aliquot"]) {
  test(`a compact ${lesson} sheet fits on four sides, in print that a child can read`, async () => {
    const tab = await browser.newPage();
    await tab.setContent(oddly(["handout", lesson, "--compact", "--seed", "3"]).out);
    const pixels = await tab.$eval(".question", (text) => getComputedStyle(text).fontSize);
    assert.ok(parseFloat(pixels) >= 14, pixels);
    for (const format of ["A4", "Letter"]) {
      const pdf = Buffer.from(await tab.pdf({ format })).toString("latin1");
      const pages = pdf.match(/\/Type \/Page\b/g).length;
      assert.ok(pages <= 4, `${pages} pages of ${format}`);
    }
  });
}
