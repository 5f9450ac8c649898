import { readFile } from "node:fs/promises";
import { join, relative } from "node:path";
import { pathToFileURL } from "node:url";
import type { Plugin } from "esbuild";
import { buildBundle, IN_NODE, ROOT } from "./bundles";

/** Tools that find their own files on disk, and so cannot be bundled. */
const TOOLS = [
  "vitest",
  "esbuild",
  "oxfmt",
  "playwright-core",
  "typescript",
  "@vscode/vsce",
  "@vscode/test-electron",
];

/**
 * Bundles test files with the source that they import. Vitest would otherwise turn each import into a getter, which
 * makes the engine several times slower than it is in the product.
 *
 * @param urlOf gives `import.meta.url` for a file, from its path in the project
 */
export async function bundleTests(
  tests: string[],
  outdir: string,
  urlOf = (path: string): string => pathToFileURL(join(ROOT, path)).href,
): Promise<void> {
  const keepOwnUrls: Plugin = {
    name: "keep-own-urls",
    setup(build) {
      build.onLoad({ filter: /[\\/](test|scripts)[\\/].*\.ts$/ }, async ({ path }) => {
        const url = JSON.stringify(urlOf(relative(ROOT, path)));
        return { contents: (await readFile(path, "utf8")).replaceAll("import.meta.url", url), loader: "ts" };
      });
    },
  };
  await buildBundle({
    ...IN_NODE,
    entryPoints: tests,
    outbase: ".",
    outdir,
    outExtension: { ".js": ".mjs" },
    format: "esm",
    splitting: true,
    sourcemap: "inline",
    external: TOOLS,
    // The product finds the scripts of its threads beside its own bundle.
    define: { __dirname: '"dist"' },
    banner: { js: `const require = process.getBuiltinModule("module").createRequire(import.meta.url);` },
    plugins: [keepOwnUrls],
  });
}
