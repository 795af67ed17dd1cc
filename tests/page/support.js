// Drives the pages in headless Chromium, and the main test in Firefox ESR too. COGWHEEL is the binary;
// CHROMIUM and FIREFOX are the browsers, if they are not on PATH.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { launchChromium } from "./site.js";

export { example, onPath } from "./site.js";

export const folder = mkdtempSync(join(tmpdir(), "cogwheel-page-"));
export const browser = await launchChromium();
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

export function cogwheel(args, input, lang = "en") {
  const run = spawnSync(process.env.COGWHEEL, [args[0], "--lang", lang, ...args.slice(1)], { input, cwd: folder, encoding: "utf8", maxBuffer: 1 << 26 });
  assert.ok(run.status === 0 || run.status === 1, run.stderr);
  return run.stdout;
}

/** Opens a page on a stopped clock. When the test ends, it must have logged and requested nothing. */
export async function open(context, file, options = {}) {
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

export async function replayOf(context, genOptions, options) {
  const input = cogwheel(["gen", "--seed", "5", ...genOptions]);
  cogwheel(["explain", "-o", "replay.html"], input);
  const [trace] = JSON.parse(cogwheel(["explain", "--format", "json"], input)).cases;
  return { trace, page: await open(context, "replay.html", options) };
}

/** The gears on screen, read from their letters, numbers and arrows. */
export const shown = (page, side = ".right") =>
  page.evaluate((selector) =>
    [...document.querySelectorAll(selector)].map((slot) => ({
      index: slot.querySelector(".cogwheel-number").textContent - 1,
      teeth: [...slot.querySelectorAll(".cogwheel-tooth text")].map((text) => "NS".indexOf(text.textContent)).join(""),
      way: Math.round(slot.querySelector(".cogwheel-way").transform.baseVal[0].matrix.a),
    })),
    `${side} .cogwheel-slot`,
  );
export const teeth = async (page, side) => (await shown(page, side)).map((gear) => gear.teeth);
export const animations = (page) => page.evaluate(() => document.getAnimations().length);

export const text = (page, selector) => page.evaluate((wanted) => document.querySelector(wanted).innerText, selector);
export const counter = async (page, player = "") => `${await page.inputValue(`${player} .go-to`)} ${await text(page, `${player} .counter`)}`;
export const PHONE = { viewport: { width: 360, height: 700 } };
