// The page's end of the checker. It also starts and ends runners, which a waiting worker cannot.
import { Channel } from "./channel.js";

/**
 * @typedef {{ kind: "shell" | "repair" } | { kind: "explain", input: string }
 *   | { kind: "open" | "check", name: string, text: string, problem?: string, input?: string }} Request
 */

/** @type {Record<string, string[]>} */
const RUNTIME_FILES = {
  python: ["pyodide.asm.wasm", "python_stdlib.zip"],
  clang: ["llvm.core.wasm", "llvm.core2.wasm", "llvm.core3.wasm", "llvm.core4.wasm", "llvm-resources.tar", "iostream.pch", "everything.pch"],
};

export class Checker {
  /** @type {(text: string) => void} */
  onProgress = () => {};
  /** @type {(share: number) => void} */
  onLoading = () => {};
  /** @type {Map<string, Worker>} */
  #runners = new Map();
  /** @type {{ resolve: (answer: any) => void, reject: (error: Error) => void }[]} */
  #waiting = [];
  /** Requests are numbered from 1. Those up to this one are to stop. */
  #stopped = new Int32Array(new SharedArrayBuffer(4));
  #count = 0;
  #worker = new Worker("checker-worker.js", { type: "module" });

  /** @param {string} lang */
  constructor(lang) {
    this.lang = lang;
    this.#worker.onerror = () => this.#waiting.shift()?.reject(new Error("the checker did not load"));
    this.#worker.onmessage = ({ data }) => {
      if ("answer" in data) this.#waiting.shift()?.resolve(data.answer);
      else if ("failure" in data) this.#waiting.shift()?.reject(new Error(data.failure));
      else if ("progress" in data) this.onProgress(data.progress);
      else this.#replaceRunner(data.runner, data.memory);
    };
  }

  /**
   * @param {Request} request
   * @returns {Promise<any>}
   */
  ask(request) {
    this.#worker.postMessage({ request, lang: this.lang, number: ++this.#count, stopped: this.#stopped });
    return new Promise((resolve, reject) => this.#waiting.push({ resolve, reject }));
  }

  stop() {
    Atomics.store(this.#stopped, 0, this.#count);
  }

  /**
   * @param {string} name
   * @param {SharedArrayBuffer} [memory] the new runner's channel, if one is wanted
   */
  async #replaceRunner(name, memory) {
    this.#runners.get(name)?.terminate();
    if (!memory) return;
    const runner = new Worker(`runners/${name}.js`, { type: "module" });
    const fail = (/** @type {unknown} */ why) => new Channel(memory, "runner").send({ failure: String(why) });
    runner.onerror = (event) => fail(event.message ?? name);
    this.#runners.set(name, runner);
    await this.#download(RUNTIME_FILES[name] ?? []).then((files) => runner.postMessage({ memory, files }), fail);
  }

  /** @param {string[]} names */
  async #download(names) {
    let [done, all] = [0, 0];
    const files = names.map(async (name) => {
      const response = await fetch(`runners/${name}.pack`);
      if (!response.ok) throw new Error(`${name}: ${response.status}`);
      all += Number(response.headers.get("Content-Length"));
      const counter = new TransformStream({
        transform: (chunk, output) => {
          this.onLoading((done += chunk.length) / all);
          output.enqueue(chunk);
        },
      });
      return [name, await new Response(response.body?.pipeThrough(counter)).blob()];
    });
    return Object.fromEntries(await Promise.all(files));
  }
}
