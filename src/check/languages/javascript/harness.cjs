// Runs versions of a Node program in one process; see `batching.rs` for the protocol.
const fs = require("node:fs");
const { createRequire } = require("node:module");
const path = require("node:path");
const readline = require("node:readline");
const { PassThrough } = require("node:stream");
const util = require("node:util");

/** Thrown in place of leaving the process. */
const EXIT = Symbol("exit");
const reached = Buffer.alloc(256);
let fuel = 0;
let hasFinished = true;

/** @param {unknown} thrown */
function fail(thrown) {
  if (thrown !== EXIT) hasFinished = false;
}

/** @param {number} block */
function cogwheel__burn(block) {
  reached[block] = 49;
  if (--fuel < 0) throw new Error("out of fuel");
}

/**
 * @param {string} script
 * @param {string} input
 * @returns {Promise<string>} what it printed
 */
async function run(script, input) {
  let output = "";
  /** @param {unknown} text */
  const write = (text) => Boolean((output += text));
  const stdin = new PassThrough().end(input);
  const stdout = Object.assign(new PassThrough(), { write });
  const exit = (code = 0) => {
    throw code === 0 ? EXIT : new Error("exit code");
  };
  const ownProcess = { platform: "linux", env: {}, argv: [], on() {}, stdin, stdout, exit };
  /** @param {unknown[]} values */
  const log = (...values) => write(`${util.format(...values)}\n`);
  /** @type {(file: unknown, encoding: unknown) => string | Buffer} */
  const readFileSync = (_, encoding) => (encoding ? input : Buffer.from(input));
  /** @type {(file: unknown, text: unknown) => boolean} */
  const writeFileSync = (_, text) => write(text);
  const ownFs = { readFileSync, writeFileSync, appendFileSync: writeFileSync, existsSync: fs.existsSync };
  /** @param {string} name */
  const ownRequire = (name) => (/^(node:)?fs$/.test(name) ? ownFs : createRequire(script)(name));
  const given = { require: ownRequire, process: ownProcess, console: { log, table: log, error() {} }, cogwheel__burn };
  try {
    const text = fs.readFileSync(script, "utf8");
    new Function(...Object.keys(given), `return () => {${text}\n};`)(...Object.values(given))();
  } catch (thrown) {
    fail(thrown);
  }
  // A program that reads by events has done so by the second turn of the event loop.
  for (let turn = 0; turn < 2; turn++) await new Promise(setImmediate);
  return output;
}

async function main() {
  process.on("uncaughtException", fail);
  const globals = new Set(Object.keys(globalThis));
  for await (const request of readline.createInterface({ input: process.stdin })) {
    const [version, given, settings, folder] = request.split("\t");
    [fuel, hasFinished] = [Number(given), true];
    process.env.COGWHEEL_RECORD = settings;
    reached.fill("0");
    const script = path.join(folder, `v${version}.js`);
    const output = await run(script, fs.readFileSync("cogwheel-input.txt", "utf8"));
    // A variable that was never declared would otherwise outlive its job, and so would a recorder.
    for (const name of Object.keys(globalThis)) if (!globals.has(name)) Reflect.deleteProperty(globalThis, name);
    delete require.cache[path.join(folder, "recorder.cjs")];
    const status = fuel < 0 ? "E" : hasFinished ? "F" : "C";
    process.stdout.write(`${output}\n\x1ecogwheel ${status}${reached}\n`);
  }
}

main();
