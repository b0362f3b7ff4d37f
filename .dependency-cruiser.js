// Imports point down this list, never up or sideways (docs/architecture.md).
const layers = [
  ["cli", "library"],
  ["web", "terminal"],
  ["server", "cloudflare"],
  ["host", "client"],
  ["presenter", "protocol", "system"],
  ["text"],
  ["table"],
  ["lab"],
  ["bots"],
  ["engine"],
];
const webLayers = [["app"], ["pages"], ["features"], ["table"], ["cards", "avatars", "ui"], ["state"], ["platform"]];
const folders = (names, root = "src") => `^${root}/(${names.join("|")})/`;

const direction = layers.flatMap((layer, depth) =>
  layer.map((name) => ({
    name: `${name}-imports-only-downwards`,
    severity: "error",
    from: { path: folders([name]) },
    to: { path: folders(layers.slice(0, depth + 1).flat()), pathNot: folders([name]) },
  })),
);

const webDirection = webLayers.slice(1).map((layer, above) => ({
  name: `web-${layer.join("-")}-imports-only-downwards`,
  severity: "error",
  from: { path: folders(layer, "src/web") },
  to: { path: folders(webLayers.slice(0, above + 1).flat(), "src/web") },
}));

export default {
  forbidden: [
    ...direction,
    ...webDirection,
    {
      name: "no-page-imports-another",
      severity: "error",
      from: { path: "^src/web/pages/([^/]+)/" },
      to: { path: "^src/web/pages/", pathNot: "^src/web/pages/$1/" },
    },
    {
      name: "web-folders-have-a-layer",
      severity: "error",
      from: { path: "^src/web/[^/]+/", pathNot: folders([...webLayers.flat(), "public"], "src/web") },
      to: {},
    },
    {
      name: "only-cli-imports-server",
      severity: "error",
      from: { pathNot: folders(["cli", "server"]) },
      to: { path: folders(["server"]) },
    },
    {
      name: "only-runtimes-import-host",
      severity: "error",
      from: { pathNot: folders(["cli", "server", "cloudflare", "host"]) },
      to: { path: folders(["host"]) },
    },
    {
      name: "host-runs-anywhere",
      severity: "error",
      from: { path: folders(["host", "cloudflare"]) },
      to: { path: folders(["system"]), reachable: true },
    },
    {
      name: "only-programs-use-node",
      severity: "error",
      from: { path: "^src/", pathNot: folders(["cli", "terminal", "server", "system"]) },
      to: { dependencyTypes: ["core"] },
    },
    {
      name: "library-stands-alone",
      severity: "error",
      from: { path: "^src/index" },
      to: { path: folders(["cli", "web", "terminal", "server", "client", "protocol", "system"]), reachable: true },
    },
    {
      name: "online-client-stands-alone",
      severity: "error",
      from: { path: "^src/online" },
      to: { path: folders(["cli", "web", "terminal", "server", "system"]), reachable: true },
    },
    {
      name: "core-stays-below-the-table",
      severity: "error",
      from: { path: "^src/", pathNot: folders(["engine", "bots", "lab"]) },
      to: { path: "^src/engine/core/" },
    },
    {
      name: "no-cycles",
      severity: "error",
      from: {},
      to: { circular: true },
    },
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: "tsconfig.json" },
  },
};
