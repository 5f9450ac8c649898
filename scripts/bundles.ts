import { fileURLToPath } from "node:url";
import { build, type BuildOptions } from "esbuild";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

const inNode = { platform: "node", format: "cjs", mainFields: ["module", "main"] } satisfies BuildOptions;

/** Everything that goes into dist/. */
const BUNDLES: BuildOptions[] = [
  { ...inNode, entryPoints: { cli: "cli/main.ts" }, banner: { js: "#!/usr/bin/env node" } },
  { ...inNode, entryPoints: { extension: "client/extension.ts" }, external: ["vscode"] },
];

export async function buildBundles(): Promise<void> {
  await Promise.all(
    BUNDLES.map((bundle) =>
      build({
        absWorkingDir: ROOT,
        outdir: "dist",
        bundle: true,
        target: "es2022",
        sourcemap: "linked",
        sourcesContent: false,
        loader: { ".lua": "text", ".png": "binary" },
        logLevel: "warning",
        ...bundle,
      }),
    ),
  );
}
