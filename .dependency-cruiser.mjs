// The rules for imports, type imports included. docs/internals/architecture.md gives the reasons.

/** Each folder may import those that come before it. */
const RUNTIME_LAYERS = [
  "state",
  "files",
  "catalog",
  "scripts",
  "lua",
  "formats",
  "project",
  "engine",
  "session",
];
const LUA_LAYERS = ["math", "values", "syntax", "bind", "library", "machine", "lowering", "backends"];

/** What each part of the product may import besides itself. */
const MAY_IMPORT = {
  l10n: [],
  runtime: ["l10n"],
  syntaxes: ["runtime"],
  protocol: ["runtime", "l10n"],
  host: ["protocol", "runtime", "l10n"],
  server: ["host", "protocol", "runtime", "syntaxes", "l10n"],
  webview: ["protocol", "runtime", "l10n"],
  client: ["host", "protocol", "runtime", "l10n"],
  cli: ["server", "host", "protocol", "runtime", "l10n"],
};
const FOLDERS = [...Object.keys(MAY_IMPORT), "scripts", "test"];
const SCRIPT_ENGINES = "^runtime/lua/(machine|lowering|backends)/";

const inside = (parent, folders) => `^${parent}(${folders.join("|")})/`;
const forbid = (name, from, to) => ({ name, severity: "error", from, to });
const inOrder = (parent, layers) =>
  layers
    .slice(0, -1)
    .map((layer, i) =>
      forbid("one-direction", { path: `^${parent}${layer}/` }, { path: inside(parent, layers.slice(i + 1)) }),
    );

export default {
  forbidden: [
    ...Object.entries(MAY_IMPORT).map(([folder, allowed]) =>
      forbid(
        "one-direction",
        { path: `^${folder}/` },
        { path: inside("", FOLDERS), pathNot: inside("", [folder, ...allowed]) },
      ),
    ),
    ...inOrder("runtime/", RUNTIME_LAYERS),
    ...inOrder("runtime/lua/", LUA_LAYERS),
    ...inOrder("runtime/lua/backends/", ["shared", "interpreter", "compiled"]),
    // Files of one folder may name each other's types, which are gone at run time.
    forbid("no-file-cycle", {}, { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } }),
    { ...forbid("no-folder-cycle", { pathNot: "^test" }, { circular: true }), scope: "folder" },
    forbid("no-node", { path: "^(runtime|protocol|webview)/|^l10n/index" }, { dependencyTypes: ["core"] }),
    forbid(
      "only-client-uses-vscode",
      { pathNot: "^(client|test/extension)/" },
      { path: "(^|@types/)vscode($|/)" },
    ),
    forbid(
      "only-the-script-engine-interface",
      { path: "^(runtime/(engine|formats|project)|server)/" },
      { path: SCRIPT_ENGINES },
    ),
    forbid("only-the-renderer-uses-pixi", { pathNot: "^(webview/renderer|test)/" }, { path: "/pixi\\.js/" }),
    forbid("server-loads-no-engine", { path: "^server/" }, { path: "^runtime/(engine|session)/" }),
    forbid(
      "only-server-entry-uses-host",
      { path: "^server/", pathNot: "^server/(main|disk)\\.ts$" },
      { path: "^host/" },
    ),
    // A run must not depend on the reader's language.
    forbid(
      "no-l10n-in-a-run",
      { path: "^runtime/", pathNot: "^runtime/(project|session)/" },
      { path: "^l10n/" },
    ),
    forbid("no-l10n-in-a-run", { path: "^runtime/engine/game\\.ts$" }, { path: "^l10n/", reachable: true }),
  ],
  options: {
    tsPreCompilationDeps: true,
    doNotFollow: { path: "node_modules" },
    skipAnalysisNotInRules: true,
    moduleSystems: ["es6"],
  },
};
