// What a learner does in the page. It needs only `evaluate`, so that every browser's driver can do it.

import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";

/** The page reloads itself once, so a question may fail for a while. */
export async function until(page, condition, seconds = 120) {
  for (const end = Date.now() + 1000 * seconds; Date.now() < end; await setTimeout(20)) {
    if (await page.evaluate(condition).catch(() => false)) return;
  }
  assert.fail(`still not ${condition}, with: ${await page.evaluate(() => document.body.innerText)}`);
}

export const ready = (page) => until(page, () => document.querySelector(".cm-content") !== null, 30);
export const idle = (page) => until(page, () => document.querySelector("#busy").hidden);
export const textOf = (page, selector) => page.evaluate((own) => document.querySelector(own)?.innerText ?? "", selector);
export const draft = (page) => page.evaluate(() => JSON.parse(localStorage.getItem("cogwheel-draft")));

/** Presses what shows these words, which must be in view. */
export async function press(page, words) {
  const isFound = await page.evaluate((wanted) => {
    const control = [...document.querySelectorAll("button, summary")].find((own) => own.textContent === wanted && own.checkVisibility());
    control?.click();
    return Boolean(control);
  }, words);
  assert.ok(isFound, `nothing says ${words}`);
}

/** In place of all that the editor holds. */
export const paste = (page, text) =>
  page.evaluate((pasted) => {
    const editor = document.querySelector(".cm-content");
    editor.focus();
    editor.dispatchEvent(new KeyboardEvent("keydown", { key: "a", ctrlKey: true, bubbles: true }));
    const clipboardData = { value: { getData: () => pasted } };
    editor.dispatchEvent(Object.defineProperties(new Event("paste", { bubbles: true }), { clipboardData }));
  }, text);

export async function verdict(page) {
  await until(page, () => document.querySelector("[role=status]").textContent !== "");
  return textOf(page, "[role=status]");
}

export async function check(page, text) {
  await paste(page, text);
  await page.evaluate(() => document.querySelector("#check").click());
  return verdict(page);
}

/** From pasting to AC, by the page's own help. `line` is part of the one that is at fault. */
export async function journey(page, text, line) {
  await ready(page);
  assert.match(await check(page, text), /^WA/);
  assert.doesNotMatch(await textOf(page, "#help"), /Expected|Show the change/);
  await press(page, "Show an input that it fails");
  assert.match(await textOf(page, "#help"), /[01]{8}[^]*Expected \d+\. Your program prints \d+/);
  await press(page, "Show what goes wrong");
  await page.evaluate(() => document.querySelector("#help .replay").scrollIntoView());
  await until(page, () => document.querySelector("#help .yours .cogwheel-differs") !== null, 10);
  await idle(page);
  assert.equal(await textOf(page, ".suspect"), "");
  await press(page, "Show where to look");
  await until(page, () => document.querySelector(".suspect") !== null, 10);
  assert.ok((await textOf(page, ".suspect")).includes(line), await textOf(page, ".suspect"));
  await press(page, "Show the change");
  await press(page, "Apply the change");
  assert.notEqual((await draft(page)).text, text);
  await press(page, "Undo the change");
  assert.equal((await draft(page)).text, text);
  await press(page, "Apply the change");
  await press(page, "See if it passes now");
  assert.match(await verdict(page), /^AC/);
}
