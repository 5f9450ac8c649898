import { buildBundles } from "../../scripts/bundles";

/** Builds dist/ once, for the tests that run the bundles. */
export async function setup() {
  if (!process.env.LUASTG_NO_BUILD) await buildBundles();
}
