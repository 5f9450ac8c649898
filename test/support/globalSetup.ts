import { rm } from "node:fs/promises";
import type { TestProject } from "vitest/node";
import { buildBundles } from "../../scripts/bundles";
import { bundleTests } from "../../scripts/bundleTests";

/** Bundles the tests that are to run, and builds dist/ for those that run the product's bundles. */
export async function setup({ vitest, config }: TestProject) {
  const folder = config.provide.bundledTests;
  await Promise.all([
    bundleTests(vitest.state.getPaths(), folder),
    process.env.LUASTG_NO_BUILD || buildBundles(),
  ]);
  return () => rm(folder, { recursive: true });
}
