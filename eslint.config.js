import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["web/dist"] },
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  { files: ["web/service-worker.js"], languageOptions: { globals: { SITE_VERSION: "readonly" } } },
  { files: ["tests/programs/**/*.js", "**/*.cjs"], languageOptions: { sourceType: "commonjs" } },
];
