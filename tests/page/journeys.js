// The built web page, as learners use it. `.ci/page` runs this. One tab serves, since a runtime is slow to load.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import axe from "axe-core";
import puppeteer from "puppeteer-core";
import { check, draft, idle, journey, paste, press, ready, textOf, until, verdict } from "./learner.js";
import { example, launchChromium, onPath, serveSite } from "./site.js";

const [site, browser] = [await serveSite(), await launchChromium()];
const page = await browser.newPage();
await page.goto(`${site.url}?lang=en`);
after(async () => {
  await browser.close();
  site.close();
});

const [WRONG, RIGHT] = [example("examples/mine.py"), example("tests/programs/right.py")];
const RIGHT_JS = `const [a, b, c, d, , ...moves] = require("fs").readFileSync(0, "utf8").trim().split("\\n");
const gears = [a, b, c, d];
function turn(at, way, from) {
  for (const next of [at - 1, at + 1]) {
    const left = Math.min(at, next);
    if (next !== from && gears[next] && gears[left][2] !== gears[left + 1][6]) turn(next, -way, at);
  }
  gears[at] = gears[at].slice(-way) + gears[at].slice(0, -way);
}
for (const move of moves) turn(move.split(" ")[0] - 1, Number(move.split(" ")[1]), -9);
console.log(gears.reduce((sum, gear, at) => sum + (gear[0] << at), 0));
`;
const help = () => page.evaluate(() => document.querySelector("#help").textContent);

/** One run, on the example. */
async function runOnce(text) {
  await paste(page, text);
  await page.evaluate(() => document.querySelector("#run").click());
  return verdict(page);
}

test("a wrong Python program goes from pasting to AC, and only Python is downloaded", async () => {
  await journey(page, WRONG, "rotate");
  assert.ok(site.bytes < 10e6, `${site.bytes} bytes`);
  assert.deepEqual(site.requests.filter((path) => /llvm|clang|javascript/.test(path)), []);
});

test("so does a wrong C++ program", () => journey(page, example("tests/corpus/slips/15-substr.cpp"), "substr"));

test("so does a wrong JavaScript program", () => journey(page, RIGHT_JS.replace("[6]", "[5]"), "[5]"));

test("precompiled headers serve a program that has them, and no other", async () => {
  const many = ["iostream", "map", "random", "fstream", "regex"].map((name) => `#include <${name}>\n`).join("");
  const prints = "int main() { std::cout << 14; }";
  for (const headers of ["#include <bits/stdc++.h>\n", many]) assert.match(await runOnce(headers + prints), /^AC/);
  assert.match(await runOnce(`#include <cstdio>\n${prints}`), /^CE/);
  assert.match(await runOnce("#include <iostream>\nint main() { std::map<int, int> unknown; }"), /^CE/);
});

test("a run finds nothing left by the one before", async () => {
  assert.match(await check(page, `import builtins\nassert not hasattr(builtins, "seen")\nbuiltins.seen = 1\n${RIGHT}`), /^AC/);
  assert.match(await check(page, `if (globalThis.seen || [].seen) throw 1;\nseen = Array.prototype.seen = 1;\n${RIGHT_JS}`), /^AC/);
});

test("a flood, a memory hog, a crash and an endless loop get their verdicts, and the next check works", async () => {
  const table = [
    ["while True:\n    print('x' * 999)", "OLE"],
    ["print(len(bytearray(1500 << 20)))", "MLE"],
    ["import sys\nsys.setrecursionlimit(10**6)\ndef f():\n    f()\nf()", "RE"],
    ["print(", "CE"],
    ["const all = [];\nfor (;;) all.push(1);", "MLE"],
    ["for (;;) console.log('x'.repeat(999));", "OLE"],
    ["#include <stdio.h>\nint main() { int *p = 0; printf(\"%d\", *p); }", "RE"],
    ["#include <stdio.h>\nint main() { for (;;); }", "TLE"],
  ];
  for (const [text, letters] of table) assert.equal((await runOnce(text)).split(" ")[0], letters, text);
  assert.match(await runOnce(RIGHT), /^AC/);
});

test("what the page cannot run as a judge would gets no verdict, and is sent to the command", async () => {
  const table = [
    [example("tests/programs/Main.java"), "cannot run Java"],
    ["import threading\nthreading.Thread(target=print).start()", "threading"],
    ['const os = require("os");', 'require("os")'],
    ["#include <stdio.h>\nint main() { long big = 1; }", "long"],
    ["#include <cstdio>\nint main() { try {} catch (...) {} }", "exceptions"],
    ["#include <stdio.h>\nint a[4], at = 4;\nint main() { printf(\"%d\", a[at]); }", "index 4 out of bounds"],
  ];
  for (const [text, why] of table) {
    assert.equal(await runOnce(text), "No verdict", text);
    assert.ok((await help()).includes(why) && (await help()).includes("cogwheel check"), await help());
  }
});

test("a program reaches neither the network, the page nor its storage, and its output stays text", async () => {
  const names = "XMLHttpRequest WebSocket indexedDB caches navigator postMessage Worker BroadcastChannel importScripts self";
  await runOnce(`console.log("<b>" + "${names}".split(" ").filter((name) => name in globalThis) + "</b>");`);
  assert.match(await help(), /prints <b><\/b>/);
  await runOnce(`const load = Function("url", "return imp" + "ort(url)");\nload("${site.url}reached.js");\nasync () => 0;`);
  await runOnce(`import js\nprint(js.fetch("${site.url}reached.js"))`);
  assert.match(await verdict(page), /^RE/);
  assert.deepEqual(site.requests.filter((path) => path.includes("reached")), []);
});

test("Stop ends a check at once", async () => {
  await paste(page, "const never = 1;\nfor (;;);");
  await press(page, "Check");
  await until(page, () => document.querySelector("#doing").textContent !== "starting");
  await press(page, "Stop");
  await until(page, () => document.querySelector("#help").textContent === "The check was stopped.", 3);
  assert.match(await check(page, RIGHT_JS), /^AC/);
});

test("a note is opened as its program, and an own input is explained or refused", async () => {
  await page.setInputFiles("#file", { name: "note.md", mimeType: "text/plain", buffer: Buffer.from(`# Gears\n\`\`\`\n${RIGHT}\`\`\`\n`) });
  await until(page, () => document.querySelector("#language").value === "py");
  assert.equal((await draft(page)).text.trim(), RIGHT.trim());
  await press(page, "Try an input of your own");
  for (const [input, said] of [[example("examples/input.txt"), /Answer: 14/], ["1011000x", /Your input cannot be read: line 1/]]) {
    await page.fill("#input", input);
    await press(page, "Explain the answer");
    await idle(page);
    assert.match(await help(), said);
  }
});

test("offline, in Korean, at 360 px and by keyboard, the draft is there and all is accessible", async () => {
  await paste(page, RIGHT_JS.replace("[6]", "[5]"));
  site.isDown = true;
  await page.setViewportSize({ width: 360, height: 700 });
  await page.goto(`${site.url}?lang=ko`);
  await ready(page);
  const tabTo = async (selector) => {
    for (let presses = 0; !(await page.$(`${selector}:focus`)); presses++) {
      assert.ok(presses < 30, selector);
      for (const key of ["Escape", "Tab"]) await page.keyboard.press(key);
    }
  };
  await tabTo(".cm-content");
  await page.keyboard.press("Control+Enter");
  assert.equal(await verdict(page), "WA 틀렸습니다");
  await idle(page);
  for (const step of ["input", "fault", "line", "change"]) {
    await tabTo(`#step-${step} > summary`);
    await page.keyboard.press("Enter");
  }
  // Any number may then be open at once.
  await page.$$eval("#learn details", (all) => all.forEach((details) => Object.assign(details, { name: "", open: true })));
  await page.evaluate(axe.source);
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await page.evaluate(() => globalThis.axe.run());
    const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
    assert.deepEqual(serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)), []);
  }
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  site.isDown = false;
});

test("a beginner predicts, and goes from the starter to AC by the lesson, in Korean, with their old draft kept", async () => {
  const old = { format: 1, text: "print(7)", problem: "boj-14891", language: "py", isLanguageChosen: false, input: "" };
  await page.evaluate((saved) => localStorage.setItem("cogwheel-draft", JSON.stringify(saved)), old);
  await page.goto(`${site.url}?lang=ko`);
  await ready(page);
  for (const language of ["C++", "Python"]) await press(page, language);

  // The last guess misses that the turn stops short of gears 1 and 2.
  const guesses = [[1, -1, 0, 0], [-1, 1, -1, 1], [-1, 1, -1, 1]];
  for (const [place, ways] of guesses.entries()) {
    const form = page.locator(`#move-${place}`);
    for (const [gear, way] of ways.entries()) await form.getByLabel(`${gear + 1}번 톱니바퀴`).selectOption(String(way));
    assert.equal(await form.locator(".cogwheel-passes").count(), 0);
    await form.getByText("정답 확인").click();
    assert.match(await form.locator("output").innerText(), place < 2 ? /맞았습니다/ : /아쉽네요/);
    assert.equal(await form.locator("[aria-invalid=true]").count(), [0, 0, 2][place]);
    assert.equal(await form.locator(".cogwheel-passes").count(), [1, 3, 1][place]);
    await form.getByText("계속하기").click();
  }

  assert.ok(await page.isVisible("#first-lesson-text"));
  const answers = await page.locator("#first-lesson-text details pre").allTextContents();
  assert.equal(answers.length, 4);
  let { text } = await draft(page);
  for (const [written, answer] of answers.entries()) {
    assert.doesNotMatch(await check(page, text), /^AC/);
    assert.match((await textOf(page, ".steps")).replace(/[^✓✗?]/g, ""), new RegExp(`^✓{${written}}✗[✗?]*$`));
    assert.notEqual(await textOf(page, ".next-step"), "");
    text = text.replace(new RegExp(`${answer.split("(")[0]}\\(.*\n(    .*\n)+`), answer);
  }
  assert.equal(await check(page, text), "AC 맞았습니다");

  await page.reload();
  await ready(page);
  for (const expected of [old.text, text]) {
    await press(page, "보관한 코드와 맞바꾸기");
    assert.equal((await draft(page)).text, expected);
  }
});

test("a draft of another format keeps its program", async () => {
  site.isDown = false;
  await page.evaluate(() => localStorage.setItem("cogwheel-draft", '{"format": 0, "text": "print(7)", "problem": 3}'));
  await page.reload();
  await ready(page);
  assert.deepEqual([await textOf(page, ".cm-content"), await page.inputValue("#problem")], ["print(7)", "boj-14891"]);
});

test("the Python journey passes in Firefox", async (context) => {
  const other = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX ?? onPath("firefox-esr") });
  context.after(() => other.close());
  const tab = await other.newPage();
  // The page reloads itself, which may be before this has returned.
  await tab.evaluate((url) => void (location.href = url), `${site.url}?lang=en`);
  await journey(tab, WRONG, "rotate");
});
