// Drives the pages in headless Chromium, and the main test in Firefox ESR too. COGWHEEL is the binary;
// CHROMIUM and FIREFOX are the browsers, if they are not on PATH.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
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

function cogwheel(args, input, lang = "en") {
  const run = spawnSync(process.env.COGWHEEL, [args[0], "--lang", lang, ...args.slice(1)], { input, cwd: folder, encoding: "utf8", maxBuffer: 1 << 26 });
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
  // With a broken script, each test would otherwise wait out its timeout.
  assert.deepEqual(trouble, []);
  page.setDefaultTimeout(10_000);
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
const counter = async (page, player = "") => `${await page.inputValue(`${player} .go-to`)} ${await text(page, `${player} .counter`)}`;
const PHONE = { viewport: { width: 360, height: 700 } };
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

test("space plays from the controls, and nothing spins under reduced motion", async (context) => {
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
  const marked = await page.$$eval(".stage .digits", (all) =>
    all.map((digits) => [...digits.children].map((digit) => (digit.matches(".compared") ? `[${digit.textContent}]` : digit.textContent)).join("")),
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
  assert.deepEqual([await page.textContent(".sought .number"), (await shown(page))[4].index], ["70", 69]);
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
  const host = '<meta charset="utf-8"><style>svg { max-width: 100%; height: auto }</style><p id="top"><p id="contact" class="contact digits">Write';
  writeFileSync(join(folder, "blog.html"), host + pictures.join(""));
  const page = await open(context, "blog.html", PHONE);
  assert.equal(await page.$eval("p.contact", (own) => `${getComputedStyle(own).display} ${getComputedStyle(own).fontSize}`), "block 16px");
  assert.ok(await page.$$eval("use", (uses) => uses.every((use) => document.querySelector(use.href.baseVal) instanceof SVGElement)));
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
  assert.deepEqual(await still.locator("noscript .digits").allTextContents(), trace.gears);
  assert.match(await still.innerText("noscript p"), /scripts are turned off/);
  await still.close();
});

function report(files, options = [], repairSeconds = 0) {
  for (const [name, source] of Object.entries(files)) writeFileSync(join(folder, name), source);
  return JSON.parse(cogwheel(["check", ...Object.keys(files), "--json", "--report", "report.html", "--repair", String(repairSeconds), ...options])).solutions;
}

/** The numbers of the source's lines that match. */
const lines = (page, selector) => page.$$eval(`.source ${selector}`, (all) => all.map((line) => Number(line.dataset.line)));
const ringed = (page) =>
  page.$$eval(".stage .slot", (slots) =>
    slots.filter((slot) => getComputedStyle(slot.querySelector(".body")).strokeWidth === "7px").map((slot) => slot.querySelector(".number").textContent),
  );
const mine = example("examples/mine.py");
/** It turns a gear on line 13, calls that from 12, 20 and 21, and turns the driven gear on 22. */
const mended = mine.replace(/(.*\.rotate.*\n)(.*pull.*\n)/, "$2$1");

/** The report on one input, which is the example unless another is given. */
async function reportOn(context, source, { input = example("examples/input.txt"), ...options } = {}) {
  writeFileSync(join(folder, "my.txt"), input);
  const [solution] = report({ "mine.py": source }, ["--input", "my.txt"]);
  return { solution, page: await open(context, "report.html", options) };
}

test("the report shows the repair, and keeps names, source and output as text", async (context) => {
  const [name, markup] = ["<img src=x onerror=alert(1)>.py", "</pre></script><img src=x onerror=alert(2)>"];
  const [solution] = report({ [name]: `${mine}# ${markup}`, "markup.py": `input()\nprint('${markup}')` }, [], 120);
  const page = await open(context, "report.html", { ...PHONE, permissions: ["clipboard-read", "clipboard-write"] });
  assert.equal(await page.textContent("tbody a"), name);
  assert.ok((await page.textContent("#solution-1 .source")).includes(markup));
  assert.ok((await page.textContent("#solution-2 .evidence")).includes(markup));
  assert.equal(await page.locator("img").count(), 0);
  assert.match(await text(page, "#solution-1 del[data-line='12']"), /^ {8}gears\[gear\].rotate/);

  // On a phone, the rest of a wrapped line stands further in than its first letter.
  const [first, wrapped] = await page.$eval(".repair [data-line='13']", (line) => {
    const range = document.createRange();
    range.selectNodeContents(line);
    range.setStart(line.firstChild, line.textContent.search(/\S/));
    const boxes = [...range.getClientRects()];
    return [boxes[0], boxes.at(-1)].map(({ x, y }) => ({ x, y }));
  });
  assert.ok(wrapped.y > first.y && wrapped.x > first.x);

  await page.click("#solution-1 .copy");
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), solution.counterexample.input);
  await page.getByText("Copied").waitFor();
  await page.clock.runFor(3000);
  assert.equal(await text(page, "#solution-1 .copy"), "Copy");
  await page.click("#solution-2 .to-table");
  assert.equal(await text(page, "tr:target a"), "markup.py");
});

test("the learner's row is their own gears in every move, and opens where they go wrong", async (context) => {
  const input = cogwheel(["gen", "--seed", "5", "--moves", "8"]);
  const [trace] = JSON.parse(cogwheel(["explain", "--format", "json"], input)).cases;
  const { page, solution } = await reportOn(context, mine.replace("print(sum", "print(100 + sum"), { input });
  const { moves } = solution.inside;
  const wrongIn = (move) => ["1", "2", "3", "4"].filter((gear) => moves[move].gears[gear - 1] !== trace.steps[move].gears[gear - 1]);
  const parting = moves.findIndex((_, move) => wrongIn(move).length > 0);
  assert.ok(parting > 0 && parting < 7 && moves.some((_, move) => wrongIn(move).length > 1));
  assert.equal(await counter(page), `${parting + 1} / 8 · turned`);
  assert.match(await text(page, ".remark"), new RegExp(`first go wrong.* Gear ${wrongIn(parting)[0]} should be`));
  assert.ok((await lines(page, ".blamed")).includes(12));

  for (const [move, { gears, turns }] of moves.entries()) {
    await page.fill(".position", String(2 * move + 2));
    const way = (index) => turns.find((turn) => turn.gear === index + 1)?.direction ?? 0;
    assert.deepEqual(await shown(page, ".yours"), gears.map((teeth, index) => ({ index, teeth, way: way(index) })));
    assert.deepEqual(await ringed(page), wrongIn(move));
    assert.deepEqual(new Set(await lines(page, ":is(.turns, .calls)")), new Set(turns.flatMap((turn) => turn.lines)));
    assert.equal(await text(page, ".yours .sum"), move === 7 ? `It prints: ${solution.counterexample.actual.trim()}` : "");
  }
});

test("a right program is followed too, and the marked line is scrolled to", async (context) => {
  const { page } = await reportOn(context, "\n".repeat(100) + mended, PHONE);
  assert.deepEqual([await text(page, ".remark"), await text(page, ".yours .sum")], ["Your gears are right after every move.", "It prints: 14"]);
  await page.fill(".position", "2");
  assert.deepEqual([await ringed(page), await lines(page, ".turns"), await lines(page, ".calls")], [[], [113, 122], [120, 121]]);
  assert.deepEqual(await page.locator("[data-line='113'] .tag").allTextContents(), ["1↺", "3↺"]);
  const [line, listing] = [await page.locator(".turns").first().boundingBox(), await page.locator(".source pre").boundingBox()];
  assert.ok(line.y > listing.y && line.y + line.height < listing.y + listing.height);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
});

test("on a long train the page opens on the gear that differs", async (context) => {
  const input = `30\n${"00100001\n".repeat(30)}1\n1 1\n`;
  const { page } = await reportOn(context, mended.replace("gears = [", "n = int(input())\ngears = [").replaceAll("range(4)", "range(n)").replace("< 4", "< n - 1").replace(" << i", ""), { input, ...PHONE });
  assert.deepEqual(await ringed(page), ["30"]);
});

test("damaged teeth are shown as they are, and no gears are made up after a crash", async (context) => {
  const input = "00110000\n11011101\n11001010\n11100100\n2\n4 1\n2 1\n";
  const { page } = await reportOn(context, mended.replace("int, input())", "int, str(int(input())))"), { input });
  assert.deepEqual([await counter(page), await ringed(page), await text(page, ".yours .sum")], ["0 / 2", ["1"], ""]);
  assert.equal(await page.textContent(".yours .digits"), "110000");
  assert.equal(await page.locator(".yours .tooth.missing").count(), 2);

  const crashed = await reportOn(context, mended.replace("< 4", "< 5"));
  assert.match(await text(crashed.page, ".remark"), /not seen to finish move 2/);
  assert.deepEqual(await teeth(crashed.page, ".yours .unseen"), crashed.solution.inside.moves[0].gears);
  assert.deepEqual([await ringed(crashed.page), await text(crashed.page, ".yours .sum")], [[], "It prints nothing"]);
  assert.ok((await lines(crashed.page, ".blamed")).includes(11));
});

test("a ninth tooth that is no pole is shown, and so is a move that is never made", async (context) => {
  const damage = "    if list(gears[3]) == [1, 1, 0, 0, 1, 0, 0, 0]: gears[1].appendleft(7)\n";
  const { page } = await reportOn(context, mended.replace("\nprint", `${damage}\nprint`));
  assert.deepEqual([await page.textContent(".differs .digits"), await ringed(page)], ["?10101110", ["2"]]);
  assert.deepEqual(await page.locator(".yours .tooth.odd").allTextContents(), ["?"]);

  const lazy = await reportOn(context, mended.replace("int(input())", "int(input()) - 1"));
  assert.deepEqual([await text(lazy.page, ".remark"), await ringed(lazy.page)], ["Your program makes only 1 of the 2 moves.", ["4"]]);
});

test("a row that was not seen says so, and a lone row is labelled as right", async (context) => {
  const labels = async (source) => {
    writeFileSync(join(folder, "hidden.py"), source);
    cogwheel(["check", "--problem", "boj-14891", "--report", "report.html", "--", "python3", "-S", "hidden.py"]);
    const page = await open(context, "report.html");
    return [...(await page.locator("figcaption b:visible").allTextContents()), (await ringed(page)).length > 0];
  };
  assert.deepEqual(await labels(mine), ["Correct", "Inferred from your answers, not seen in your program", true]);
  assert.deepEqual(await labels(mended.replace("<< i", "* (i + 1)")), ["Correct", false]);
});

test("on a phone a faulty line is whole, carets stay in place, and nothing printed is invisible", async (context) => {
  writeFileSync(join(folder, "my.txt"), example("examples/input.txt"));
  const long = `   total = ${"1 + ".repeat(40)}1`;
  report({
    "indent.py": `if input():\n    pass\n${long}\n`,
    "index.py": mended.replace("< 4", "< 5"),
    "colour.py": mended.replace("print(sum", "print('\\x1b[31m\\u200b', end='\\n\\n')\nprint(sum"),
  }, ["--input", "my.txt"]);
  const page = await open(context, "report.html", PHONE);
  assert.equal(await page.textContent("#solution-1 aside [data-line='3']"), long);
  assert.ok(await page.$$eval("aside .listing", (all) => all.every((box) => box.scrollWidth <= box.clientWidth)));
  const [drawn, written] = await page.$eval("#solution-2 .said", (said) => {
    const range = document.createRange();
    range.selectNodeContents(said);
    return [new Set([...range.getClientRects()].map((box) => box.y)).size, said.textContent.split("\n").length];
  });
  assert.equal(drawn, written);
  assert.ok((await text(page, "#solution-3 .said")).includes("\\u{1b}[31m\\u{200b}"));
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
});
