import js from "@eslint/js";
import globals from "globals";

// Run from the repository's root, which these patterns are relative to.
export default [
  { ignores: ["dist/", ".cache/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["static/**"], languageOptions: { globals: { ...globals.browser, Go: "readonly" } } },
  { files: ["static/service-worker.js"], languageOptions: { sourceType: "script", globals: globals.serviceworker } },
  { files: ["web/tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
