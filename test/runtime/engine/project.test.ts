import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { DiskFiles } from "../../../host/disk/diskFiles";
import { findTarget, looksLikeLuaStg } from "../../../runtime/project/target";
import { temporaryFolder } from "../../support/temporaryFolder";
import { memoryFiles, picture } from "./harness";

const CONFIG = '{"file_system": {}}';
const LOOP = "function FrameFunc() end";

test.each([
  [
    "settings above an entry script",
    { "g/config.json": CONFIG, "g/s/main.lua": LOOP },
    "g/s/main.lua",
    { root: "g" },
  ],
  ["a launch script", { "g/launch": "lstg.SetFPS(60)", "g/mod/a.lua": "" }, "g/mod/a.lua", { root: "g" }],
  ["an entry script alone", { "g/main.lua": LOOP, "g/lib/a.lua": "" }, "g/lib/a.lua", { root: "g" }],
  ["an entry script in src", { "g/src/main.lua": LOOP }, "g/src/main.lua", { root: "g" }],
  [
    "an entry script that delegates",
    { "main.lua": "require 'loop'", "loop.lua": LOOP },
    "main.lua",
    { root: "" },
  ],
  ["a folder with an empty entry script", { "g/main.lua": "" }, "g", { root: "g", sketch: "main.lua" }],
  [
    "a folder whose main loop may be in a pack",
    { "g/main.lua": "lstg.LoadPack('a.zip')" },
    "g",
    { root: "g" },
  ],
  [
    "a sketch called main.lua",
    { "g/main.lua": "-- no FrameFunc" },
    "g/main.lua",
    { root: "g", sketch: "main.lua" },
  ],
  [
    "the folder of a sketch with no main",
    { "g/main.lua": "InitAllClass()" },
    "g",
    { root: "g", sketch: "main.lua" },
  ],
  [
    "a module of such a sketch",
    { "main.lua": `require("a.b")`, "a/b.lua": "print('x' .. GetnObj())" },
    "a/b.lua",
    { root: "", sketch: "main.lua" },
  ],
  [
    "a folder with settings, whose script needs no core scripts",
    {
      "config.json": "{}",
      "main.lua": `local a, New = 1, lstg.New function f(task) return task, New, lstg.sin(1), "player" end`,
    },
    "",
    { root: "" },
  ],
  ["a sketch beside a project", { "a.lua": "", "g/main.lua": LOOP }, "a.lua", { root: "", sketch: "a.lua" }],
  [
    "another program's config.json",
    { "config.json": "{}", "s/a.lua": "" },
    "s/a.lua",
    { root: "s", sketch: "a.lua" },
  ],
  ["a file that is not Lua", { "a.txt": "" }, "a.txt", undefined],
  ["a missing file", { "main.lua": LOOP }, "none.lua", undefined],
])("finds the target of %s", (_, files, path, target) => {
  expect(findTarget(memoryFiles(files), path)).toEqual(target);
});

test("tells LuaSTG from other Lua", () => {
  expect(looksLikeLuaStg(memoryFiles({ "mod/root.lua": "Include 'THlib.lua'" }))).toBe(true);
  expect(looksLikeLuaStg(memoryFiles({ "main.lua": "function love.draw() end", "config.json": "{}" }))).toBe(
    false,
  );
});

test("DiskFiles reads its folder and nothing else", () => {
  const outer = temporaryFolder({
    "outside.txt": "",
    "game/art/misnamed.jpg": picture(3, 2),
    "game/..notes": "text",
  });
  const root = join(outer, "game");
  symlinkSync(outer, join(root, "out"), "junction");
  symlinkSync(join(root, "art"), join(root, "in"), "junction");

  const files = new DiskFiles(root);
  expect(files.list("")).toEqual(["..notes", "art", "in"]);
  expect(files.stat("..notes")).toEqual({ kind: "file", size: 4 });
  expect([files.imageSize("in/misnamed.jpg"), files.imageSize("..notes")]).toEqual([
    { width: 3, height: 2 },
    undefined,
  ]);
  for (const path of ["../outside.txt", "out/outside.txt"]) {
    expect(files.stat(path)).toBeUndefined();
    expect(() => files.read(path)).toThrow("outside");
  }
});
