// Compiles C and C++ to WebAssembly. The programs run in another worker, so a loop never costs the compiler.
import { serve } from "./runner.js";
import { Exit, commands, runLLVM } from "@yowasp/clang";

const OPTIONS = "-O0 -fno-exceptions -ferror-limit=0 -fno-color-diagnostics -I . -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST";
/** A bad pointer or an unset variable is harmless in WebAssembly, and must not pass for that reason. */
const CHECKS = "-fsanitize=array-bounds,null,return,shift,signed-integer-overflow -ftrivial-auto-var-init=pattern";
const LINKING = "-Wl,-z,stack-size=8388608,--stack-first,--max-memory=1073741824,--strip-all,--allow-undefined-file=imports";
const HANDLERS = "out_of_bounds type_mismatch_v1 missing_return shift_out_of_bounds add_overflow sub_overflow mul_overflow negate_overflow divrem_overflow";
const OWN_FILES = {
  imports: ["cogwheel__burn", "cogwheel__version", "cogwheel__misuse", ...HANDLERS.split(" ").map((name) => `__ubsan_handle_${name}`)].join("\n"),
  // The library includes this for what to do about an index past a container's end.
  __assertion_handler: `#pragma once
extern "C" void cogwheel__misuse(const char *);
#define _LIBCPP_ASSERTION_HANDLER(message) cogwheel__misuse(message)`,
};
/** The command's harness forks. Here each job is a new instance. */
const HARNESS = `void cogwheel__burn(int) __asm__("cogwheel__burn");
int cogwheel__version(void) __asm__("cogwheel__version");
#include <stdio.h>
#include "versions.h"
int main(void) { return cogwheel__start(cogwheel__version()); }`;

/**
 * @param {string} command
 * @param {[string, string | Uint8Array][]} files
 */
async function clang(command, files) {
  /** @type {any} */
  const tree = { ...OWN_FILES };
  for (const [path, content] of files) {
    const names = path.split("/");
    names.slice(0, -1).reduce((folder, name) => (folder[name] ??= {}), tree)[names[names.length - 1]] = content;
  }
  /** @type {BlobPart[][]} */
  const [out, errors] = [[], []];
  const [stdout, stderr] = [out, errors].map((parts) => (/** @type {Uint8Array | null} */ bytes) => bytes && parts.push(bytes.slice()));
  let binary;
  try {
    const [tool, ...words] = command.trim().split(/\s+/);
    const made = await commands[tool === "clang" ? tool : "clang++"](words, tree, { stdout, stderr, decodeASCII: false });
    binary = /** @type {Uint8Array} */ (made?.out) ?? new Uint8Array(await new Blob(out).arrayBuffer());
  } catch (error) {
    if (!(error instanceof Exit)) throw error;
  }
  return { said: await new Blob(errors).text(), binary };
}

/** Reading the headers takes most of a compile, and they are the same for every copy of a program. */
let headers = { includes: "", binary: /** @type {Uint8Array | undefined} */ (undefined) };
/** A diagnosis asks for the learner's own program again. */
let last = { key: "", built: { isBuilt: false, said: "" } };

/** @param {import("./runner.js").Recipe} recipe */
async function build({ language, files, name, isHarness, options, flags }) {
  const [[source, text], ...others] = files;
  const key = language + flags + text;
  if (key === last.key && !isHarness) return last.built;
  const given = options.replace("{source} -o {binary} -lm", "");
  const compiler = `${language === "C" ? "clang" : "clang++ -x c++"} ${given} ${OPTIONS}`;
  /** @type {[string, string | Uint8Array][]} */
  const inputs = [[source, isHarness ? HARNESS : text], ...others];
  let precompiled = "";
  if (language === "C++") {
    const whole = new Map(files).get("versions.h") ?? text;
    const includes = (whole.match(/^[ \t]*#\s*include\s*<(\w+|bits\/stdc\+\+\.h)>/gm) ?? []).join("\n");
    if (includes !== headers.includes) {
      // Into a file this would take half a minute, as each write there copies all the earlier ones.
      const command = `${compiler} -fpch-instantiate-templates -x c++-header all.h -o -`;
      headers = { includes, binary: (await clang(command, [["all.h", includes], ...others])).binary };
    }
    if (headers.binary) {
      inputs.push(["all.h", includes], ["all.pch", headers.binary]);
      precompiled = "-Xclang -include-pch -Xclang all.pch -Xclang -fno-validate-pch";
    }
  }
  const { said, binary } = await clang(`${compiler} ${precompiled} ${source} ${flags || CHECKS} ${LINKING} -o out`, inputs);
  const built = { isBuilt: Boolean(binary), said: said.replaceAll(`${source}:`, `${name}:`).slice(0, 1 << 22), binary };
  if (!flags) last = { key, built };
  return built;
}

serve(async () => {
  await runLLVM(undefined, {}, { fetchProgress() {} });
  return { build };
});
