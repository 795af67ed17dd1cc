// The page that `check --report` writes, in a real browser.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PHONE, cogwheel, counter, example, folder, open, shown, teeth, text } from "./support.js";

function report(files, options = [], repairSeconds = 0) {
  for (const [name, source] of Object.entries(files)) writeFileSync(join(folder, name), source);
  return JSON.parse(cogwheel(["check", ...Object.keys(files), "--json", "--report", "report.html", "--repair", String(repairSeconds), ...options])).solutions;
}

/** The numbers of the source's lines that match. */
const lines = (page, selector) => page.$$eval(`.source ${selector}`, (all) => all.map((line) => Number(line.dataset.line)));
const ringed = (page) =>
  page.$$eval(".stage .cogwheel-slot", (slots) =>
    slots.filter((slot) => getComputedStyle(slot.querySelector(".cogwheel-body")).strokeWidth === "7px").map((slot) => slot.querySelector(".cogwheel-number").textContent),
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
  assert.deepEqual([await text(page, ".remark"), await text(page, ".yours .sum")], ["No gear is seen to go wrong on this input.", "It prints: 14"]);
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
  assert.equal(await page.textContent(".yours .cogwheel-digits"), "110000");
  assert.equal(await page.locator(".yours .cogwheel-tooth.cogwheel-missing").count(), 2);

  const crashed = await reportOn(context, mended.replace("< 4", "< 5"));
  assert.match(await text(crashed.page, ".remark"), /not seen to finish move 2/);
  assert.deepEqual(await teeth(crashed.page, ".yours .cogwheel-unseen"), crashed.solution.inside.moves[0].gears);
  assert.deepEqual([await ringed(crashed.page), await text(crashed.page, ".yours .sum")], [[], "It prints nothing"]);
  assert.ok((await lines(crashed.page, ".blamed")).includes(11));
});

test("a ninth tooth that is no pole is shown, and so is a move that is never made", async (context) => {
  const damage = "    if list(gears[3]) == [1, 1, 0, 0, 1, 0, 0, 0]: gears[1].appendleft(7)\n";
  const { page } = await reportOn(context, mended.replace("\nprint", `${damage}\nprint`));
  assert.deepEqual([await page.textContent(".cogwheel-differs .cogwheel-digits"), await ringed(page)], ["?10101110", ["2"]]);
  assert.deepEqual(await page.locator(".yours .cogwheel-tooth.cogwheel-odd").allTextContents(), ["?"]);

  const lazy = await reportOn(context, mended.replace("int(input())", "int(input()) - 1"));
  assert.deepEqual([await text(lazy.page, ".remark"), await ringed(lazy.page)], ["Your program makes only 1 of the 2 moves.", ["4"]]);
});

test("gears that were not seen are not drawn, and a lone row is labelled as right", async (context) => {
  const labels = async (source) => {
    writeFileSync(join(folder, "hidden.py"), source);
    cogwheel(["check", "--problem", "boj-14891", "--report", "report.html", "--", "python3", "-S", "hidden.py"]);
    const page = await open(context, "report.html");
    return [...(await page.locator("figcaption b:visible").allTextContents()), (await ringed(page)).length > 0];
  };
  assert.deepEqual(await labels(mine), ["Correct", false]);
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
