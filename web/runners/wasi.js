// Runs compiled C and C++, each run in a new instance with a new folder.
import { serve } from "./runner.js";
import { File, OpenFile, PreopenDirectory, WASI } from "@bjorn3/browser_wasi_shim";
import { INPUT_FILE, Tank, isStackOverflow } from "./outcome.js";

const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];
const REFUSED = new Error("the run is over");

/** @type {import("./outcome.js").Outcome} */
let running;
/** @type {File} */
let stdout;

// The shim copies a whole file at each write, and has no limit.
OpenFile.prototype.fd_write = function (/** @type {Uint8Array} */ data) {
  if (!running.mayWrite(this.file === stdout, data.length)) throw REFUSED;
  const [old, start] = [this.file.data, Number(this.file_pos)];
  const length = Math.max(old.length, start + data.length);
  const hasRoom = length <= old.buffer.byteLength;
  this.file.data = new Uint8Array(hasRoom ? old.buffer : new ArrayBuffer(2 * length), 0, length);
  if (!hasRoom) this.file.data.set(old);
  this.file.data.set(data, start);
  this.file_pos += BigInt(data.length);
  return { ret: 0, nwritten: data.length };
};

/**
 * What the compiler's checks call, in the sanitizers' words.
 * @param {() => ArrayBuffer} memory
 * @param {(fault: string, isOfMemory: boolean) => void} object
 */
function checks(memory, object) {
  const word = (/** @type {number} */ at) => new DataView(memory()).getUint32(at, true);
  const text = (/** @type {number} */ at) => decoder.decode(new Uint8Array(memory(), at, 300)).split("\0")[0];
  /** @type {(fault: (data: number, value: number) => string, isOfMemory: boolean) => Function} */
  const handler = (fault, isOfMemory) => (/** @type {number} */ data, /** @type {number} */ value) =>
    object(`${text(word(data))}:${word(data + 4)}: runtime error: ${fault(data, value)}`, isOfMemory);
  const overflow = handler(() => "signed integer overflow", false);
  /** @type {Record<string, Function>} */
  const handlers = {
    out_of_bounds: handler((data, index) => `index ${index} out of bounds for type ${text(word(data + 12) + 4)}`, true),
    missing_return: handler(() => "execution reached the end of a value-returning function without returning a value", true),
    type_mismatch_v1: handler(() => (running.endAs("access"), "use of a null pointer"), false),
    shift_out_of_bounds: handler(() => "a shift that is negative, or too large for its type", false),
    ...Object.fromEntries(["add", "sub", "mul", "negate", "divrem"].map((name) => [`${name}_overflow`, overflow])),
  };
  const named = Object.entries(handlers).map(([name, own]) => [`__ubsan_handle_${name}`, own]);
  const misuse = (/** @type {number} */ at) => object(text(at).replace(/^[^]*failed: /, "").trim(), true);
  return { ...Object.fromEntries(named), cogwheel__misuse: misuse };
}

/** @param {unknown} trap */
function endOf(trap) {
  if (isStackOverflow(trap)) return "stack";
  return /by zero/i.test(String(trap)) ? "division" : /unreachable/i.test(String(trap)) ? "abort" : "access";
}

serve(async () => ({
  load({ files: [[source]], name, isHarness }, binary) {
    const module = new WebAssembly.Module(binary);
    return (job, outcome) => {
      const input = new File(encoder.encode(job.input));
      const stderr = new File([]);
      [running, stdout] = [outcome, new File([])];
      const streams = [job.hasStdin ? input : new File([]), stdout, stderr].map((file) => new OpenFile(file));
      const files = new Map([[INPUT_FILE, input]]);
      const devices = new PreopenDirectory("/dev", new Map([["stdin", input], ["stdout", stdout]]));
      const folders = [new PreopenDirectory(".", files), devices];
      const wasi = new WASI([name], [`COGWHEEL_RECORD=${job.settings}`], [...streams, ...folders], { debug: false });
      let said = "";
      /** @type {() => ArrayBuffer} */
      const memory = () => instance.exports.memory.buffer;
      const handlers = checks(memory, (fault, isOfMemory) => {
        fault = fault.replace(source, name);
        if (isOfMemory) outcome.reply.undefined ??= fault.replace("runtime error: ", "");
        if (job.isStrict) said = `${fault}\n`;
        if (job.isStrict || outcome.reply.end !== "exit") throw REFUSED;
      });
      const tank = new Tank(job.fuel);
      const env = { ...handlers, cogwheel__burn: tank.burn, cogwheel__version: () => job.version };
      const instance = /** @type {any} */ (new WebAssembly.Instance(module, { wasi_snapshot_preview1: wasi.wasiImport, env }));
      try {
        outcome.reply.code = wasi.start(instance) & 255;
      } catch (trap) {
        outcome.endAs(endOf(trap));
        if (isStackOverflow(trap) && job.isStrict) said = "AddressSanitizer: stack-overflow\n";
      }
      const read = (/** @type {File | undefined} */ file) => (file ? decoder.decode(file.data) : "");
      outcome.reply.has_read = streams[0].file_pos > 0;
      outcome.collect(read(stdout), read(stderr) + said, (file) => read(files.get(file)));
      outcome.noteMemory(memory().byteLength);
      if (isHarness) outcome.reply.status = tank.status(outcome);
    };
  },
}));
