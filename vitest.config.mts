import { availableParallelism } from "node:os";
import { join, relative } from "node:path";
import { defineConfig, type Plugin } from "vitest/config";

const BUNDLED_TESTS = join(import.meta.dirname, ".cache", "tests", String(process.pid));

/** Runs each test file as the bundle that the global setup makes of it. */
const loadBundles: Plugin = {
  name: "load-bundles",
  enforce: "pre",
  load(path) {
    if (!path.endsWith(".test.ts")) return undefined;
    const bundle = join(BUNDLED_TESTS, relative(import.meta.dirname, path)).replace(/\.ts$/, ".mjs");
    return `import ${JSON.stringify(bundle)};`;
  },
};

export default defineConfig({
  plugins: [loadBundles],
  test: {
    globalSetup: "test/support/globalSetup.ts",
    setupFiles: process.platform === "win32" ? "test/support/windowsSetup.ts" : [],
    provide: { bundledTests: BUNDLED_TESTS },
    include: ["test/**/*.test.ts"],
    // `npm run test:windows` runs Windows' own tests on Linux.
    exclude: ["test/extension/**", ...(process.platform === "win32" ? [] : ["**/*.windows.test.ts"])],
    server: { deps: { external: [/\.cache[\\/]tests[\\/]/] } },
    // Loading the engine anew for each file would take longer than most of their tests.
    isolate: false,
    maxWorkers: Math.max(2, availableParallelism() - 1),
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 60_000 } },
  },
});
