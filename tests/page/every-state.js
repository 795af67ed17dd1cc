// The test that is run in every browser.

import assert from "node:assert/strict";
import { shown, teeth, text } from "./support.js";

/** Steps through every state by keyboard alone, holding the sentence to the teeth on screen. */
export async function everyStateTellsTheTruth(page, trace) {
  const states = [trace.gears, ...trace.steps.map((step) => step.gears)];
  let stops = 0;
  for (const [done, step] of trace.steps.entries()) {
    await page.keyboard.press("ArrowRight");
    const [gears, caption] = [await shown(page), await text(page, ".caption")];
    assert.match(caption, new RegExp(`^Move ${done + 1}: .* · compare`));
    assert.deepEqual(gears, gears.map(({ index }) => ({ index, teeth: states[done][index], way: step.turns[index] })));
    for (const [, left, pole] of caption.matchAll(/between gears (\d) and \d, where (\w) meets/g)) {
      assert.equal(gears[left - 1].teeth[2] + gears[left].teeth[6], pole === "S" ? "11" : "00");
      stops++;
    }
    const signs = await page.evaluate(() =>
      [...document.querySelectorAll(".stage .cogwheel-contact")].map((one) => (one.matches(".cogwheel-passes, .cogwheel-stops") ? one.textContent : "")),
    );
    const sign = (left) => (gears[left].teeth[2] === gears[left + 1].teeth[6] ? "=" : "≠");
    assert.deepEqual(signs, [0, 1, 2].map((left) => (step.turns[left] || step.turns[left + 1] ? sign(left) : "")));

    await page.keyboard.press("ArrowRight");
    assert.deepEqual(await teeth(page), step.gears);
    assert.match(await text(page, ".caption"), /· turned\n(?!.*(pole|meets))/);
  }
  assert.ok(stops > 50);
  assert.match(await text(page, ".sum"), new RegExp(`= ${trace.score}$`));
}
