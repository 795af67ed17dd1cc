// JavaScript, in the browser's own engine, with as much of Node round it as solutions use.
import { serve } from "./runner.js";
import { parse } from "acorn";
import { NodeProcess } from "./node.js";
import { Tank, isStackOverflow } from "./outcome.js";

const MODULE_NAMES = "exports, require, module, __filename, __dirname, cogwheel__burn";
/** A browser ends the whole tab when its heap is full, so a list without end must be stopped sooner. */
const LONGEST_LIST = 1 << 24;
const MOST_FILLED = 1 << 27;
/** What programs add to or change, and the next run must find as it was. */
const SHARED = [globalThis, Math, ...[Object, Array, String, Number, Map, Set].flatMap((type) => [type, type.prototype])];

const { port1, port2 } = new MessageChannel();
const pause = setTimeout.bind(globalThis);
/** @type {NodeProcess | undefined} */
let running;
let filled = 0;

/** @param {boolean} isPatient An unhandled rejection is told only after a while. */
const letPromisesSettle = (isPatient) =>
  new Promise((resolve) => (isPatient ? pause(resolve, 1) : ((port1.onmessage = resolve), port2.postMessage(0))));

function guardMemory() {
  const { push, fill } = Array.prototype;
  Array.prototype.push = function (/** @type {unknown[]} */ ...items) {
    if (this.length > LONGEST_LIST) running?.endAs("memory");
    return push.apply(this, items);
  };
  Array.prototype.fill = function (/** @type {[unknown, number?, number?]} */ ...values) {
    if ((filled += this.length) > MOST_FILLED) running?.lack(`fill() × ${filled}`);
    return fill.apply(this, values);
  };
}

/** @returns {() => void} what puts the shared objects back as they are now */
function remember() {
  const before = SHARED.map((owner) => new Map(Object.entries(Object.getOwnPropertyDescriptors(owner))));
  return () =>
    SHARED.forEach((owner, place) => {
      for (const name of Object.getOwnPropertyNames(owner)) if (!before[place].has(name)) Reflect.deleteProperty(owner, name);
      for (const [name, was] of before[place]) {
        if (was.writable && Reflect.get(owner, name) !== was.value) Reflect.defineProperty(owner, name, was);
      }
    });
}

/** @param {import("./runner.js").Recipe} recipe */
function build({ files: [[, text]], name, isHarness }) {
  try {
    if (!isHarness) new Function(MODULE_NAMES, text.replace(/^#!/, "//"));
    return { isBuilt: true, said: "" };
  } catch (error) {
    // The engine does not say where.
    let line = "";
    try {
      parse(text, { ecmaVersion: "latest", allowReturnOutsideFunction: true });
    } catch (located) {
      line = `:${/** @type {any} */ (located).loc.line}`;
    }
    return { isBuilt: false, said: `${error}\n    at ${name}${line}\n` };
  }
}

serve(async () => {
  guardMemory();
  addEventListener("unhandledrejection", (event) => (event.preventDefault(), running?.crash(event.reason)));
  /** @type {(() => void) | undefined} */
  let restore;
  return {
    build,
    load({ files, name, isHarness }) {
      const [texts, modules] = [new Map(files), new Map()];
      const isAsync = files.some(([, text]) => /\b(async|Promise|queueMicrotask)\b/.test(text));
      return async (job, outcome) => {
        restore ??= remember();
        const [node, tank] = [new NodeProcess(job, outcome, name), new Tank(job.fuel)];
        const main = isHarness ? `v${job.version}.js` : files[0][0];
        /** @param {string} file */
        const execute = (file) => {
          const text = `(function (${MODULE_NAMES}) {${texts.get(file)?.replace(/^#!/, "//")}\n})`;
          if (!modules.has(file)) modules.set(file, (0, eval)(`${text}\n//# sourceURL=${file === main ? name : file}`));
          const module = { exports: {} };
          const require = (/** @type {string} */ wanted) => (wanted === "./recorder.cjs" ? execute("recorder.cjs") : node.require(wanted));
          modules.get(file).call(module.exports, module.exports, Object.assign(require, { main: module }), module, `/${name}`, "/", tank.burn);
        };
        [running, filled] = [node, 0];
        for (const task of [() => execute(main), () => node.sendInput(), () => node.endInput()]) {
          try {
            if (!node.hasEnded) task();
          } catch (error) {
            if (isStackOverflow(error) && !node.hasEnded) outcome.endAs("stack");
            node.crash(isStackOverflow(error) ? Object.assign(Object(error), { message: "Maximum call stack size exceeded" }) : error);
          }
          if (isAsync) await letPromisesSettle(!isHarness);
        }
        running = undefined;
        restore();
        outcome.collect(node.stdout, node.stderr, (file) => node.files.get(file) ?? "");
        if (isHarness) outcome.reply.status = tank.status(outcome);
      };
    },
  };
});
