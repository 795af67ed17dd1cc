// The main tests in WebKitGTK, Safari's nearest kin. It needs a display, so `.ci/release` runs it under Xvfb.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { everyStateTellsTheTruth } from "./every-state.js";
import { journey } from "./learner.js";
import { serveSite } from "./site.js";
import { example, folder, replayOf } from "./support.js";

const KEYS = { ArrowRight: "\uE014" };

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** As much of a Playwright page as the test uses, over WebDriver. */
async function webKitPage(context, url) {
  const port = await freePort();
  // WebKitGTK keeps shared memory off even in an isolated page.
  const env = { ...process.env, JSC_useSharedArrayBuffer: "1" };
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], { stdio: "ignore", env });
  const root = `http://127.0.0.1:${port}`;
  const post = async (path, body) => {
    const response = await fetch(root + path, { method: "POST", body: JSON.stringify(body) });
    const { value } = await response.json();
    assert.ok(response.ok, JSON.stringify(value));
    return value;
  };
  let session = "";
  context.after(async () => {
    if (session) await fetch(root + session, { method: "DELETE" });
    driver.kill();
  });
  for (let tries = 0; tries < 100 && !(await fetch(`${root}/status`).catch(() => null)); tries++) await setTimeout(100);
  session = `/session/${(await post("/session", { capabilities: {} })).sessionId}`;
  await post(`${session}/url`, { url });

  const evaluate = (work, ...args) => post(`${session}/execute/sync`, { script: `return (${work})(...arguments)`, args });
  const press = (key) => {
    const actions = ["keyDown", "keyUp"].map((type) => ({ type, value: KEYS[key] }));
    return post(`${session}/actions`, { actions: [{ type: "key", id: "keyboard", actions }] });
  };
  return { evaluate, keyboard: { press } };
}

test("in WebKit, the sentence agrees with the teeth in every state", async (context) => {
  const { trace } = await replayOf(context, []);
  const page = await webKitPage(context, pathToFileURL(join(folder, "replay.html")).href);
  await page.evaluate(() => document.querySelector(".replay").focus());
  await everyStateTellsTheTruth(page, trace);
});

test("in WebKit, a wrong Python program goes from pasting to AC", async (context) => {
  const site = await serveSite();
  context.after(site.close);
  await journey(await webKitPage(context, `${site.url}?lang=en`), example("examples/mine.py"), "rotate");
});
