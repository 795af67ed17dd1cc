// Python, by Pyodide. Each run gets new files on descriptors 0, 1 and 2, as a process would.
import { serve } from "./runner.js";
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";
import { INPUT_FILE, isStackOverflow } from "./outcome.js";
import driver from "./python.py";

const STREAMS = [`/run/${INPUT_FILE}`, "/dev/stdout", "/dev/stderr"];
const NO_SPACE = 51;

serve(async () => {
  // Only the standard library is offered, as on a judge.
  const lockFileContents = /** @type {any} */ ({ info, packages: {} });
  const options = { indexURL: "/", lockFileContents, createPyodideModule, jsglobals: {} };
  const pyodide = /** @type {any} */ (await loadPyodide(options));
  const { FS } = pyodide;
  for (const name of ["stdin", "stdout", "stderr"]) FS.unlink(`/dev/${name}`);
  FS.symlink(STREAMS[0], "/dev/stdin");
  for (const folder of ["/run", "/build"]) FS.mkdir(folder);
  FS.chdir("/run");
  const names = pyodide.toPy({ __name__: "driver" });
  pyodide.runPython(driver, { globals: names, filename: "driver" });
  const [refusal, run, clear, forget] = ["refusal", "run", "clear", "forget"].map((name) => names.get(name));

  /** @type {import("./outcome.js").Outcome | undefined} */
  let running;
  const { write } = FS;
  FS.write = (/** @type {any[]} */ ...call) => {
    if (running?.mayWrite(call[0].path === STREAMS[1], call[3]) === false) throw new FS.ErrnoError(NO_SPACE);
    return write(...call);
  };
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
    if (running && this.buffer.byteLength + pages * 2 ** 16 > running.job.memoryMib * 2 ** 20) throw new RangeError();
    return grow.call(this, pages);
  };
  const decoder = new TextDecoder();
  /** @param {string} path */
  const read = (path) => (path.startsWith("/") || FS.readdir("/run").includes(path) ? decoder.decode(FS.readFile(path)) : "");

  let count = 0;
  return {
    forget,
    build({ files, name, isHarness }) {
      const said = isHarness ? "" : refusal(files[0][1], name);
      return { isBuilt: !said, said };
    },
    load({ files, name, isHarness }) {
      const folder = `/build/${count++}`;
      FS.mkdir(folder);
      for (const [file, text] of files) FS.writeFile(`${folder}/${file}`, text);
      return (job, outcome) => {
        const script = `${folder}/${isHarness ? `v${job.version}.py` : files[0][0]}`;
        for (const stream of FS.streams) if (stream) FS.close(stream);
        FS.writeFile(STREAMS[0], job.input);
        const stdin = FS.open(job.hasStdin ? STREAMS[0] : "/dev/null", "r");
        for (const path of STREAMS.slice(1)) FS.open(path, "a").node.usedBytes = 0;
        running = outcome;
        try {
          Object.assign(outcome.reply, JSON.parse(run(script, job.settings, isHarness ? job.fuel : 0)));
        } catch (error) {
          // Python itself is lost, as when a recursion through C has used up the browser's stack.
          outcome.endAs(isStackOverflow(error) ? "stack" : "memory");
          if (!isStackOverflow(error) && !String(error).includes("MemoryError")) outcome.reply.lacks = String(error);
          outcome.reply.isSpent = true;
        }
        running = undefined;
        outcome.reply.has_read = stdin.position > 0;
        // A missing file has the number that a search of the web will explain.
        const stderr = read(STREAMS[2]).replaceAll(script, name).replaceAll("[Errno 44]", "[Errno 2]");
        outcome.collect(read(STREAMS[1]), stderr, read);
        outcome.noteMemory(pyodide._module.HEAP8.length);
        if (!outcome.reply.isSpent && FS.readdir("/run").length > 3) clear();
      };
    },
  };
});
