import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { bootGame, ENGINE_NAMES, picture } from "./harness";
import prelude from "./prelude.lua";

// In cases/*.lua, each `--- title` starts a case. It runs after prelude.lua as the entry script of a new game.

const FOLDER = new URL("cases/", import.meta.url);
const FILES = {
  "atlas.png": picture(64, 32),
  "data/Notes.txt": "héllo\r\n",
  "data/more/deep.txt": "deep",
  "old/module.lua": "return 'old', ...",
  "old/package/init.lua": "return { name = ... }",
  "new/module.lua": "return 'new', 2",
  "new/loose.lua": "return 'on the path'",
  "loose.lua": "return 'loose'",
  "yields.lua": "coroutine.yield()",
  "new/broken.lua": "\nlocal = 1",
};

describe.each(ENGINE_NAMES)("%s engine", (engine) => {
  describe.each(readdirSync(FOLDER))("%s", (file) => {
    const text = readFileSync(new URL(file, FOLDER), "utf8");
    for (const { 0: source, 1: title, index } of text.matchAll(/^--- (.*)\n(?:(?!--- ).*\n)*/gm)) {
      test(title, () => {
        const keepingLines = text.slice(0, index).replace(/.+/g, "") + source;
        const files = { ...FILES, "main.lua": `${keepingLines}print(checks > 0)` };
        expect(bootGame(engine, files, { evalSource: prelude }).printed).toEqual(["true"]);
      });
    }
  });
});
