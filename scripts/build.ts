import { buildBundles } from "./bundles";

// esbuild has already printed what went wrong.
buildBundles().catch(() => (process.exitCode = 1));
