import { defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { LANGUAGES } from "./src/text/languages.ts";

/** Where `npm run dev` finds `onecard serve`, for online tables. */
const SERVER = process.env.ONECARD_DEV_SERVER ?? "http://127.0.0.1:3000";

const offline = VitePWA({
  // src/web/platform/offline.ts registers the worker, and decides when a new version takes over.
  injectRegister: false,
  registerType: "prompt",
  manifest: {
    name: "One Card",
    short_name: "One Card",
    description: "One Card (원카드), Pesten and Yksi kortti, with friends or against bots.",
    categories: ["games"],
    theme_color: "#114636",
    background_color: "#1b6750",
    icons: [
      { src: "icon-192.png", sizes: "192x192", type: "image/png" },
      { src: "icon-512.png", sizes: "512x512", type: "image/png" },
      { src: "icon-maskable.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
    ],
  },
  includeManifestIcons: false,
  workbox: {
    globPatterns: ["**/*.{html,js,css,svg}"],
    // Every route is in the fragment, so the worker answers for the built files and nothing else, such as /api.
    navigateFallback: null,
    // Chat apps add parameters to links.
    ignoreURLParametersMatching: [/./],
    clientsClaim: true,
    importScripts: ["take-over.js"],
    inlineWorkboxRuntime: true,
  },
});

/** The message sections that share a file in each language. */
const WORDS = {
  first: "app|home|local|first|table",
  play: "game|tray|scores|hints|controls|undo|circle|notice|setting|avatars|standings",
  company: "online|screen|rules",
  rest: String.raw`\w+`,
};

/**
 * Few files compress better and arrive sooner: the first screen with the table, what a game needs only after its first
 * card, and each language's words in a few groups.
 */
const groups = [
  // Unless named here, the plural rules would go into the first language's file, and every language would load that.
  { name: "app", test: /web[\\/]index\.html$|node_modules[\\/](@messageformat|make-plural)/, priority: 1 },
  {
    name: "after-deal",
    test: /[\\/](instant\.ts|sounds\.ts|later\.ts|Result\.tsx|GameMenu\.tsx|comlink\.mjs)$/,
  },
  ...LANGUAGES.flatMap((language) =>
    Object.entries(WORDS).map(([group, sections]) => ({
      name: `${language}-${group}`,
      test: new RegExp(String.raw`compiled[\\/](${sections})[\\/]${language}\.ts$`),
    })),
  ),
];

/** Tells src/web/public/preload-wording.js where each language's first words are. */
const preloadWording: Plugin = {
  name: "preload-wording",
  apply: "build",
  transformIndexHtml(_, { bundle = {} }) {
    const files = Object.values(bundle).flatMap(({ name = "", fileName }) =>
      name.endsWith("-first") ? [[`data-${name.replace("-first", "")}`, `./${fileName}`]] : [],
    );
    // Every language's file imports the bundler's helpers.
    const helpers = Object.values(bundle).filter(({ name }) => name === "rolldown-runtime");
    return [
      ...helpers.map(({ fileName }) => ({
        tag: "link",
        attrs: { rel: "modulepreload", href: `./${fileName}` },
        injectTo: "head" as const,
      })),
      {
        tag: "script",
        attrs: { async: true, src: "./preload-wording.js", ...Object.fromEntries(files) },
        injectTo: "head",
      },
    ];
  },
};

/** Has Chrome compile the first file while it downloads, on another thread, and not each function at its first call. */
const compileAhead: Plugin = {
  name: "compile-ahead",
  generateBundle: {
    order: "post",
    handler(_, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type === "chunk" && file.isEntry) file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
      }
    },
  },
};

export default defineConfig({
  root: "src/web",
  base: "./",
  cacheDir: "../../.cache/vite",
  plugins: [preloadWording, compileAhead, offline],
  // The page is written against React's API and runs on Preact, which is a tenth of the size. The terminal runs on React.
  resolve: { alias: { react: "preact/compat" } },
  worker: { format: "es" },
  server: { proxy: { "^/api/": { target: SERVER, ws: true } } },
  build: {
    // Naming Safari 15 would turn every private field into a WeakMap, which costs the bots a quarter of their speed.
    // tests/web/built-site.test.ts looks for the little of ES2022 that it lacks.
    target: "es2022",
    cssTarget: ["ios15.4", "safari15.4", "chrome111", "firefox128"],
    outDir: "../../dist/web",
    emptyOutDir: true,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      output: {
        codeSplitting: { groups },
        // The first script lists every other file, so a file that is only shared by others goes without a name.
        chunkFileNames: ({ name, isDynamicEntry }) =>
          isDynamicEntry || /^[a-z]{2}-/.test(name) ? "assets/[name]-[hash:7].js" : "assets/[hash:7].js",
        assetFileNames: "assets/[hash:7][extname]",
        // Some static hosts hide a file whose name starts with an underscore.
        hashCharacters: "base36",
      },
    },
  },
});
