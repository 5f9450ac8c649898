// dist/site/ is the player that `lstg export` copies. Every visitor downloads it, so these plugins take out what a
// game cannot use. docs/internals/sites.md lists them.

import { existsSync, readdirSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { BuildOptions, Loader, Metafile, Plugin } from "esbuild";
import type { Translation } from "../l10n";
import { readTranslation } from "../l10n/bundles";
import { thirdPartyNotices } from "./notices";

/** A comment, which is no string even if it has quotes, or a string, which is no comment. */
const TS_STRING = /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`(?:\\.|[^`\\])*`/.source;
const TS_TOKEN = new RegExp(
  `//.*|/\\*[^]*?\\*/|(${TS_STRING})(?:(,\\s*(?:zh:\\s*)?)(?=.*?\\p{sc=Han})(?=(${TS_STRING})))?`,
  "gu",
);
const LUA_TOKEN =
  /(--\[(=*)\[[^]*?\]\2\]| *--.*|^ +)|"(?:\\[^]|[^"\\])*"|'(?:\\[^]|[^'\\])*'|\[(=*)\[[^]*?\]\3\]/gm;
const CHINESE = /\p{sc=Han}/u;

/** Each description in the catalog is an English string, followed by a Chinese one. */
export const withoutDescriptions = rewriting(/runtime[\\/]catalog[\\/].*\.ts$/, "ts", (source) =>
  source.replace(TS_TOKEN, (token, string?: string, comma = "", next = "") =>
    string && CHINESE.test(string + next) ? `""${comma}` : token,
  ),
);

/** Every line keeps its number. */
export function withoutLuaComments(source: string): string {
  return source.replace(LUA_TOKEN, (token, spare?: string) =>
    spare ? token.replace(/[^\n]+/g, spare.includes("--[") ? " " : "") : token,
  );
}

/** A module whose export is read from the site when it is first used. */
const fromEngineFile = (name: string, value: string): string => `let value;
  Object.defineProperties(exports, { __esModule: { value: true }, ${name}: { enumerable: true, get: () => (value ??= ${value}) } });`;
const jsonIn = (file: string): string => `JSON.parse(new TextDecoder().decode(luastgEngineFile("${file}")))`;

const IN_WORKER = replacing({
  "scripts/core/atlas.png": fromEngineFile("default", 'luastgEngineFile("atlas.webp")'),
  "scripts/lib/index.ts": fromEngineFile("LIBRARY_SCRIPTS", jsonIn("libraries.json")),
  "multi-byte.encodings.cjs": `module.exports = () => ${jsonIn("codePages.json")};`,
  // The engine parses XML, and never HTML.
  "generated/decode-data-html.js": "export default new Uint16Array();",
  "generated/encode-html.js": "export default new Map();",
});

/** `needsFullWorker` in host/site/engineParts.ts says which games can do without these. */
const IN_LEAN_WORKER = replacing({
  "engine/flavours/x/index.ts": "export const X = {};",
  "engine/flavours/evo/index.ts": "export const EVO = {};",
  "engine/win32/index.ts": "export const withWindowsLibraries = (system) => system;",
  "ciphers/aes.js": "export let ecb;",
});

/** The renderer draws without a scene graph, and tells pixi.js not to load its environments. */
const IN_PIXI = [
  ...replacing({
    "environment-browser/browserAll.mjs": "",
    "environment-webworker/webworkerAll.mjs": "",
    "lib/rendering/init.mjs": "",
    "lib/spritesheet/init.mjs": "",
  }),
  rewriting(/(SharedSystems|WebGLRenderer)\.mjs$/, "js", (source) =>
    source
      .replace(/(SharedRenderPipes|DefaultWebGLAdapters) = \[[^\]]*\]/, "$1 = []")
      .replace(/^ {2}(HelloSystem|RenderGroupSystem|GenerateTextureSystem|ExtractSystem),$/gm, ""),
  ),
];

/** The page needs a few constants of the runtime. Without this, it would get every table that their files build. */
const pureRuntime: Plugin = {
  name: "pure-runtime",
  setup(build) {
    build.onResolve({ filter: /^\./ }, ({ path, importer, resolveDir }) => {
      const target = join(resolveDir, path);
      if (importer.includes("node_modules") || !/[\\/]runtime[\\/]/.test(target)) return undefined;
      const file = [`${target}.ts`, join(target, "index.ts")].find((each) => existsSync(each));
      return file ? { path: file, sideEffects: false } : undefined;
    });
  },
};

const SITE = { outdir: "dist/site", minify: true, sourcemap: false } satisfies BuildOptions;

const worker = (name: string, plugins: Plugin[]): BuildOptions => ({
  ...SITE,
  entryPoints: { [name]: "webview/site/worker/main.ts" },
  plugins: [...plugins, ...IN_WORKER, withoutDescriptions, rewriting(/\.lua$/, "text", withoutLuaComments)],
  define: { process: "undefined" },
});

export const SITE_BUNDLES: BuildOptions[] = [
  {
    ...SITE,
    entryPoints: { player: "webview/site/main.ts" },
    plugins: [...IN_PIXI, withoutDescriptions, pureRuntime],
  },
  worker("fullWorker", []),
  worker("leanWorker", IN_LEAN_WORKER),
  {
    ...SITE,
    entryPoints: {
      player: "webview/site/site.css",
      atlas: "runtime/scripts/core/atlas.webp",
      codePages: "./node_modules/@exodus/bytes/fallback/multi-byte.encodings.json",
    },
    loader: { ".webp": "copy", ".json": "copy" },
  },
];

/** Call once `SITE_BUNDLES` are built, with their metafiles. */
export async function writeSiteTexts(root: string, metafiles: readonly Metafile[]): Promise<void> {
  const folder = join(root, SITE.outdir);
  const read = (...path: string[]): Promise<string> => readFile(join(...path), "utf8");
  const inputs = metafiles.flatMap((metafile) => Object.keys(metafile.inputs));
  const sources = inputs.filter((input) => /^(webview|protocol|runtime\/session)\/.*\.ts$/.test(input));
  const code = (await Promise.all(sources.map((source) => read(root, source)))).join("");
  const used = new Set(
    [...code.matchAll(/\bt`((?:\\.|[^`\\])*)`/g)].map(([, text]) => text.replace(/\$\{.*?\}/g, "{}")),
  );
  const translations = readdirSync(join(root, "l10n")).flatMap((name): Translation[] => {
    const locale = /^bundle\.l10n\.(.+)\.json$/.exec(name)?.[1];
    if (!locale) return [];
    const messages = Object.entries(readTranslation(locale, join(root, "l10n")).messages);
    return [
      {
        locale,
        messages: Object.fromEntries(messages.filter(([key]) => used.has(key.replace(/\{\d+\}/g, "{}")))),
      },
    ];
  });
  await writeFile(join(folder, "translations.json"), JSON.stringify(translations));
  const notices = `This game is played by LuaSTG IDE's web player.\n\n${await read(root, "LICENSE")}\n`;
  await writeFile(join(folder, "ThirdPartyNotices.txt"), notices + thirdPartyNotices(root, metafiles));
}

function rewriting(filter: RegExp, loader: Loader, rewrite: (source: string) => string): Plugin {
  return {
    name: `rewrite ${filter.source}`,
    setup: (build) =>
      build.onLoad({ filter }, async ({ path }) => ({
        loader,
        contents: rewrite(await readFile(path, "utf8")),
      })),
  };
}

/** @param modules by the end of each one's path, the code that takes its place */
function replacing(modules: Record<string, string>): Plugin[] {
  return Object.entries(modules).map(([end, contents]) => {
    const filter = new RegExp(`${end.replaceAll("/", "[\\\\/]")}$`);
    return { name: `replace ${end}`, setup: (build) => build.onLoad({ filter }, () => ({ contents })) };
  });
}
