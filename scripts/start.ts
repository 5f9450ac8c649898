import { join } from "node:path";
import { findProgram } from "../host/browser/chromium";
import { buildBundles, ROOT } from "./bundles";
import { runScript, succeeds } from "./tools/commands";

const EXAMPLES = join(ROOT, "examples");

runScript(async () => {
  await buildBundles();
  const code = findProgram("code");
  if (code && succeeds(code, [`--extensionDevelopmentPath=${ROOT}`, EXAMPLES])) return;

  console.log("VS Code could not be opened with the `code` command, so here is a game for your browser.");
  const played = succeeds(process.execPath, [
    join(ROOT, "dist/cli.js"),
    "play",
    join(EXAMPLES, "luna/main.lua"),
  ]);
  process.exitCode = played ? 0 : 1;
});
