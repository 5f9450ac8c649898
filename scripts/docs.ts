import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { apiReference } from "./apiReference";
import { ROOT } from "./bundles";
import { compatibility } from "./compatibility";
import { commandsPage, settingsPage } from "./manifestPages";
import { runScript } from "./tools/commands";

runScript(async () => {
  await writeFile(join(ROOT, "docs/reference/api.md"), await apiReference());
  await writeFile(join(ROOT, "docs/reference/compatibility.md"), await compatibility());
  await writeFile(join(ROOT, "docs/reference/commands.md"), await commandsPage());
  await writeFile(join(ROOT, "docs/reference/settings.md"), await settingsPage());
});
