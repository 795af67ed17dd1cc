// The figures and the picture in docs/page.md, for a built page.
//
//   node tests/page/measure.js picture [PATH]
//   node tests/page/measure.js speed
//   node tests/page/measure.js first
//   COGWHEEL=target/release/cogwheel node tests/page/measure.js corpus [SECONDS]
//
// The corpus takes a while. Its results are kept in target/page/corpus, so it can be run in parts of
// so many seconds; remove that folder to start afresh. RESULTS may name a folder of the command's
// results, each as FILE.json with its `solutions[0]`; the command is then run only for those that it lacks.

import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { check, idle, press, ready, textOf, until, verdict } from "./learner.js";
import { example, launchChromium, serveSite } from "./site.js";

const SLIPS = {
  Python: ["slips/01-copypaste-sign.py", "slips/05-off-by-one.py", "slips/07-wrong-var.py", "slips/19-k-minus1.py"],
  JavaScript: ["study/b19-15662.js", "study/a25-15662.js"],
  "C++": ["slips/14-visited-reset.cpp", "slips/15-substr.cpp", "slips/16-xor-pow.cpp"],
};

const [site, browser] = [await serveSite(), await launchChromium()];
const page = await browser.newPage();
await page.goto(`${site.url}?lang=en`);
await ready(page);

async function seconds(work) {
  const start = performance.now();
  await work();
  return Math.round((performance.now() - start) / 100) / 10;
}

async function picture() {
  await page.setViewportSize({ width: 1200, height: 1200 });
  await check(page, example("examples/mine.py"));
  await idle(page);
  await press(page, "Show an input that it fails");
  await press(page, "Show what goes wrong");
  await until(page, () => document.querySelector("#help .yours .cogwheel-differs") !== null);
  await page.screenshot({ path: process.argv[3] ?? "docs/page.png", animations: "disabled" });
}

async function speed() {
  for (const [language, names] of Object.entries(SLIPS)) {
    const rows = {};
    for (const name of [names[0], ...names]) {
      const isFirst = !rows.loading;
      await page.selectOption("#problem", name.includes("15662") ? "boj-15662" : "boj-14891");
      const row = { wrong: await seconds(() => check(page, example(`tests/corpus/${name}`))) };
      row.mb = Math.round(site.bytes / 1e5) / 10;
      row.repair = await seconds(() => idle(page));
      await page.evaluate(() => document.querySelector("[data-action=apply]").click());
      row.accepted = await seconds(() => press(page, "Check").then(() => verdict(page)));
      rows[isFirst ? "loading" : name] = row;
    }
    console.log(language);
    console.table(rows);
  }
}

/** Each is the first C++ check in a fresh tab, and Check is pressed as soon as it is pasted. */
async function firstChecks() {
  const [right, wrong] = [example("tests/programs/right.cpp"), example("tests/corpus/slips/15-substr.cpp")];
  const programs = {
    "right, bits/stdc++.h": `#include <bits/stdc++.h>\n${right}`,
    "right, iostream": right,
    "wrong, bits/stdc++.h": `#include <bits/stdc++.h>\n${wrong}`,
    "wrong, vector without iostream": '#include <cstdio>\n#include <vector>\nint main() { printf("%d", std::vector<int>(1)[0]); }',
  };
  const rows = {};
  for (const [name, text] of Object.entries(programs)) {
    rows[name] = {};
    for (const isLoaded of [false, true]) {
      await page.reload();
      await ready(page);
      // This loads the compiler, and gives it nothing to read.
      if (isLoaded) await check(page, "#include <absent>");
      rows[name][isLoaded ? "once loaded" : "with loading"] = await seconds(() => check(page, text));
    }
    rows[name].verdict = await verdict(page);
  }
  console.table(rows);
}

async function kept(path, make) {
  mkdirSync(dirname(path), { recursive: true });
  if (!existsSync(path)) writeFileSync(path, JSON.stringify(await make()));
  return JSON.parse(readFileSync(path, "utf8"));
}

function byCommand(name) {
  const run = spawnSync(process.env.COGWHEEL, ["check", "--json", "--lang", "en", "--repair=10", `tests/corpus/${name}`], { encoding: "utf8" });
  return JSON.parse(run.stdout).solutions[0];
}

/** The search is waited for only where the command's succeeds. */
async function byPage(name, command) {
  await page.setInputFiles("#file", `tests/corpus/${name}`);
  await until(page, () => document.querySelector("#file").value === "");
  await page.selectOption("#problem", command.problem);
  await press(page, "Check");
  const status = await verdict(page);
  if (!command.repair) await page.evaluate(() => document.querySelector("#stop").click());
  await idle(page);
  const cause = await page.evaluate(() => document.querySelector("p.cause span")?.textContent);
  const added = await page.evaluate(() => [...document.querySelectorAll("#step-change ins")].map((line) => line.textContent));
  const removed = await page.evaluate(() => [...document.querySelectorAll("#step-change del")].map((line) => line.textContent));
  return { status, cause, added, removed, why: await textOf(page, "#help > p") };
}

async function corpus(deadline) {
  const names = example("tests/corpus/labels.tsv").trim().split("\n").slice(1).map((row) => row.split("\t")[0]);
  const tally = {};
  for (const name of names.filter((own) => !own.endsWith(".java"))) {
    if (Date.now() > deadline) return console.log("Not finished.");
    const command = await kept(`${process.env.RESULTS ?? "target/page/corpus/command"}/${name}.json`, () => byCommand(name));
    const own = await kept(`target/page/corpus/page/${name}.json`, () => byPage(name, command));
    const note = (what, result, detail) => {
      tally[`${what}: ${result}`] = (tally[`${what}: ${result}`] ?? 0) + 1;
      if (result !== "same") console.log(`${name}: ${what} ${result}: ${detail}`);
    };
    const letters = own.status.match(/^[A-Z]{2,3}\b/)?.[0];
    note("verdict", !letters ? "withheld" : letters === command.verdict ? "same" : "differs", `${command.verdict} | ${letters ?? own.why}`);
    const cause = command.causes.find(({ id }) => id !== "repair")?.message.replaceAll("`", "");
    if (cause) note("first cause", cause.includes(own.cause) ? "same" : "differs", `${cause} | ${own.cause}`);
    if (!command.repair) continue;
    const lines = (sign) => command.repair.diff.split(/\r?\n/).slice(2).filter((line) => line[0] === sign).map((line) => line.slice(1));
    const [theirs, ours] = [[lines("-"), lines("+")], [own.removed, own.added]].map((both) => both.join("→").replace(/\s/g, ""));
    note("repair", theirs === ours ? "same" : "differs", `${theirs} | ${ours}`);
  }
  console.table(tally);
}

await { picture, speed, first: firstChecks, corpus }[process.argv[2]](Date.now() + 1000 * (process.argv[3] ?? Infinity));
await browser.close();
site.close();
