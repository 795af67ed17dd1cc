// Logs a Node program's lines and variables; see `recording.rs` for the log.
const fs = require("node:fs");

const [WIDTH, MOST_STEPS, MOST_BYTES, EXITS] = String(process.env.COGWHEEL_RECORD).split(" ").map(Number);
const LOG = fs.openSync("cogwheel-log.txt", "w");
const DEEPEST = 4;

/** @type {Map<string, { read: () => unknown, logged: string }>[]} */
const frames = [new Map()];
let [steps, bytes] = [0, 0];

/** @type {(value: unknown, depth: number) => unknown} */
function plain(value, depth) {
  if (typeof value === "string") return value.slice(0, 64);
  if (typeof value === "number" || typeof value === "boolean") return value;
  // Node's own objects, such as streams, are large and say nothing.
  if (typeof value !== "object" || value === null || depth === DEEPEST || "_events" in value) return null;
  if (Array.isArray(value) || value instanceof Set || ArrayBuffer.isView(value)) {
    const items = Array.isArray(value) ? value : Array.from(/** @type {Iterable<unknown>} */ (value));
    return items.slice(0, WIDTH).map((item) => plain(item, depth + 1));
  }
  const fields = value instanceof Map ? [...value] : Object.entries(value);
  if (fields.some(([, item]) => typeof item === "function") && fields.length > WIDTH) return null;
  return Object.fromEntries(fields.slice(0, WIDTH).map(([key, item]) => [key, plain(item, depth + 1)]));
}

/** @param {string | number} event */
function log(event) {
  if (steps > MOST_STEPS) return true;
  let text = "";
  // A caller's variable may change through a reference, but deep recursion must stay cheap.
  for (const depth of new Set([0, 1, 2, frames.length - 1])) {
    for (const [name, variable] of frames[depth] ?? []) {
      const now = JSON.stringify(plain(variable.read(), 0));
      if (now !== variable.logged) text += `=${depth} ${name} ${now}\n`;
      variable.logged = now;
    }
  }
  bytes += fs.writeSync(LOG, `${text}${event}\n`);
  steps = bytes > MOST_BYTES ? Infinity : steps + 1;
  if (steps > MOST_STEPS) {
    fs.writeSync(LOG, "!\n");
    if (EXITS) process.exit(0);
  }
  return true;
}

const cogwheel__recorder = {
  at: log,
  /** @type {(name: string, read: () => unknown) => boolean} */
  see: (name, read) => Boolean(frames[frames.length - 1].set(name, { read, logged: "" })),
  /** @param {unknown} error */
  caught: (error) => /EACCES|EPERM/.test(String(error)) && log("x"),
  enter: () => log(">") && frames.push(new Map()),
  leave: () => log("<") && frames.pop(),
};
Object.assign(globalThis, { cogwheel__recorder });
