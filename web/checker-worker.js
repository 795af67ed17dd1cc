// Holds the checker, and does what its host asks; see `src/page/door.rs` and `host.rs`.
import { Remote } from "./remote.js";
import { unpack } from "./unpack.js";

/** @import { Job, Recipe } from "./runners/runner.js" */

const BUILD_SECONDS = 120;
/** Compiled programs are not optimised here, and carry checks. */
const SLOWER_COMPILED = 2;
/** Under a harness it is the fuel that ends a loop, so only a stuck program takes long. */
const [HARNESS_SECONDS, SECONDS_FOR_A_FUEL] = [0.5, 2e-5];
const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

let isStopped = () => false;
let deadline = Infinity;

function proceed() {
  if (isStopped()) throw new Error("stopped");
  if (performance.now() > deadline) throw new Error("late");
}

const remotes = ["python", "javascript", "clang", "wasi"].map((name) => new Remote(name, proceed));
const [python, javascript, clang, wasi] = remotes;
/** @type {Record<string, Remote[]>} what builds a language, and what runs it */
const TOOLS = { Python: [python, python], JavaScript: [javascript, javascript], C: [clang, wasi], "C++": [clang, wasi] };
/** @type {{ recipe: Recipe, said: string, binary: Uint8Array }[]} */
let programs = [];

/** @param {Recipe} recipe */
function build(recipe) {
  // The build for the sanitizers is the plain one here, and a compile takes seconds.
  const program = programs.findIndex((built) => JSON.stringify(built.recipe) === JSON.stringify(recipe));
  if (program >= 0) return { said: programs[program].said, program };
  const [builder, runner] = TOOLS[recipe.language];
  runner.start();
  const reply = builder.ask({ recipe }, undefined, BUILD_SECONDS);
  if (!reply) throw new Error("the compiler ran out of time");
  const { isBuilt, said } = reply.message;
  return { said, program: isBuilt ? programs.push({ recipe, said, binary: reply.bytes }) - 1 : null };
}

/** @param {Job} job */
function run(job) {
  const { recipe, binary } = programs[job.program];
  const runner = TOOLS[recipe.language][1];
  let seconds = job.seconds * (runner === wasi ? SLOWER_COMPILED : 1);
  if (recipe.isHarness) seconds = Math.min(seconds, HARNESS_SECONDS + job.fuel * SECONDS_FOR_A_FUEL);
  if (!runner.known.has(job.program)) {
    runner.ask({ recipe, program: job.program, isFirst: runner.known.size === 0 }, binary, BUILD_SECONDS);
    runner.known.add(job.program);
  }
  return runner.ask({ job }, undefined, seconds)?.message ?? { end: "time" };
}

/** @type {(work: (argument: any) => unknown) => (argument: unknown) => unknown} */
const fallible = (work) => (argument) => {
  try {
    proceed();
    return { Ok: work(argument) ?? null };
  } catch (error) {
    return { Err: /** @type {Error} */ (error).message };
  }
};

/** @type {Record<string, (argument: any) => unknown>} */
const calls = {
  build: fallible(build),
  run: fallible(run),
  proceed: fallible(() => null),
  deadline: (seconds) => void (deadline = performance.now() + 1000 * (seconds ?? Infinity)),
  progress: (progress) => postMessage({ progress }),
  answer: (answer) => postMessage({ answer }),
  panic: (message) => console.error(message),
};

async function load() {
  let answer = new Uint8Array();
  const bytes = () => new Uint8Array(/** @type {WebAssembly.Memory} */ (instance.exports.memory).buffer);
  const page = {
    /** @type {(start: number, length: number) => number} */
    put_question(start, length) {
      const [name, argument] = JSON.parse(decoder.decode(bytes().subarray(start, start + length)));
      answer = encoder.encode(JSON.stringify(calls[name](argument) ?? null));
      return answer.length;
    },
    copy_answer: (/** @type {number} */ start) => bytes().set(answer, start),
  };
  const { instance } = await WebAssembly.instantiateStreaming(unpack(await fetch("checker.wasm.pack")), { page });
  return /** @type {(isKorean: boolean) => void} */ (instance.exports.serve);
}

let loading = load();
onmessage = async ({ data: { request, lang, number, stopped } }) => {
  try {
    const serve = await loading;
    if (request.kind === "check") {
      programs = [];
      for (const remote of remotes) remote.known.clear();
    }
    [isStopped, deadline] = [() => Atomics.load(stopped, 0) >= number, Infinity];
    calls.request = () => request;
    serve(lang === "ko");
  } catch (error) {
    postMessage({ failure: String(error) });
    // A panic leaves its memory in disorder.
    loading = load();
  }
};
