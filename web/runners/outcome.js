// How one run goes, and its limits on output and memory.

export const [INPUT_FILE, OUTPUT_FILE, LOG_FILE] = ["input", "output", "log"].map((name) => `cogwheel-${name}.txt`);
/** A program that ignores this many refusals is not waited for. */
const MOST_REFUSALS = 100;
const KEPT_LETTERS = 1 << 20;
/** A runtime never gives memory back. */
const MOST_IDLE_MIB = 300;

export class Outcome {
  /** @type {Record<string, string | number | boolean | undefined>} as `Ran` in `host.rs` */
  reply = { end: "exit", code: 0 };
  #bytes = { flood: 0, files: 0 };
  #refusals = 0;

  /**
   * @param {import("./runner.js").Job} job
   * @param {() => void} giveUp answers at once, so that the runner is ended
   */
  constructor(job, giveUp) {
    this.job = job;
    this.giveUp = giveUp;
  }

  /** @param {string} end The first is the one that counts. */
  endAs(end) {
    if (this.reply.end === "exit") this.reply.end = end;
  }

  /**
   * @param {boolean} isStdout
   * @param {number} length
   */
  mayWrite(isStdout, length) {
    const kind = isStdout ? "flood" : "files";
    this.#bytes[kind] += length;
    if (this.#bytes[kind] <= (isStdout ? this.job.outputMib : this.job.writtenMib) * 2 ** 20) return true;
    this.endAs(kind);
    if (++this.#refusals === MOST_REFUSALS) this.giveUp();
    return false;
  }

  /** @param {number} bytes Pointers take twice the room on a judge, so half the limit proves nothing. */
  noteMemory(bytes) {
    const mib = Math.round(bytes / 2 ** 20);
    const hasFinished = this.reply.end === "exit" && this.reply.code === 0;
    if (mib > this.job.memoryMib && !hasFinished) this.reply.end = "memory";
    if (mib > this.job.memoryMib / 2 && hasFinished && !this.job.settings) this.reply.lacks ??= `${mib} MiB`;
    this.reply.isSpent ||= mib > MOST_IDLE_MIB;
  }

  /**
   * @param {string} stdout
   * @param {string} stderr
   * @param {(name: string) => string} read a file of the run's folder, or nothing
   */
  collect(stdout, stderr, read) {
    const written = stdout ? "" : read(OUTPUT_FILE).slice(0, KEPT_LETTERS);
    const log = this.job.settings ? read(LOG_FILE) : "";
    Object.assign(this.reply, { stdout: stdout || written, stderr: stderr.slice(-KEPT_LETTERS), log, has_written: written !== "" });
    // JSON for Rust must be whole Unicode, which a cut or a learner's string need not be.
    for (const name of ["stdout", "stderr"]) this.reply[name] = String(this.reply[name]).toWellFormed();
  }
}

/** What `src/check/languages/batching.rs` asks of a harness. */
export class Tank {
  reached = new Uint8Array(256);

  /** @param {number} fuel */
  constructor(fuel) {
    this.fuel = fuel;
  }

  burn = (/** @type {number} */ block) => {
    this.reached[block] = 1;
    if (--this.fuel < 0) throw new Error("out of fuel");
  };

  /** @param {Outcome} outcome */
  status({ reply }) {
    return (this.fuel < 0 ? "E" : reply.end === "exit" && reply.code === 0 ? "F" : "C") + this.reached.join("");
  }
}

/** @param {unknown} error Each browser has its own words. */
export const isStackOverflow = (error) => /call stack|too much recursion/.test(String(error));
