import js from "@eslint/js";
import reactHooks from "eslint-plugin-react-hooks";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import tseslint from "typescript-eslint";
import { oldestBrowsers } from "./scripts/oldest-browsers.js";

export default defineConfig(
  globalIgnores(["dist", "src/text/compiled", ".cache", "test-results", "playwright-report"]),
  {
    files: ["**/*.{js,ts,tsx}"],
    extends: [js.configs.recommended, tseslint.configs.recommended],
    languageOptions: { globals: globals.node },
    rules: { eqeqeq: ["error", "smart"] },
  },
  {
    files: ["src/**/*.{ts,tsx}"],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "@typescript-eslint/switch-exhaustiveness-check": ["error", { considerDefaultExhaustiveForUnions: true }],
    },
  },
  {
    files: ["src/{engine,bots,lab}/**"],
    rules: {
      // These index tables by card and by seat in their innermost loops.
      "@typescript-eslint/no-non-null-assertion": "off",
      "no-restricted-properties": [
        "error",
        { object: "Math", property: "random", message: "Take a seed." },
        { object: "Date", property: "now", message: "Take a clock." },
      ],
    },
  },
  { files: ["src/{web,terminal}/**/*.{ts,tsx}"], extends: [reactHooks.configs.flat.recommended] },
  oldestBrowsers,
  {
    files: [
      "tests/{browser,engines}/**",
      "tests/support/table-taps.ts",
      "bench/web/**",
      "src/web/public/**",
      "scripts/screenshots*",
    ],
    languageOptions: { globals: globals.browser },
  },
);
