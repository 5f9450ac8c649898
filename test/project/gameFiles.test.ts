import { join } from "node:path";
import { expect, it } from "vitest";
import { GameFiles } from "../../client/project/gameFiles";
import { bootGame } from "../engine/harness";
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
  const { printed, logged } = bootGame("compiled", {}, { files: new GameFiles(join(folder, "all/game")) });
  const output = [...logged, ...printed].join("\n") + "\n";
  expect(output).toContain(expected);
  expect(output.includes("found")).toBe(expected === "found\n");
});
