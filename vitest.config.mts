import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { defineConfig, type Plugin } from "vitest/config";

/** Inlines the files that runtime/assets.d.ts declares, as the bundler does. */
const inlineAssets: Plugin = {
  name: "inline-assets",
  enforce: "pre",
  load(path) {
    if (path.endsWith(".lua")) return `export default ${JSON.stringify(readFileSync(path, "utf8"))};`;
    if (path.endsWith(".png"))
      return `export default Buffer.from("${readFileSync(path, "base64")}", "base64");`;
    return undefined;
  },
};

export default defineConfig({
  plugins: [inlineAssets],
  test: {
    globalSetup: "test/support/globalSetup.ts",
    setupFiles: process.platform === "win32" ? "test/support/windowsSetup.ts" : [],
    include: ["test/**/*.test.ts"],
    exclude: ["test/extension/**"],
    // Loading the engine anew for each file would take longer than most of their tests.
    isolate: false,
    maxWorkers: Math.max(2, availableParallelism() - 1),
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
  },
});
