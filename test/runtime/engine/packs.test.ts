import { readFileSync } from "node:fs";
import fc from "fast-check";
import { strToU8, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import type { Files } from "../../support/files";
import { withOneByteChanged } from "./arbitraries";
import { bootGame, ENGINE_NAMES, failureOf, picture } from "./harness";

/** Made by Info-ZIP and 7-Zip. Each holds an a.lua that returns "secret". */
const fixture = (name: string) => readFileSync(new URL(`packs/${name}.zip`, import.meta.url));

const pack = (files: Files, level: 0 | 9 = 9) =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([path, data]) => [path, typeof data === "string" ? strToU8(data) : data]),
    ),
    { level, mtime: "2020-01-01" },
  );

describe.each(ENGINE_NAMES)("%s engine", (engine) => {
  const run = (main: string, files: Files) => bootGame(engine, { ...files, "main.lua": main });

  test.each([
    ["traditional", 'LoadPack("p.zip", "密码pw")'],
    ["aes128", 'LoadPack("p.zip", 0, "password")'],
    ["aes256", 'LoadPackSub("p.zip")'],
    ["zip64", 'LoadPack("p.zip")'],
  ])("reads a %s zip", (name, load) => {
    const { printed } = run(`lstg.${load} print(lstg.DoFile("a.lua"))`, { "p.zip": fixture(name) });
    expect(printed).toEqual(["secret"]);
  });

  test.each([
    ["traditional", "nil", "it needs a password"],
    ["traditional", '"wrong"', "the password is wrong, or the pack is damaged"],
    ["aes256", '"wrong"', "the password is wrong, or the pack is damaged"],
    ["bzip2", "nil", "it is packed by method 12; only Store and Deflate can be read"],
  ])("says why a %s zip with password %s cannot be read", (name, password, cause) => {
    const main = `lstg.LoadPack("p.zip", ${password}) lstg.DoFile("a.lua")`;
    expect(failureOf(() => run(main, { "p.zip": fixture(name) })).message).toBe(
      `main.lua:1: can't load file 'a.lua' (it is in 'p.zip', but ${cause})`,
    );
  });

  test("the oldest pack wins, then the newest search path, and the disk comes last", () => {
    const { printed } = run(
      `lstg.LoadPack("b.zip") lstg.FileManager.AddSearchPath("sub/")
      local function show(...) print((lstg.LoadTextFile(...))) end
      show("x") show("y") show("res://b.zip/x") show("x", "b.zip") show("sub\\\\x")
      lstg.UnloadPack("a.zip") show("x")
      lstg.FileManager.UnloadAllArchive() show("x")`,
      {
        "config.json": '{"file_system": {"resources": [{"name": "a", "type": "archive", "path": "a.zip"}]}}',
        "a.zip": pack({ x: "a" }, 0),
        "b.zip": pack({ x: "b", y: "b only", "sub/x": "b/sub" }),
        "sub/x": "loose",
      },
    );
    expect(printed).toEqual(["a", "b only", "b/sub", "b", "b/sub", "b/sub", "loose"]);
  });

  test("a pack is found by its path, and EnumFilesEx looks inside it", () => {
    const { printed } = run(
      `local files = lstg.FileManager print(files.ArchiveExist("p.zip"), files.GetArchive("p.zip"))
      lstg.LoadPack("p.zip") print(files.ArchiveExist("p.zip"), files.GetArchive("p.zip"):GetPriority())
      for _, entry in ipairs(files.EnumFilesEx("dir/")) do print(entry[1]) end`,
      { "p.zip": pack({ "dir/a.lua": "" }), "dir/c.lua": "" },
    );
    expect(printed).toEqual(["false\tnil", "true\t0", "dir/a.lua", "dir/c.lua"]);
  });

  test("packs are listed and searched, minding letter case", () => {
    const { printed } = run(
      `local files, pack = lstg.FileManager, lstg.LoadPack("p.zip")
      local function show(list) for _, item in ipairs(list) do print(unpack(item)) end end
      show(pack:ListFiles("dir")) show(files.EnumFiles("dir", nil, true)) show(lstg.FindFiles("dir", "lua", "p.zip"))
      print(pack, files.FileExist("dir/a.lua"), files.FileExist("dir/a.lua", true), pack:FileExist("DIR/a.lua"))
      print(files.DirectoryExist("dir/deep", true), require("dir.a"))`,
      { "p.zip": pack({ "dir/a.lua": "return 5", "dir/deep/": "", "dir/deep/b": "" }), "dir/c.lua": "" },
    );
    expect(printed.map((line) => line.replaceAll("\t", " "))).toEqual([
      ...["dir/a.lua false", "dir/deep/ true", "dir/deep/b false"],
      ...["dir/a.lua false p.zip", "dir/deep/ true p.zip", "dir/c.lua false"],
      "dir/a.lua p.zip",
      'lstg.Archive("p.zip") false true false',
      "true 5",
    ]);
  });

  test("a packed picture goes to the host with its bytes", () => {
    const { step } = run('lstg.LoadPack("p.zip") lstg.LoadTexture("t", "t.png")', {
      "p.zip": pack({ "t.png": picture(3, 2) }),
    });
    const source = { path: "p.zip/t.png", bytes: new Uint8Array(picture(3, 2)) };
    expect(step().assets).toMatchObject([{ source, width: 3, height: 2 }]);
  });

  test("warns when a pack hides the folder that it was made from", () => {
    const { logged } = run('lstg.LoadPack("mod/X.zip")', { "mod/X.zip": pack({}), "mod/X/root.lua": "" });
    expect(logged).toEqual([expect.stringContaining("warning: mod/X.zip hides mod/X/")]);
  });

  test("a truncated pack is nil, and is named in the log", () => {
    const { printed, logged } = run('print(lstg.LoadPack("p.zip"))', {
      "p.zip": pack({ a: "a" }).slice(0, -8),
    });
    expect([...printed, ...logged]).toEqual([
      "nil",
      "error: can't load the pack 'p.zip': it is not a zip file, or it is cut short.",
    ]);
  });

  test("damage to any byte gives the true contents or none", () => {
    const text = "text ".repeat(20);
    const property = fc.property(withOneByteChanged(pack({ a: text })), (bytes) => {
      const main = 'lstg.LoadPack("p.zip") print((lstg.LoadTextFile("a")))';
      expect([text, "nil"]).toContain(run(main, { "p.zip": bytes }).printed[0]);
    });
    fc.assert(property, { seed: 1, numRuns: 30 });
  });
});
