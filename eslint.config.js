import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".venv/"] },
  js.configs.recommended,
  { files: ["adapters/web/page/**"], languageOptions: { globals: globals.browser } },
];
