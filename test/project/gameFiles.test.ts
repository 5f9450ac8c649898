import { join } from "node:path";
import { expect, it } from "vitest";
import { GameFiles } from "../../client/project/gameFiles";
import { Game } from "../../runtime/engine/game";
import { SCRIPT_ENGINES } from "../../runtime/lua/engines";
import { temporaryFolder } from "../temporaryFolder";

it.each([
  ["../shared/scripts/", "found\n"],
  ["..\\shared\\scripts", "found\n"],
  ["../shared", "nil\n"],
  ["../.hidden/", "outside the project"],
  ["../", "outside the project"],
  ["../../far/", "outside the project"],
])("with the resource directory %s, a script gets %j", (path, expected) => {
  const folder = temporaryFolder({
    "far/note.txt": "found",
    "all/note.txt": "found",
    "all/.hidden/note.txt": "found",
    "all/shared/scripts/note.txt": "found",
    "all/game/config.json": JSON.stringify({ file_system: { resources: [{ path }] } }),
    "all/game/main.lua": `print(lstg.LoadTextFile("note.txt") or lstg.LoadTextFile("../note.txt") or nil)`,
  });
  let output = "";
  const write = (...args: string[]) => (output += args.at(-1));
  const host = {
    files: new GameFiles(join(folder, "all/game")),
    createScriptEngine: SCRIPT_ENGINES.compiled,
    print: write,
    log: write,
    now: () => 0,
  };
  new Game({ flavour: "sub", seed: 0, args: [], missingAssets: "error" }, host).boot();
  expect(output).toContain(expected);
  expect(output.includes("found")).toBe(expected === "found\n");
});
