import js from "@eslint/js";
import globals from "globals";

const asMarkup = ["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
  property,
  message: "Text from an input, a file name or a link must stay text.",
}));

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-shadow": "error" } },
  {
    files: ["page/*.js"],
    languageOptions: { globals: globals.browser },
    rules: { "no-restricted-properties": ["error", ...asMarkup] },
  },
  { files: ["page/early.js"], languageOptions: { sourceType: "script" } },
  { files: ["worker/*.js"], languageOptions: { globals: globals.worker, sourceType: "script" } },
  // These run in Node, and hand some of their functions to the browser.
  {
    files: ["browser/*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
