import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { apiReference } from "./apiReference";
import { ROOT } from "./bundles";
import { runScript } from "./tools/commands";

runScript(async () => writeFile(join(ROOT, "docs/api.md"), await apiReference()));
