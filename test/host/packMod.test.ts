import { readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { defaultZipOf, modFolderOf, packMod } from "../../host/authoring/modZip";
import { runPath } from "../runtime/scripts/sketch/runSketch";
import { under } from "../support/files";
import { temporaryFolder } from "../support/temporaryFolder";

const ROOT_LUA = `Include "THlib.lua"`;
const GAME = {
  "config.json": `{ "timing": {} }`,
  "THlib.lua": "",
  "main.lua": `Include = lstg.DoFile
    -- The real engine has no loader for our libraries.
    table.remove(package.loaders)
    lstg.LoadPack("mod/mine.zip")
    Include "root.lua"
    function FrameFunc() end`,
};

async function pack(files: Record<string, string>) {
  const folder = temporaryFolder({ "root.lua": ROOT_LUA, ...files });
  const zip = defaultZipOf(folder);
  const packed = await packMod(folder, zip);
  return { ...packed, folder, zip, entries: unzipSync(readFileSync(zip)) };
}

test("a game loads the zip in place of the folder, with the libraries that the mod needs", async () => {
  const mod = {
    "root.lua": `${ROOT_LUA} Include "关卡/one two.lua"`,
    "关卡/one two.lua": `print(lstg.LoadTextFile("data/words.txt"), type(require("lstg.logic").update))`,
    "data/words.txt": "弹幕",
  };
  const game = temporaryFolder({ ...GAME, ...under("mod/mine", mod) });
  const folder = modFolderOf(join(game, "mod/mine/关卡/one two.lua"));
  expect(await packMod(folder, `${folder}.zip`)).toMatchObject({
    libraries: ["lstg.logic"],
    warning: expect.stringContaining("mod/mine.zip hides mod/mine/"),
  });
  rmSync(folder, { recursive: true });
  expect(runPath(game)).toMatchObject({ error: null, lines: ["弹幕 function"] });
});

test("no earlier zip of the mod is packed, under any name, and the zips that it loads are", async () => {
  const zipOf = (name: string) => zipSync({ [name]: new Uint8Array() });
  const root = temporaryFolder(
    under("Mine", {
      "root.lua": `${ROOT_LUA} LoadPack("other.zip") LoadPack("art/mine.zip")`,
      "MINE.ZIP": zipOf("root.lua"),
      "v1.zip": zipOf("root.lua"),
      "old/sent.zip": zipOf("Mine/root.lua"),
      "other.zip": zipOf("root.lua"),
      "art/mine.zip": zipOf("a.png"),
      "music.zip": zipOf("a.ogg"),
    }),
  );
  const zip = join(root, "v2.zip");
  expect((await packMod(join(root, "Mine"), zip)).earlierZips).toEqual([
    "MINE.ZIP",
    "old/sent.zip",
    "v1.zip",
  ]);
  const names = Object.keys(unzipSync(readFileSync(zip)));
  expect(names).toEqual(["art/", "art/mine.zip", "music.zip", "old/", "other.zip", "root.lua"]);
});

test("a zip that holds no mod is not replaced", async () => {
  const art = zipSync({ "a.png": new Uint8Array() });
  const folder = temporaryFolder({ "root.lua": ROOT_LUA, "art.zip": art });
  await expect(packMod(folder, join(folder, "art.zip"))).rejects.toThrow("is another kind of file");
  expect(new Uint8Array(readFileSync(join(folder, "art.zip")))).toEqual(art);
});

test("the zip has the mod's folders and files, and no litter", async () => {
  const litter = [
    ".git/HEAD",
    ".vscode/settings.json",
    "art/Thumbs.db",
    "run.lstgrec",
    "mine.lstges",
    "stand-ins.lua",
  ];
  const { entries, fileCount } = await pack({
    "art/a.png": "",
    ...Object.fromEntries(litter.map((path) => [path, "x"])),
  });
  expect({ names: Object.keys(entries), fileCount }).toEqual({
    names: ["art/", "art/a.png", "root.lua"],
    fileCount: 2,
  });
});

test("packing again gives the same bytes, without the last zip inside", async () => {
  const { folder, zip } = await pack({});
  const first = readFileSync(zip);
  await packMod(folder, zip);
  expect(readFileSync(zip)).toEqual(first);
  expect(readdirSync(folder)).toHaveLength(2);
});

test("a mod's own copy of a library is kept, and one in a comment is not added", async () => {
  const { entries, libraries } = await pack({
    "a.lua": `require "lstg.kit" -- require "lstg.logic"`,
    "lstg/kit.lua": "",
  });
  expect({ libraries, size: entries["lstg/kit.lua"].length }).toEqual({ libraries: [], size: 0 });
});

test("what cannot be packed is refused by name, and the last zip stays", async () => {
  const { folder, zip } = await pack({ "art/a.png": "" });
  const first = readFileSync(zip);
  await expect(packMod(folder, join(folder, "mine.7z"))).rejects.toThrow("ends in .zip: mine.7z");
  symlinkSync(folder, join(folder, "art/again"), "junction");
  await expect(packMod(folder, zip)).rejects.toThrow("art/again is a link to a folder that it is in.");
  expect(readFileSync(zip)).toEqual(first);
  expect(() => modFolderOf("examples/luna")).toThrow("luna is not in a THlib mod");
});
