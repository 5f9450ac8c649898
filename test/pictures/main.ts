// `npm run pictures [-- NAME…]` makes the pictures of docs/guide/images/ in one session of a real VS Code.
// Each file in scenes/ exports its `SCENES` by name, and the `FILES` that they need in the workspace.

import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { buildBundles, ROOT } from "../../scripts/bundles";
import { runScript } from "../../scripts/tools/commands";
import { GAME_FOLDER } from "../thlib/testGame";
import { clearWindow, editor, openEditor } from "./steps";

runScript(async () => {
  await buildBundles();
  const modules = await Promise.all(
    readdirSync(join(ROOT, "test/pictures/scenes")).map((name) => import(`./scenes/${name}`)),
  );
  const scenes = Object.assign({}, ...modules.map(({ SCENES }) => SCENES));
  const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(scenes);
  const unknown = names.find((name) => !Object.hasOwn(scenes, name));
  if (unknown)
    throw new Error(`There is no scene ${unknown}. The scenes are ${Object.keys(scenes).join(", ")}.`);

  await openEditor(Object.assign({}, ...modules.map(({ FILES }) => FILES)));

  try {
    cpSync(join(ROOT, "examples"), join(editor.workspace, "examples"), { recursive: true });
    cpSync(GAME_FOLDER, join(editor.workspace, "game"), { recursive: true });
    for (const name of names) {
      await clearWindow();
      console.log(name);
      // A session is slow to start, so the other scenes still run.
      await scenes[name]().catch(async (error: unknown) => {
        const path = join(ROOT, `.cache/failed-${name}.png`);
        await editor.page.screenshot({ path });
        console.error(`${name} failed, as ${path} shows.`, error);
        process.exitCode = 1;
      });
    }
  } finally {
    await editor.close();
  }
});
