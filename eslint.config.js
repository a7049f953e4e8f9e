import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["cli/picture/**/*.js"], languageOptions: { globals: globals.browser } },
  // Tests run in Node, and hand some of their functions to the browser.
  { files: ["tests/browser/*"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
