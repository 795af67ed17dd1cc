// Compiles C and C++ to WebAssembly. The programs run in another worker, so a loop never costs the compiler.
import { serve } from "./runner.js";
import { runLLVM } from "@yowasp/clang";
import { clang, withPrecompiled } from "./compiler.js";

/** A bad pointer is harmless in WebAssembly, and must not pass for that reason. */
const CHECKS = "-fsanitize=array-bounds,null,return,shift,signed-integer-overflow";
const LINKING = "-Wl,-z,stack-size=8388608,--stack-first,--max-memory=1073741824,--strip-all,--allow-undefined-file=imports";
const HANDLERS = "out_of_bounds type_mismatch_v1 missing_return shift_out_of_bounds add_overflow sub_overflow mul_overflow negate_overflow divrem_overflow";
const IMPORTS = ["cogwheel__burn", "cogwheel__version", "cogwheel__misuse", ...HANDLERS.split(" ").map((name) => `__ubsan_handle_${name}`)];
/** The command's harness forks. Here each job is a new instance. */
const HARNESS = `void cogwheel__burn(int) __asm__("cogwheel__burn");
int cogwheel__version(void) __asm__("cogwheel__version");
#include <stdio.h>
#define cogwheel__end(status)
#include "versions.h"
int main(void) { return cogwheel__start(cogwheel__version()); }`;
/** Among the flags, another file to compile. */
const SOURCE = /\S+\.c\b/g;

/** @type {[string, Uint8Array][]} Reading these headers would take most of a compile. */
const precompiled = [];

/**
 * The learner's own program gets no header that it lacks. A copy may, as no verdict rests on it.
 * @param {string} text
 * @param {boolean} isCopy
 */
function headersFor(text, isCopy) {
  const includes = (/** @type {string} */ name) => new RegExp(`^[ \t]*#\\s*include\\s*<(${name})>`, "m").test(text);
  if (includes("bits/stdc\\+\\+\\.h")) return withPrecompiled("everything");
  return includes(isCopy ? "iostream|vector|deque|queue|string" : "iostream") ? withPrecompiled("iostream") : "";
}

/** @param {import("./runner.js").Recipe} recipe */
async function build({ language, files, name, isHarness, options, flags }) {
  const [[source, text], ...others] = files;
  const tool = language === "C" ? "clang" : "clang++";
  const headers = language === "C" ? "" : `-x c++ ${headersFor(new Map(files).get("versions.h") ?? text, flags !== "")}`;
  const compiler = `${tool} ${options.replace("{source} -o {binary} -lm", "")} ${headers} ${flags.replace(SOURCE, "") || CHECKS}`;
  /** @type {[string, Uint8Array][]} */
  const objects = [];
  let said = "";
  for (const own of [source, ...(flags.match(SOURCE) ?? [])]) {
    const made = await clang(`${compiler} -c ${own} -o -`, [[source, isHarness ? HARNESS : text], ...others, ...precompiled]);
    said += made.said.replaceAll(`${source}:`, `${name}:`).slice(0, 1 << 22);
    if (!made.binary) return { isBuilt: false, said };
    objects.push([`${own}.o`, made.binary]);
  }
  const linked = await clang(`${tool} ${objects.map(([own]) => own).join(" ")} ${LINKING} -o out`, [...objects, ["imports", IMPORTS.join("\n")]]);
  return { isBuilt: Boolean(linked.binary), said: said + linked.said, binary: linked.binary };
}

serve(async () => {
  await runLLVM(undefined, {}, { fetchProgress() {} });
  for (const name of ["iostream.pch", "everything.pch"]) precompiled.push([name, new Uint8Array(await (await fetch(name)).arrayBuffer())]);
  return { build };
});
