// What every runner does: load its runtime, shut itself off, and answer the checker.
import { Channel } from "../channel.js";
import { unpack } from "../unpack.js";
import { Outcome } from "./outcome.js";
import { seal } from "./seal.js";

/**
 * @typedef {{ language: string, files: [string, string][], name: string, isHarness: boolean, options: string, flags: string }} Recipe
 * @typedef {{ program: number, input: string, hasStdin: boolean, settings: string, version: number, fuel: number,
 *   isStrict: boolean, seconds: number, memoryMib: number, outputMib: number, writtenMib: number }} Job
 * @typedef {{ isBuilt: boolean, said: string, binary?: Uint8Array }} Built
 * @typedef {(job: Job, outcome: Outcome) => void | Promise<void>} Program
 * @typedef {{ build?: (recipe: Recipe) => Built | Promise<Built>, forget?: () => void,
 *   load?: (recipe: Recipe, binary: Uint8Array<ArrayBuffer>) => Program }} Runtime
 */

/** @type {Record<string, Blob>} */
let files = {};
// A runner may reach no address, so the page downloads its files for it.
globalThis.fetch = async (/** @type {unknown} */ address) => unpack(files[String(address).replace(/.*\//, "")]);

/** @param {() => Promise<Runtime>} start */
export function serve(start) {
  onmessage = async ({ data }) => {
    files = data.files;
    const channel = new Channel(data.memory, "runner");
    try {
      const runtime = await start();
      seal();
      channel.send({});
      await answerAll(channel, runtime);
    } catch (error) {
      channel.send({ failure: String(error) });
    }
  };
}

/**
 * @param {Channel} channel
 * @param {Runtime} runtime
 */
async function answerAll(channel, { build, load, forget }) {
  /** @type {(Program | undefined)[]} */
  let programs = [];
  for (;;) {
    const { message, bytes } = channel.receive(Infinity) ?? {};
    if (message?.job) {
      const outcome = new Outcome(message.job, () => channel.send({ ...outcome.reply, isSpent: true }));
      await programs[message.job.program]?.(message.job, outcome);
      channel.send(outcome.reply);
    } else if (bytes && "program" in message) {
      if (message.isFirst) {
        programs = [];
        forget?.();
      }
      programs[message.program] = load?.(message.recipe, bytes);
      channel.send({});
    } else if (message && build) {
      const { binary, ...built } = await build(message.recipe);
      channel.send(built, binary);
    }
  }
}
