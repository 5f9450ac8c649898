import { buildBundles } from "./bundles";
import { runScript } from "./tools/commands";

runScript(buildBundles);
