// The replay page, in real browsers.

import assert from "node:assert/strict";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { everyStateTellsTheTruth } from "./every-state.js";
import { PHONE, animations, browser, cogwheel, counter, example, folder, onPath, open, replayOf, shown, teeth, text } from "./support.js";

test("in every state of every move, the sentence agrees with the teeth", async (context) => {
  const { page, trace } = await replayOf(context, []);
  await everyStateTellsTheTruth(page, trace);
});

test("the same holds in Firefox", async (context) => {
  const { trace } = await replayOf(context, []);
  // Playwright drives only its own build of Firefox.
  const other = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX ?? onPath("firefox-esr") });
  context.after(() => other.close());
  const page = await other.newPage();
  await page.goto(pathToFileURL(join(folder, "replay.html")).href);
  await page.focus(".replay");
  await everyStateTellsTheTruth(page, trace);
});

test("each control can stop at both states, and only a turn is animated", async (context) => {
  const { page, trace } = await replayOf(context, ["--moves", "12"]);
  await page.fill(".position", "3");
  assert.deepEqual([await counter(page), await teeth(page)], ["2 / 12 · compare", trace.steps[0].gears]);
  await page.clock.runFor(5000);
  assert.equal(await animations(page), 0);
  await page.click(".next");
  assert.deepEqual([await counter(page), await teeth(page)], ["2 / 12 · turned", trace.steps[1].gears]);
  await page.click(".back");
  assert.deepEqual([await counter(page), await page.inputValue(".position")], ["2 / 12 · compare", "3"]);
  assert.ok(await page.$eval(".next", (next) => (next.click(), document.getAnimations().length > 0)));
});

test("the move list is reached and worked by keyboard, and a double click stays put", async (context) => {
  const { page } = await replayOf(context, []);
  for (let presses = 0; presses < 9 && !(await page.$("ol :focus")); presses++) await page.keyboard.press("Tab");
  for (const key of ["ArrowDown", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  assert.equal(await counter(page), "2 / 100 · compare");
  await page.dblclick("li:nth-child(12) button");
  assert.equal(await counter(page), "11 / 100 · compare");
});

test("space presses a button and plays from elsewhere, and nothing spins under reduced motion", async (context) => {
  const options = { viewport: { width: 360, height: 700 }, reducedMotion: "reduce" };
  const { page, trace } = await replayOf(context, ["--moves", "3"], options);
  await page.focus(".next");
  await page.keyboard.press("Space");
  assert.deepEqual([await counter(page), await text(page, ".play")], ["1 / 3 · compare", "Play"]);
  await page.focus(".position");
  await page.keyboard.press("Space");
  await page.clock.runFor(1100);
  assert.deepEqual([await text(page, ".play"), await animations(page)], ["Pause", 0]);
  await page.clock.runFor(5000);
  assert.deepEqual([await text(page, ".play"), await teeth(page)], ["Play", trace.steps[2].gears]);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
});

test("of 500 cases, all answers are listed, few players start, and keys go only where the focus is", async (context) => {
  const input = Array.from({ length: 5 }, (_, seed) => cogwheel(["gen", "--seed", String(seed), "--moves", "3"])).join("").repeat(100);
  cogwheel(["explain", "-o", "many.html"], input);
  const page = await open(context, "many.html");
  const answers = cogwheel(["solve"], input).trim().split("\n");
  assert.deepEqual(await page.locator(".answers b").allTextContents(), answers);
  assert.ok((await page.locator(".stage").count()) < 5);
  assert.match(await text(page, "#case-1 .sum"), /if it ended here/);

  await page.keyboard.press("End");
  assert.equal(await counter(page, "#case-1"), "0 / 3");
  await page.focus("#case-7");
  await page.keyboard.press("End");
  assert.deepEqual([await counter(page, "#case-7"), await text(page, "#case-7 .answer")], ["3 / 3 · turned", `Answer: ${answers[6]}`]);
  assert.equal((await page.locator(".counter").allTextContents()).filter((counter) => counter !== "/ 3").length, 1);
});

for (const shape of ["random", "locked"]) {
  test(`a thousand ${shape} gears make a small page that follows the action, or stays where it is put`, async (context) => {
    const { page, trace } = await replayOf(context, ["--gears", "1000", "--moves", "1000", "--shape", shape]);
    assert.ok(statSync(join(folder, "replay.html")).size < 2_000_000);
    for (const move of [1000, 3, 617]) {
      await page.fill(".position", String(2 * move));
      const [gears, step] = [await shown(page), trace.steps[move - 1]];
      assert.ok(gears.length < 20 && gears.some((gear) => gear.index === step.gear - 1));
      assert.deepEqual(gears, gears.map(({ index }) => ({ index, teeth: step.gears[index], way: step.turns[index] })));
    }
    await page.fill(".look-at", "900");
    await page.click(".next");
    assert.ok((await shown(page)).some((gear) => gear.index === 899));
  });
}

test("just the two compared teeth are marked, and each gear shows its digits", async (context) => {
  cogwheel(["explain", "-o", "replay.html"], example("examples/input.txt"));
  const page = await open(context, "replay.html");
  await page.fill(".position", "3");
  const marked = await page.$$eval(".stage .cogwheel-digits", (all) =>
    all.map((digits) => [...digits.children].map((digit) => (digit.matches(".cogwheel-compared") ? `[${digit.textContent}]` : digit.textContent)).join("")),
  );
  assert.deepEqual(marked, ["01100001", "10101110", "10[0]10101", "011001[0]0"]);
  const outlined = await page.$$eval("#cogwheel-contact use", (uses) => uses.map((use) => Math.floor(use.transform.baseVal[1].angle / 45)));
  assert.deepEqual(outlined, [2, 6]);
});

test("the present state is saved as a PNG", async (context) => {
  const { page } = await replayOf(context, ["--moves", "3"]);
  await page.click(".next");
  const [download] = await Promise.all([page.waitForEvent("download"), page.click(".save")]);
  const png = readFileSync(await download.path());
  assert.deepEqual([download.suggestedFilename(), png.toString("latin1", 1, 4)], ["boj-14891-case-1-move-1-compare.png", "PNG"]);
  assert.ok(png.readUInt32BE(16) > 800 && png.length > 30_000);
});

test("a part of a case keeps its moves' numbers, and every case has its score and its own file name", async (context) => {
  const input = [1, 2].map((seed) => cogwheel(["gen", "--seed", String(seed)])).join("");
  cogwheel(["explain", "--moves", "40-43", "-o", "part.html"], input);
  const { cases } = JSON.parse(cogwheel(["explain", "--moves", "40-43", "--format", "json"], input));
  const page = await open(context, "part.html");
  assert.equal(await text(page, ".answers summary"), "Scores after move 43");
  assert.deepEqual((await page.locator(".answers b").allTextContents()).map(Number), cases.map(({ score }) => score));
  assert.deepEqual([await text(page, ".caption b"), await counter(page, "#case-1")], ["After move 39", "39 / 100"]);

  await page.focus("#case-2");
  await page.fill("#case-2 .go-to", "41");
  await page.keyboard.press("Enter");
  assert.deepEqual([await counter(page, "#case-2"), await teeth(page, "#case-2")], ["41 / 100 · compare", cases[1].steps[0].gears]);
  assert.equal(await text(page, "#case-2 .sum"), `Score before this move: ${await text(page, "#case-2 li:nth-child(2) b")}`);
  await page.focus("#case-2 .save");
  const [download] = await Promise.all([page.waitForEvent("download"), page.keyboard.press("Space")]);
  assert.deepEqual([download.suggestedFilename(), await text(page, "#case-2 .play")], ["boj-14891-case-2-move-41-compare.png", "Play"]);
});

test("the list's focus follows the move, and space on a row does not play", async (context) => {
  const { page } = await replayOf(context, ["--moves", "12"]);
  await page.click("li:nth-child(4) button");
  for (const key of ["ArrowRight", "ArrowRight", "Space"]) await page.keyboard.press(key);
  assert.match(await text(page, "ol :focus"), /^Move 4:/);
  assert.deepEqual([await counter(page), await text(page, ".play")], ["4 / 12 · compare", "Play"]);
});

test("on a phone the gears that the caption names are in view, and a typed gear is marked and kept", async (context) => {
  const { page } = await replayOf(context, ["--gears", "100", "--moves", "20"], PHONE);
  let widest = 0;
  for (let state = 1; state < 40; state += 2) {
    await page.fill(".position", String(state));
    const named = (await text(page, ".sentence")).match(/\d+/g).map(Number);
    const span = Math.max(...named) - Math.min(...named) + 1;
    if (span > 8) continue;
    widest = Math.max(widest, span);
    const inView = (await shown(page)).map(({ index }) => index + 1);
    assert.deepEqual(named.filter((gear) => !inView.includes(gear)), []);
  }
  assert.ok(widest > 5);
  const [train, caption] = [await page.locator(".right .train").boundingBox(), await page.locator(".caption").boundingBox()];
  assert.ok(caption.y + caption.height - train.y < PHONE.viewport.height);

  await page.setViewportSize({ width: 1200, height: 360 });
  await page.waitForFunction(() => document.querySelector(".right .train").viewBox.baseVal.height < 200);
  await page.fill(".look-at", "70");
  await page.setViewportSize(PHONE.viewport);
  await page.waitForFunction(() => document.querySelector(".right .train").viewBox.baseVal.width < 500);
  assert.deepEqual([await page.textContent(".cogwheel-sought .cogwheel-number"), (await shown(page))[4].index], ["70", 69]);
});

test("typing replaces the move's number, and one that does not exist is refused", async (context) => {
  const { page } = await replayOf(context, ["--gears", "100", "--moves", "100"]);
  for (const [typed, move] of [["12", 12], ["57", 57], ["570", 57]]) {
    await page.click(".go-to", { position: { x: 30, y: 10 } });
    await page.keyboard.type(`${typed}\n`);
    assert.match(await text(page, ".caption b"), new RegExp(`^Move ${move}:`));
  }
  await page.fill(".look-at", "0");
  assert.deepEqual([await page.isChecked(".follow"), await page.locator(".look-at:out-of-range").count()], [true, 1]);
});

test("on a phone a move chosen from the list brings the gears into view", async (context) => {
  const { page } = await replayOf(context, [], { viewport: { width: 360, height: 400 } });
  await page.click("li:nth-child(6) button");
  assert.ok((await page.locator(".right .train").boundingBox()).y >= 0);
});

test("on a phone no answer hides in a box that scrolls", async (context) => {
  cogwheel(["explain", "-o", "many.html"], example("examples/input.txt").repeat(50));
  const page = await open(context, "many.html", PHONE);
  const [last, box] = [await page.locator(".answers a").last().boundingBox(), await page.locator(".answers").boundingBox()];
  assert.ok(last.y + last.height <= box.y + box.height);
});

test("a picture pasted into a page leaves it alone, and its text fits in any font and is legible on a phone", async (context) => {
  const input = cogwheel(["gen", "--seed", "5", "--gears", "12", "--moves", "100"]);
  const pictures = ["en", "ko"].map((lang) => cogwheel(["explain", "--moves", "40-43", "--format", "svg"], input, lang));
  const host = '<meta charset="utf-8"><style>svg { fill: currentColor } body { color: white } .contact, .number { opacity: 0 }</style><p id="top"><p id="contact" class="contact digits">Write';
  writeFileSync(join(folder, "blog.html"), host + pictures.join(""));
  const page = await open(context, "blog.html", PHONE);
  assert.equal(await page.$eval("p.contact", (own) => `${getComputedStyle(own).display} ${getComputedStyle(own).fontSize}`), "block 16px");
  assert.ok(await page.$$eval("use", (uses) => uses.every((use) => document.querySelector(use.href.baseVal) instanceof SVGElement)));
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  const isHidden = (own) => getComputedStyle(own).opacity === "0" || (own.matches("svg > text") && getComputedStyle(own).fill === "rgb(255, 255, 255)");
  assert.equal(await page.evaluate(`[...document.querySelectorAll("svg *")].filter(${isHidden}).length`), 0);
  for (const family of ["sans-serif", "serif", "monospace"]) {
    const faults = await page.$$eval("svg", (all, font) =>
      all.flatMap((svg) => {
        svg.style.fontFamily = font;
        const isFaulty = (box) => box.right > svg.getBoundingClientRect().right || box.height < 9;
        return [...svg.querySelectorAll("text:not(defs *)")].filter((line) => isFaulty(line.getBoundingClientRect())).map((line) => line.textContent);
      }), family);
    assert.deepEqual(faults, []);
  }
});

test("without scripts the first state is shown with the reason, and Back leaves the slider true", async (context) => {
  const { page, trace } = await replayOf(context, ["--moves", "3"]);
  await page.fill(".position", "4");
  await page.goto("about:blank");
  await page.goBack();
  assert.equal(Math.ceil((await page.inputValue(".position")) / 2), Number.parseInt(await counter(page)));

  const still = await browser.newPage({ javaScriptEnabled: false });
  await still.goto(page.url());
  assert.deepEqual(await still.locator("noscript .cogwheel-digits").allTextContents(), trace.gears);
  assert.match(await still.innerText("noscript p"), /scripts are turned off/);
  await still.close();
});
