import { readFileSync } from "node:fs";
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
    globalSetup: "test/globalSetup.ts",
    include: ["test/**/*.test.ts"],
    exclude: ["test/extension/**"],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
  },
});
