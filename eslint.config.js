// 'make lint' fetches ESLint, and these two with it.
const js = require("@eslint/js");
const globals = require("globals");

module.exports = [
  js.configs.recommended,
  { languageOptions: { sourceType: "script", globals: globals.browser } },
  { rules: { "no-redeclare": ["error", { builtinGlobals: false }] } },
  { files: ["src/report/site/*.js"], languageOptions: { globals: { EXPLORER: "readonly", STEPPER: "readonly" } } },
  { files: ["lab/page/*.js"], languageOptions: { globals: { TriadEngine: "readonly" } } },
  { files: ["eslint.config.js", "lab/build/*.js", "src/tools/*.js"], languageOptions: { sourceType: "commonjs", globals: globals.node } },
];
