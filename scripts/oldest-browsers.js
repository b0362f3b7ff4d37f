// ESLint's rules for what the page loads, which must run on iOS 15.4, Chrome 111 and Firefox 128 (docs/playing.md).
// All of them have Baseline 2021. Anything later is refused unless it is listed here, or is used behind a check.
import css from "@eslint/css";
import baseline from "eslint-plugin-baseline-js";
import es from "eslint-plugin-es-x";

const BASELINE = 2021;

/** Later than 2021 or not in every browser, but the oldest three have what we use of them. */
const SCRIPT_FEATURES = [
  "array-at",
  "array-findlast",
  "broadcast-channel",
  "dialog",
  "execcommand",
  "intl-segmenter",
  "js-modules-workers",
  "keyboard-events",
  "object-hasown",
  "print",
  "string-at",
  "structured-clone",
  "web-audio",
  "web-locks",
];

const inAllThree = {
  allowProperties: ["accent-color", "appearance", "color-scheme", "contain", "outline", "rotate", "scale", "translate"],
  allowSelectors: ["backdrop", "focus-visible", "has", "marker"],
  allowUnits: ["dvh", "svh"],
  allowPropertyValues: {
    "align-content": ["start", "end"],
    "align-self": ["start", "end"],
    "overflow-wrap": ["anywhere"],
  },
};

/** The build rewrites or prefixes these. */
const rewritten = {
  allowFunctions: ["light-dark"],
  allowProperties: ["hyphens", "text-size-adjust", "user-select"],
  allowSelectors: ["nesting"],
};

/** A browser that ignores these loses only polish. */
const optional = {
  allowAtRules: ["page"],
  allowMediaConditions: ["forced-colors"],
  allowProperties: ["forced-color-adjust", "overscroll-behavior", "page", "scrollbar-width", "text-wrap", "zoom"],
  allowPropertyValues: { "break-after": ["avoid"], "font-family": ["ui-monospace", "ui-rounded"] },
};

/** The Baseline rule doesn't look inside `calc()` or custom properties, nor at these forms of old properties. */
const NEWER_FUNCTIONS = "color-mix|linear|round|mod|rem|abs|sign|pow|sqrt|hypot|log|exp|anchor|sibling-index";
const NEWER_UNITS = "cq(w|h|i|b|min|max)|r?lh|r?cap|rex|rch";
const NEWER_VALUES = [
  `Dimension[unit=/^(${NEWER_UNITS})$/]`,
  `Function[name=/^(${NEWER_FUNCTIONS})$/]`,
  String.raw`Raw[value=/\d(${NEWER_UNITS})\b|(^|[^-\w])(${NEWER_FUNCTIONS})\(|\(from /]`,
  "Function > Identifier[name=from]",
  "Declaration[property=content] Operator[value=/\\x2f/]",
  "Declaration[property=/^(align|justify|place)-/] Identifier[name=safe]",
];

/** What no build can rewrite. The test of the built site holds dependencies to these too. */
export const NEWER_LANGUAGE = {
  "es-x/no-array-prototype-toreversed": "error",
  "es-x/no-array-prototype-tosorted": "error",
  "es-x/no-array-prototype-tospliced": "error",
  "es-x/no-array-prototype-with": "error",
  "es-x/no-regexp-lookbehind-assertions": "error",
  "es-x/no-regexp-modifiers": "error",
  "es-x/no-regexp-duplicate-named-capturing-groups": "error",
  "es-x/no-regexp-v-flag": "error",
};

const typeAware = { preset: "type-aware" };

export const oldestBrowsers = [
  {
    files: ["src/{web,client,presenter,protocol,text,table,lab,bots,engine}/**/*.{ts,tsx}"],
    plugins: { baseline, "es-x": es },
    rules: {
      ...NEWER_LANGUAGE,
      "baseline/use-baseline": [
        "error",
        {
          available: BASELINE,
          ignoreFeatures: SCRIPT_FEATURES,
          includeWebApis: typeAware,
          includeJsBuiltins: typeAware,
        },
      ],
      "no-restricted-syntax": [
        "error",
        {
          selector: "MemberExpression[object.name=crypto][property.name=/^(subtle|randomUUID)$/]",
          message: "A page on plain http, as on a home network, doesn't have this.",
        },
      ],
    },
  },
  {
    files: ["src/web/**/*.css"],
    plugins: { css },
    language: "css/css",
    rules: {
      "css/use-baseline": [
        "error",
        {
          available: BASELINE,
          ...inAllThree,
          ...rewritten,
          ...optional,
          allowProperties: [inAllThree, rewritten, optional].flatMap(({ allowProperties }) => allowProperties),
          allowSelectors: [...inAllThree.allowSelectors, ...rewritten.allowSelectors],
          allowPropertyValues: { ...inAllThree.allowPropertyValues, ...optional.allowPropertyValues },
        },
      ],
      "no-restricted-syntax": [
        "error",
        {
          selector: `:matches(${NEWER_VALUES.join(", ")}):not(Atrule[name=supports] *)`,
          message: "The oldest browsers don't have this. Use it within @supports, after a fallback.",
        },
      ],
    },
  },
];
