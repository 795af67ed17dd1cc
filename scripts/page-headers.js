// Precompiles <iostream>, and <bits/stdc++.h> on top of it, into a folder. `scripts/page` runs this.
import { readFileSync, writeFileSync } from "node:fs";
import { runLLVM } from "@yowasp/clang";
import { clang, withPrecompiled } from "../web/runners/compiler.js";

const files = [["bits/stdc++.h", readFileSync("src/check/languages/c/stdc++.h")]];
await runLLVM(undefined, {}, { fetchProgress() {} });
for (const [name, base] of [["iostream", ""], ["everything", withPrecompiled("iostream")]]) {
  // The standard is the one in `src/check/languages/c/mod.rs`, and Clang refuses to mix two.
  const { said, binary } = await clang(`clang++ -std=gnu++17 ${base} -fpch-instantiate-templates -x c++-header ${name}.h -o -`, files);
  if (!binary) throw new Error(said);
  files.push([`${name}.pch`, binary]);
  writeFileSync(`${process.argv[2]}/${name}.pch`, binary);
}
