// One run's part of Node. A program that asks for any other part gets no verdict.
import { Buffer } from "buffer/index.js";
import { EventEmitter } from "eventemitter3";
import { format } from "node-inspect-extracted";
import { INPUT_FILE } from "./outcome.js";
import { Lines } from "./readline.js";

const ABSENT = ["URL", "fetch", "setTimeout", "setInterval", "setImmediate"];
const ENDED = Symbol("the process has ended");

export class NodeProcess {
  stdout = "";
  stderr = "";
  hasEnded = false;

  /**
   * @param {import("./runner.js").Job} job
   * @param {import("./outcome.js").Outcome} outcome
   * @param {string} name
   */
  constructor(job, outcome, name) {
    this.outcome = outcome;
    this.name = name;
    this.input = job.hasStdin ? job.input : "";
    /** @type {Map<unknown, string>} */
    this.files = new Map([[INPUT_FILE, job.input]]);
    const stdin = Object.assign(new EventEmitter(), { fd: 0, isTTY: undefined, setEncoding: () => stdin, resume: () => stdin });
    this.stdin = stdin;
    /** @type {(file: unknown, text: unknown) => boolean} */
    const write = (file, text) => this.write(file, text);
    const [stdout, stderr] = [1, 2].map((fd) => this.only("process.stdout", { fd, write: write.bind(null, fd) }));
    const [log, error] = [1, 2].map((fd) => (/** @type {unknown[]} */ ...values) => write(fd, `${format(...values)}\n`));
    const exit = (code = 0) => ((outcome.reply.code ||= this.hasEnded ? 0 : code), this.endAs("exit"));
    const [env, streams] = [{ COGWHEEL_RECORD: job.settings }, { stdin: this.only("process.stdin", stdin), stdout, stderr }];
    const process = { platform: "linux", argv: ["node", name], env, exit, ...streams };
    const join = (/** @type {string[]} */ ...parts) => parts.join("/").replace(/\/+/g, "/");
    /** @type {Record<string, object>} */
    this.modules = {
      process,
      path: { join, resolve: join },
      readline: { createInterface: (/** @type {any} */ given) => this.only("readline", new Lines(stdin, given.output)) },
      fs: {
        readFileSync: (/** @type {unknown} */ file, /** @type {unknown} */ encoding) => this.read(file, encoding),
        existsSync: (/** @type {unknown} */ file) => this.files.has(file) || file === "/dev/stdin",
        openSync: (/** @type {unknown} */ file, /** @type {unknown} */ mode) => (mode === "w" ? file : this.lack("fs.openSync")),
        writeSync: (/** @type {unknown} */ file, /** @type {string} */ text) => write(file, text) && text.length,
        writeFileSync: (/** @type {unknown} */ file, /** @type {unknown} */ text) => (this.files.delete(file), write(file, text)),
        appendFileSync: write,
      },
    };
    const console = this.only("console", { log, info: log, debug: log, table: log, error, warn: error });
    Object.assign(globalThis, { global: globalThis, Buffer, process: this.only("process", process), console });
    for (const absent of ABSENT) Reflect.set(globalThis, absent, this.only(absent, () => this.lack(absent)));
  }

  /** @type {<T extends object>(name: string, known: T) => T} */
  only(name, known) {
    /** @type {ProxyHandler<typeof known>["get"]} */
    const get = (own, key) => (key in own || typeof key === "symbol" || key === "then" ? Reflect.get(own, key) : this.lack(`${name}.${key}`));
    return new Proxy(known, { get });
  }

  /** @param {string} wanted */
  require(wanted) {
    if (wanted.startsWith(".")) throw new Error(`Cannot find module '${wanted}'`);
    return this.only(wanted, this.modules[wanted.replace("node:", "")] ?? this.lack(`require("${wanted}")`));
  }

  /** @type {(file: unknown, encoding: unknown) => unknown} */
  read(file, encoding) {
    const isStdin = file === 0 || file === "/dev/stdin";
    const text = isStdin ? this.input : this.files.get(file);
    if (text === undefined) throw new Error(`ENOENT: no such file or directory, open '${file}'`);
    this.outcome.reply.has_read ||= isStdin;
    if (file === 0) this.input = "";
    return encoding ? text : Buffer.from(text);
  }

  /** @type {(file: unknown, text: unknown) => boolean} */
  write(file, text) {
    if (this.hasEnded) throw ENDED;
    if (typeof text !== "string") throw new TypeError(`The "chunk" argument must be of type string. Received type ${typeof text} (${text})`);
    const isStdout = file === 1 || file === "/dev/stdout";
    if (!this.outcome.mayWrite(isStdout, text.length)) this.endAs("flood");
    if (isStdout) this.stdout += text;
    else if (file === 2) this.stderr += text;
    else this.files.set(file, (this.files.get(file) ?? "") + text);
    return true;
  }

  sendInput() {
    this.outcome.reply.has_read ||= this.stdin.eventNames().length > 0;
    if (this.stdin.listenerCount("readable") > 0) this.lack("readable");
    this.stdin.emit("data", this.input);
  }

  endInput() {
    this.stdin.emit("end");
    this.stdin.emit("close");
  }

  /** @type {(end: string) => never} */
  endAs(end) {
    if (!this.hasEnded) this.outcome.endAs(end);
    this.hasEnded = true;
    throw ENDED;
  }

  /** @type {(what: string) => never} */
  lack(what) {
    this.outcome.reply.lacks ??= what;
    return this.endAs("abort");
  }

  /** @param {any} error */
  crash(error) {
    if (this.hasEnded) return;
    const frames = String(error?.stack).split("\n").filter((frame) => frame.includes(`${this.name}:`));
    this.stderr += `${String(error)}\n${frames.slice(0, 10).join("\n").replaceAll("@", " ")}\n`;
    [this.outcome.reply.code, this.hasEnded] = [1, true];
  }
}
