// Drives the pages in headless Chromium, and the main test in Firefox ESR too. COGWHEEL is the binary;
// CHROMIUM and FIREFOX are the browsers, if they are not on PATH.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import puppeteer from "puppeteer-core";

const folder = mkdtempSync(join(tmpdir(), "cogwheel-page-"));
const onPath = (name) => execFileSync("which", [name], { encoding: "utf8" }).trim();
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? onPath("chromium"),
  args: ["--disable-background-networking", "--disable-component-update"],
});
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

function cogwheel(args, input) {
  const run = spawnSync(process.env.COGWHEEL, [...args, "--lang", "en"], { input, cwd: folder, encoding: "utf8", maxBuffer: 1 << 26 });
  assert.ok(run.status === 0 || run.status === 1, run.stderr);
  return run.stdout;
}

/** Opens a page on a stopped clock. When the test ends, it must have logged and requested nothing. */
async function open(context, file, options = {}) {
  const page = await browser.newPage(options);
  const url = pathToFileURL(join(folder, file)).href;
  const trouble = [];
  page.on("console", (message) => trouble.push(message.text()));
  page.on("pageerror", (error) => trouble.push(error.message));
  page.on("request", (request) => request.url() === url || request.url().startsWith("data:") || trouble.push(request.url()));
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await page.goto(url);
  context.after(async () => {
    await page.close();
    assert.deepEqual(trouble, []);
  });
  return page;
}

async function replayOf(context, genOptions, options) {
  const input = cogwheel(["gen", "--seed", "5", ...genOptions]);
  cogwheel(["explain", "-o", "replay.html"], input);
  const [trace] = JSON.parse(cogwheel(["explain", "--format", "json"], input)).cases;
  return { trace, page: await open(context, "replay.html", options) };
}

/** The gears on screen, read from their letters, numbers and arrows. */
const shown = (page, side = ".right") =>
  page.evaluate((selector) =>
    [...document.querySelectorAll(selector)].map((slot) => ({
      index: slot.querySelector(".number").textContent - 1,
      teeth: [...slot.querySelectorAll(".tooth text")].map((text) => "NS".indexOf(text.textContent)).join(""),
      way: Math.round(slot.querySelector(".way").transform.baseVal[0].matrix.a),
    })),
    `${side} .slot`,
  );
const teeth = async (page, side) => (await shown(page, side)).map((gear) => gear.teeth);
const animations = (page) => page.evaluate(() => document.getAnimations().length);

const text = (page, selector) => page.evaluate((wanted) => document.querySelector(wanted).innerText, selector);
const example = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");

/** Steps through every state by keyboard alone, holding the sentence to the teeth on screen. */
async function everyStateTellsTheTruth(page, trace) {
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
      [...document.querySelectorAll(".stage .contact")].map((one) => (one.matches(".passes, .stops") ? one.textContent : "")),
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
  assert.deepEqual([await text(page, ".counter"), await teeth(page)], ["2 / 12 · compare", trace.steps[0].gears]);
  await page.clock.runFor(5000);
  assert.equal(await animations(page), 0);
  await page.click(".next");
  assert.deepEqual([await text(page, ".counter"), await teeth(page)], ["2 / 12 · turned", trace.steps[1].gears]);
  await page.click(".back");
  assert.deepEqual([await text(page, ".counter"), await page.inputValue(".position")], ["2 / 12 · compare", "3"]);
  assert.ok(await page.$eval(".next", (next) => (next.click(), document.getAnimations().length > 0)));
});

test("the move list is reached and worked by keyboard, and a double click stays put", async (context) => {
  const { page } = await replayOf(context, []);
  for (let presses = 0; presses < 9 && !(await page.$("ol :focus")); presses++) await page.keyboard.press("Tab");
  for (const key of ["ArrowDown", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  assert.equal(await text(page, ".counter"), "2 / 100 · compare");
  await page.dblclick("li:nth-child(12) button");
  assert.equal(await text(page, ".counter"), "11 / 100 · compare");
});

test("space plays wherever the focus is in the player, and nothing spins under reduced motion", async (context) => {
  const options = { viewport: { width: 360, height: 700 }, reducedMotion: "reduce" };
  const { page, trace } = await replayOf(context, ["--moves", "3"], options);
  await page.focus(".back");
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
  assert.equal(await text(page, "#case-1 .counter"), "0 / 3");
  await page.focus("#case-7");
  await page.keyboard.press("End");
  assert.deepEqual([await text(page, "#case-7 .counter"), await text(page, "#case-7 .answer")], ["3 / 3 · turned", `Answer: ${answers[6]}`]);
  assert.equal((await page.locator(".counter").allTextContents()).filter((counter) => counter !== "0 / 3").length, 1);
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
  const marked = await page.$$eval(".stage .digits", (all) =>
    all.map((digits) => [...digits.children].map((digit) => (digit.matches(".compared") ? `[${digit.textContent}]` : digit.textContent)).join("")),
  );
  assert.deepEqual(marked, ["01100001", "10101110", "10[0]10101", "011001[0]0"]);
  const outlined = await page.$$eval("#contact use", (uses) => uses.map((use) => Math.floor(use.transform.baseVal[1].angle / 45)));
  assert.deepEqual(outlined, [2, 6]);
});

test("the present state is saved as a PNG", async (context) => {
  const { page } = await replayOf(context, ["--moves", "3"]);
  await page.click(".next");
  const [download] = await Promise.all([page.waitForEvent("download"), page.click(".save")]);
  const png = readFileSync(await download.path());
  assert.deepEqual([download.suggestedFilename(), png.toString("latin1", 1, 4)], ["gears-1-compare.png", "PNG"]);
  assert.ok(png.readUInt32BE(16) > 800 && png.length > 30_000);
});

test("without scripts the first state is shown with the reason, and Back leaves the slider true", async (context) => {
  const { page, trace } = await replayOf(context, ["--moves", "3"]);
  await page.fill(".position", "4");
  await page.goto("about:blank");
  await page.goBack();
  assert.equal(Math.ceil((await page.inputValue(".position")) / 2), Number.parseInt(await text(page, ".counter")));

  const still = await browser.newPage({ javaScriptEnabled: false });
  await still.goto(page.url());
  assert.deepEqual(await still.locator("noscript .digits").allTextContents(), trace.gears);
  assert.match(await still.innerText("noscript p"), /scripts are turned off/);
  await still.close();
});

function report(files, options = []) {
  for (const [name, source] of Object.entries(files)) writeFileSync(join(folder, name), source);
  return JSON.parse(cogwheel(["check", ...Object.keys(files), "--json", "--report", "report.html", ...options])).solutions;
}

test("the report shows the stage, the repair and where the gears part, and keeps names and output as text", async (context) => {
  const name = "<img src=x onerror=alert(1)>.py";
  const [solution] = report({ [name]: example("examples/mine.py"), "markup.py": "print('</pre><script>alert(2)</script>')" }, ["--repair", "120"]);
  const page = await open(context, "report.html", { permissions: ["clipboard-read", "clipboard-write"] });
  assert.equal(await page.textContent("tbody a"), name);
  assert.ok((await page.textContent("#solution-2")).includes("</pre><script>alert(2)</script>"));
  assert.equal(await page.locator("img").count(), 0);
  assert.equal(await text(page, "#solution-1 .failed"), "spreading: wrong");
  assert.match(await text(page, "#solution-1 del"), /^12\s*- +gears\[gear\].rotate/);

  const [trace] = JSON.parse(cogwheel(["explain", "--format", "json"], solution.counterexample.input)).cases;
  assert.deepEqual(await teeth(page, "#solution-1 .right"), trace.steps[0].gears);
  const score = (await teeth(page, ".yours")).reduce((sum, gear, index) => sum + (gear[0] << index), 0);
  assert.equal(score, Number(solution.counterexample.actual));
  assert.equal(await page.locator(".differs").count(), 1);

  await page.click("#solution-1 .copy");
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), solution.counterexample.input);
  assert.equal(await page.locator((await page.getAttribute("#solution-2 .to-table", "href")) + " tbody tr").count(), 2);
});

test("observed turns stand beside the right ones, and a lone row is labelled as right", async (context) => {
  const right = example("tests/programs/styles/branches.py");
  const [observed] = report({ "one.py": right.replace("a.rotate(-r)", "pass"), "two.py": right.replace("ans += 4", "ans += 5") });
  const page = await open(context, "report.html");
  assert.deepEqual(observed.observed.map((turn) => [turn.gear, turn.actual]), [[1, 0]]);
  const [rule, yours] = [await shown(page, "#solution-1 .right"), await shown(page, "#solution-1 .yours")];
  assert.deepEqual([Math.abs(rule[0].way), yours[0].way, yours.slice(1)], [1, 0, rule.slice(1)]);
  await page.focus("#solution-2 .replay");
  assert.deepEqual(await page.locator("#solution-2 figcaption b:visible").allTextContents(), ["Correct"]);
});

test("on a phone an error and its line are whole, and the page says all that the terminal does", async (context) => {
  mkdirSync(join(folder, "t"));
  writeFileSync(join(folder, "t/1.in"), example("examples/input.txt"));
  writeFileSync(join(folder, "t/1.out"), "3");
  const right = example("tests/programs/styles/recursion.py");
  const files = {
    "semicolon.c": example("tests/programs/styles/arrays.c").replace("rot[n] = d;", "rot[n] = d"),
    "index.py": right.replace("num > 3", "num > 4"),
    "right.py": right,
    "silent.py": "input()",
    "invisible.py": right.replace("print(ans)", "print('\\u200b' + str(ans))"),
    "decimal.py": right.replace("2**i", "2.0**i"),
  };
  report(files, ["--tests", "t"]);
  const page = await open(context, "report.html", { viewport: { width: 360, height: 700 } });
  assert.match(await text(page, "#solution-1 .next-step"), /line 29\.\s+expected .*;.*\s+29\s*rot\[n\] = d/);
  assert.match(await text(page, "#solution-2 .next-step"), /line 16\.\s+IndexError: list index out of range/);
  const isCut = (all) => all.some((box) => box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight);
  assert.ok(!(await page.$$eval(".next-step, .next-step pre", isCut)));
  assert.match(await text(page, "#solution-3"), /does not give the answer in its .out/);
  assert.match(await text(page, "#solution-4 .evidence"), /\(nothing\)/);
  assert.match(await text(page, "#solution-5 .evidence"), /\\u\{200b\}/);
  assert.ok(!(await text(page, "main")).includes("`"));
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
});
