// Clang, with the options that every compile shares. The site's build uses it too, to precompile headers.
import { Exit, commands } from "@yowasp/clang";

/** An unset variable would be zero in WebAssembly, and must not pass for that reason. */
const OPTIONS = `-O0 -fno-exceptions -ferror-limit=0 -fno-color-diagnostics -I . -ftrivial-auto-var-init=pattern
  -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST`;
const OWN_FILES = {
  "iostream.h": "#include <iostream>",
  "everything.h": "#include <bits/stdc++.h>",
  // The library includes this for what to do about an index past a container's end.
  __assertion_handler: `#pragma once
extern "C" void cogwheel__misuse(const char *);
#define _LIBCPP_ASSERTION_HANDLER(message) cogwheel__misuse(message)`,
};

/** @param {string} name Unless its headers are validated, Clang leaves them open, and runs out of descriptors. */
export const withPrecompiled = (name) => `-Xclang -include-pch -Xclang ${name}.pch -Xclang -fmodules-validate-system-headers`;

/**
 * Where it can, a command should write to `-`: each write to a file copies all the earlier ones.
 * @param {string} command
 * @param {[string, string | Uint8Array][]} files
 * @returns {Promise<{ said: string, binary?: Uint8Array }>} with the file `out` or else the output, if it succeeds
 */
export async function clang(command, files) {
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
    const [tool, ...words] = `${command} ${OPTIONS}`.split(/\s+/);
    const made = await commands[tool === "clang" ? tool : "clang++"](words, tree, { stdout, stderr, decodeASCII: false });
    binary = /** @type {Uint8Array} */ (made?.out) ?? new Uint8Array(await new Blob(out).arrayBuffer());
  } catch (error) {
    if (!(error instanceof Exit)) throw error;
  }
  return { said: await new Blob(errors).text(), binary };
}
