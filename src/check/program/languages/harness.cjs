// Runs versions of a Node program in one process; see `repair/batch.rs` for the protocol.
const fs = require("node:fs");
const path = require("node:path");
const { PassThrough } = require("node:stream");
const util = require("node:util");

const KEPT_OUTPUT = 16384;
/** Thrown in place of leaving the process. */
const EXIT = Symbol("exit");
let fuel = 0;
let hasFinished = true;

/** @param {unknown} thrown */
function fail(thrown) {
  if (thrown !== EXIT) hasFinished = false;
}

function cogwheelBurn() {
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
  /** @param {string} name */
  const ownRequire = (name) => (/^(node:)?fs$/.test(name) ? { readFileSync, existsSync: fs.existsSync } : require(name));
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
  let [next, dropped, report] = [0, -1, ""];
  const flush = () => new Promise((written) => process.stdout.write(report, written));
  while (next < jobs.length) {
    const start = jobs.indexOf("\n", next) + 1;
    const header = jobs.slice(next, start - 1).split(" ");
    const [version, given, length] = header.map(Number);
    next = start + length;
    if (version === dropped) {
      report += "\x1e0\x1e";
      continue;
    }
    await flush();
    [fuel, hasFinished] = [given, true];
    const output = await run(version, jobs.slice(start, next));
    if (header[3] !== "*" && !output.trimEnd().endsWith(header[3])) dropped = version;
    report = `${output.slice(-KEPT_OUTPUT)}\x1e${Number(hasFinished)}\x1e`;
  }
  await flush();
}

main();
