// Node's events and its `readline`, for an input that comes all at once.

/** @typedef {(value?: any) => void} Listener */

export class Emitter {
  /** @type {{ event: string, listener: Listener }[]} */
  listeners = [];

  /** @type {(event: string, listener: Listener) => this} */
  on(event, listener) {
    this.listeners.push({ event, listener });
    return this;
  }

  /** @type {(event: string, value?: unknown) => void} */
  emit(event, value) {
    for (const own of this.listeners.filter((own) => own.event === event)) own.listener.call(this, value);
  }
}

export class Lines extends Emitter {
  /** @type {Listener | undefined} */
  asking = undefined;
  isClosed = false;

  /**
   * @param {Emitter} input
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
