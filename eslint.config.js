import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".venv/"] },
  js.configs.recommended,
  // 2021, here and in tsconfig.json, is what the oldest browsers in docs/web.md have.
  {
    files: ["adapters/web/page/**"],
    languageOptions: { ecmaVersion: 2021, globals: globals.browser },
  },
];
