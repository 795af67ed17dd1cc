import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  { files: ["tests/programs/**/*.js", "**/*.cjs"], languageOptions: { sourceType: "commonjs" } },
];
