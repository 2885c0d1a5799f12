import js from "@eslint/js";
import globals from "globals";

const MARKUP = ["innerHTML", "outerHTML", "insertAdjacentHTML"];

export default [
  { ignores: ["**/target/", "**/dist/"] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node }, ignores: ["crates/web/page/**", "bindings/js/src/client/**"] },
  { files: ["crates/web/**", "bindings/js/**"], languageOptions: { globals: globals.browser } },
  {
    rules: {
      eqeqeq: "error",
      "prefer-const": "error",
      "no-restricted-properties": ["error", ...MARKUP.map((property) => ({ property, message: "Text is never markup." }))],
    },
  },
];
