// Builds dist/ once, for the tests that run the bundles.
export { buildBundles as setup } from "../scripts/bundles";
