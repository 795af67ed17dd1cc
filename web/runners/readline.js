// Node's `readline`, for an input that comes all at once.
import { EventEmitter } from "eventemitter3";

/** @typedef {(value?: any) => void} Listener */

export class Lines extends EventEmitter {
  /** @type {Listener | undefined} */
  asking = undefined;
  isClosed = false;

  /**
   * @param {EventEmitter} input
   * @param {{ write: Listener } | undefined} output
   */
  constructor(input, output) {
    super();
    this.output = output;
    input.on("end", () => this.close());
    input.on("data", (/** @type {string} */ text) => {
      // As in Node, the lines that have come are all told, even after `close`.
      for (const line of text.split("\n").slice(0, -1)) {
        const { asking } = this;
        this.asking = undefined;
        if (asking) asking(line);
        else this.emit("line", line);
      }
    });
  }

  /** @type {(prompt: string, listener: Listener) => void} */
  question(prompt, listener) {
    this.output?.write(prompt);
    this.asking = listener;
  }

  close() {
    if (this.isClosed) return;
    this.isClosed = true;
    this.emit("close");
  }

  [Symbol.asyncIterator]() {
    /** @type {string[]} */
    const lines = [];
    const closing = new Promise((resolve) => this.on("line", (line) => lines.push(line)).on("close", resolve));
    return (async function* () {
      await closing;
      yield* lines;
    })();
  }
}
