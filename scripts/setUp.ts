import { runScript } from "./tools/commands";
import { ensureSystemPackages } from "./tools/systemPackages";
import { ensureVsCode } from "./tools/vscode";

runScript(async () => {
  ensureSystemPackages();
  await ensureVsCode();
});
