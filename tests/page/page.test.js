// Drives the pages in headless Chromium. COGWHEEL is the binary, and CHROMIUM the browser if it is not on PATH.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const folder = mkdtempSync(join(tmpdir(), "cogwheel-page-"));
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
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
  page.on("request", (request) => request.url() === url || trouble.push(request.url()));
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
  page.$$eval(`${side} .slot`, (slots) =>
    slots.map((slot) => ({
      index: slot.querySelector(".number").textContent - 1,
      teeth: [...slot.querySelectorAll(".tooth text")].map((text) => "NS".indexOf(text.textContent)).join(""),
      way: Math.round(slot.querySelector(".way").transform.baseVal[0].matrix.a),
    })),
  );
const teeth = async (page, side) => (await shown(page, side)).map((gear) => gear.teeth);
const animations = (page) => page.evaluate(() => document.getAnimations().length);

test("stepping forward and back shows the trace, with the contacts lit before each turn", async (context) => {
  const { page, trace } = await replayOf(context, ["--moves", "12"]);
  const states = [trace.gears, ...trace.steps.map((step) => step.gears)];
  for (const [done, step] of trace.steps.entries()) {
    await (done % 2 ? page.click(".next") : page.keyboard.press("ArrowRight"));
    assert.deepEqual(await teeth(page), states[done]);
    assert.deepEqual((await shown(page)).map((gear) => gear.way), step.turns);
    assert.equal(await page.locator(".passes").count(), step.turns.filter(Boolean).length - 1);
    assert.equal(await animations(page), 0);
    await page.clock.runFor(700);
    assert.ok((await animations(page)) > 0);
    await page.clock.runFor(700);
    assert.deepEqual(await teeth(page), step.gears);
  }
  assert.match(await page.textContent(".sum"), new RegExp(`= ${trace.score}$`));
  assert.equal(await page.textContent("[aria-current] b"), String(trace.score));
  for (let done = trace.steps.length - 1; done >= 0; done--) {
    await (done % 2 ? page.click(".back") : page.keyboard.press("ArrowLeft"));
    assert.deepEqual(await teeth(page), states[done]);
  }
});

test("play runs to the end on a phone, and nothing spins under reduced motion", async (context) => {
  const options = { viewport: { width: 360, height: 700 }, reducedMotion: "reduce" };
  const { page, trace } = await replayOf(context, ["--moves", "3"], options);
  await page.keyboard.press("Space");
  await page.clock.runFor(700);
  assert.equal(await page.textContent(".play"), "Pause");
  assert.equal(await animations(page), 0);
  await page.clock.runFor(5000);
  assert.deepEqual(await teeth(page), trace.steps[2].gears);
  assert.equal(await page.textContent(".play"), "Play");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
});

for (const shape of ["random", "locked"]) {
  test(`a thousand ${shape} gears and moves make a small page that follows the action`, async (context) => {
    const { page, trace } = await replayOf(context, ["--gears", "1000", "--moves", "1000", "--shape", shape]);
    assert.ok(statSync(join(folder, "replay.html")).size < 2_000_000);
    for (const position of [1000, 3, 617]) {
      await page.fill(".position", String(position));
      const [gears, step] = [await shown(page), trace.steps[position - 1]];
      assert.ok(gears.length < 20 && gears.some((gear) => gear.index === step.gear - 1));
      assert.deepEqual(gears, gears.map(({ index }) => ({ index, teeth: step.gears[index], way: step.turns[index] })));
    }
  });
}

test("the report shows where the learner's gears part, and keeps names and output as text", async (context) => {
  const name = "<img src=x onerror=alert(1)>.py";
  const mine = readFileSync(new URL("../../examples/mine.py", import.meta.url), "utf8");
  writeFileSync(join(folder, name), mine);
  writeFileSync(join(folder, "markup.py"), "print('</pre><script>alert(2)</script>')");
  const [solution] = JSON.parse(cogwheel(["check", name, "markup.py", "--json", "--report", "report.html"])).solutions;
  const page = await open(context, "report.html");
  assert.equal(await page.textContent("tbody a"), name);
  assert.ok((await page.textContent("#solution-2")).includes("</pre><script>alert(2)</script>"));
  assert.equal(await page.locator("img").count(), 0);

  const [trace] = JSON.parse(cogwheel(["explain", "--format", "json"], solution.counterexample.input)).cases;
  assert.deepEqual(await teeth(page, "#solution-1 .right"), trace.steps[0].gears);
  const score = (await teeth(page, ".yours")).reduce((sum, gear, index) => sum + (gear[0] << index), 0);
  assert.equal(score, Number(solution.counterexample.actual));
  assert.equal(await page.locator(".differs").count(), 1);
  assert.match(await page.textContent("button.parting"), /^Move 1:/);
});
