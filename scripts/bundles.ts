import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build, type BuildOptions, type BuildResult } from "esbuild";
import { GRAMMAR } from "../syntaxes/grammar";
import { engineBundle, linkToEngine } from "./engineBundle";
import { drawIcon } from "./icon";
import { extractImGuiLibrary, IMGUI_METAFILE } from "./imguiLibrary";
import { thirdPartyNotices } from "./notices";
import { SITE_BUNDLES, writeSiteTexts } from "./siteBundles";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

export const IN_NODE = {
  platform: "node",
  format: "cjs",
  mainFields: ["module", "main"],
} satisfies BuildOptions;

/** Those that stand alone. */
const BUNDLES: BuildOptions[] = [
  { ...IN_NODE, entryPoints: { cli: "cli/main.ts" }, banner: { js: "#!/usr/bin/env node" } },
  {
    ...IN_NODE,
    entryPoints: { cliAll: "cli/allCommands.ts", cliLua: "cli/lua/luaAlone.ts" },
    minifyWhitespace: true,
  },
  {
    ...IN_NODE,
    entryPoints: { extension: "client/extension.ts" },
    external: ["vscode"],
    minifyWhitespace: true,
  },
  { ...IN_NODE, entryPoints: { spectrogram: "host/sound/main.ts" }, minify: true },
  { ...IN_NODE, entryPoints: { stylua: "host/format/main.ts" }, minify: true },
  { entryPoints: { stylua: "@johnnymorganz/stylua/stylua_lib_bg.wasm" }, loader: { ".wasm": "copy" } },
  { ...IN_NODE, entryPoints: { languageServer: "server/main.ts" }, minify: true },
  { entryPoints: { player: "webview/player/main.ts" }, minify: true },
  { entryPoints: { player: "webview/player/ui/player.css" } },
  { entryPoints: { inspector: "webview/inspector/main.tsx" }, minify: true },
  { entryPoints: { inspector: "webview/inspector/inspector.css" } },
  { entryPoints: { icon: "webview/player/ui/icon.svg" }, loader: { ".svg": "copy" } },
  { entryPoints: { sheet: "webview/sheet/main.tsx" }, minify: true },
  { entryPoints: { sheet: "webview/sheet/sheet.css" } },
  { entryPoints: { tuner: "webview/tuner/main.tsx" }, minify: true },
  { entryPoints: { tuner: "webview/tuner/tuner.css" } },
  { entryPoints: { gallery: "webview/gallery/main.ts" }, minify: true },
  { entryPoints: { gallery: "webview/gallery/gallery.css" } },
  { entryPoints: { sharp: "webview/sharp/main.tsx" }, minify: true },
  { entryPoints: { sharp: "webview/sharp/sharp.css" } },
  {
    entryPoints: { codicon: "@vscode/codicons/dist/codicon.css" },
    loader: { ".ttf": "file" },
    assetNames: "[name]",
    minify: true,
  },
];

/** Those that need dist/engine.js to be loaded first. */
const WORKERS: BuildOptions[] = [
  { entryPoints: { worker: "webview/worker/main.ts", tunerWorker: "webview/tuner/preview/worker.ts" } },
  {
    ...IN_NODE,
    entryPoints: { listWorker: "host/project/listWorker.ts", testProcess: "host/playtest/main.ts" },
    banner: { js: 'require("./engine.js");' },
  },
];

export async function buildBundles(): Promise<void> {
  const imported = new Set<string>();
  const plugins = [linkToEngine(ROOT, imported)];
  const buildAll = (bundles: BuildOptions[]): Promise<BuildResult[]> =>
    Promise.all(bundles.map((options) => buildBundle({ ...options, metafile: true })));
  const results = await buildAll(WORKERS.map((options) => ({ ...options, plugins, minify: true })));
  results.push(...(await buildAll([engineBundle(ROOT, imported), ...BUNDLES])));
  const ofSite = await buildAll(SITE_BUNDLES);
  await writeSiteTexts(ROOT, [IMGUI_METAFILE, ...ofSite.flatMap(({ metafile }) => metafile ?? [])]);
  const generated = {
    "luastg.tmLanguage.json": JSON.stringify(GRAMMAR),
    "README.md": forExtensionPage(await readFile(join(ROOT, "README.md"), "utf8")),
    "CHANGELOG.md": forExtensionPage(await readFile(join(ROOT, "CHANGELOG.md"), "utf8")),
    "icon.png": drawIcon(),
    "imgui.wasm": extractImGuiLibrary(ROOT),
    "ThirdPartyNotices.txt": thirdPartyNotices(ROOT, [
      IMGUI_METAFILE,
      ...results.flatMap(({ metafile }) => metafile ?? []),
    ]),
  };
  for (const [name, content] of Object.entries(generated)) await writeFile(join(ROOT, "dist", name), content);
}

export function buildBundle(options: BuildOptions): Promise<BuildResult> {
  return build({
    absWorkingDir: ROOT,
    outdir: "dist",
    bundle: true,
    target: "es2022",
    sourcemap: "linked",
    sourcesContent: false,
    loader: { ".lua": "text", ".png": "binary" },
    logLevel: "warning",
    // fengari asks for `os` only in Node, but reads this variable even in a browser.
    external: ["os"],
    ...options,
    define: { "process.env.FENGARICONF": "undefined", ...options.define },
  });
}

const PICTURE = /^!\[[^\]]*\]\((?!https:)[^)]*\)$/gm;
const LOCAL_LINK = /\[([^\]]*)\]\((?!https?:|#)[^)]*\)/g;
const WHERE_TO_LOOK =
  "> For pictures and the manual, run **LuaSTG: Open Tutorial** from the command palette (F1). Both come with the extension.";

/**
 * The README or the changelog, for the extension's page in VS Code. That page shows pictures and follows links
 * only if they are on the web, and the project has no address there.
 */
function forExtensionPage(markdown: string): string {
  return markdown.replace(PICTURE, WHERE_TO_LOOK).replace(LOCAL_LINK, "$1");
}
