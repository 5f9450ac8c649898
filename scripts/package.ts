import { join } from "node:path";
import { name, version } from "../package.json";
import { buildBundles, ROOT } from "./bundles";
import { createVsix } from "./editor/vsix";
import { runScript } from "./tools/commands";

runScript(async () => {
  await buildBundles();
  await createVsix(join(ROOT, `${name}-${version}.vsix`));
});
