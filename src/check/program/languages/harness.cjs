// Runs versions of a Node program in one process; see `program/batch.rs` for the protocol.
const fs = require("node:fs");
const path = require("node:path");
const { PassThrough } = require("node:stream");
const util = require("node:util");

const KEPT_OUTPUT = 16384;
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
function cogwheelBurn(block) {
  reached[block] = 49;
  if (--fuel < 0) throw new Error("out of fuel");
}

/**
 * @param {number} version
 * @param {string} input
 * @returns {Promise<string>} what it printed
 */
async function run(version, input) {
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
  const ownRequire = (name) => (/^(node:)?fs$/.test(name) ? ownFs : require(name));
  const given = { require: ownRequire, process: ownProcess, console: { log, table: log, error() {} }, cogwheelBurn };
  try {
    const text = fs.readFileSync(path.join(__dirname, `v${version}${path.extname(__filename)}`), "utf8");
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
  const jobs = fs.readFileSync(0, "utf8");
  const globals = new Set(Object.keys(globalThis));
  for (let next = 0; next < jobs.length; ) {
    const start = jobs.indexOf("\n", next) + 1;
    const [version, given, length] = jobs.slice(next, start - 1).split(" ").map(Number);
    next = start + length;
    [fuel, hasFinished] = [given, true];
    reached.fill("0");
    const output = await run(version, jobs.slice(start, next));
    // A variable that was never declared would otherwise outlive its job.
    for (const name of Object.keys(globalThis)) if (!globals.has(name)) Reflect.deleteProperty(globalThis, name);
    const status = fuel < 0 ? "E" : hasFinished ? "F" : "C";
    const report = `${output.slice(-KEPT_OUTPUT)}\x1e${status}${reached}\x1e`;
    await new Promise((written) => process.stdout.write(report, written));
  }
}

main();
