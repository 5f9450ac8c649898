// Files, modules and settings in each version of Sub. The results are those of the engines' source.

import { strToU8, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import type { Flavour } from "../../../../runtime/catalog/types";
import type { Files } from "../../../support/files";
import { bootGame, ENGINE_NAMES, failureOf } from "../harness";

const pack = (files: Record<string, string>) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)])));

const FILES = {
  "base.zip": pack({ "p.txt": "base", "a/loose.txt": "packed" }),
  "patch.zip": pack({ "p.txt": "patch" }),
  "loose.txt": "loose",
  "r.txt": "root",
  "b/r.txt": "b",
  "a/x.txt": "a",
  "b/x.txt": "b",
  "src/helper.lua": "return 1",
  "folder/init.lua": "return 2",
};
const PRELUDE = "F, read = lstg.FileManager, lstg.LoadTextFile";

describe.each(ENGINE_NAMES)("%s engine", (engine) => {
  const boot = (flavour: Flavour, code: string, files: Files = {}, args: string[] = []) =>
    bootGame(engine, { ...FILES, ...files, "main.lua": code }, { flavour, args, evalSource: PRELUDE });

  describe.each<[string, string, Partial<Record<Flavour, string>>]>([
    [
      "which of two packs wins",
      'lstg.LoadPack("base.zip") lstg.LoadPack("patch.zip") print(read("p.txt"), F.EnumArchives()[1][1])',
      {
        "sub@0.21.103": "patch patch.zip",
        evo: "patch patch.zip",
        "sub@0.21.104": "base base.zip",
        flux: "base base.zip",
      },
    ],
    [
      "a pack that is loaded again",
      'for _, name in ipairs({ "base", "patch", "base" }) do lstg.LoadPack(name .. ".zip") end print(read("p.txt"))',
      { "sub@0.21.103": "base", sub: "base" },
    ],
    [
      "the order of search paths",
      'F.AddSearchPath("a/") F.AddSearchPath("b/") print(read("r.txt"), read("x.txt"))',
      { "sub@0.21.100": "root a", evo: "root a", "sub@0.21.101": "b b", sub: "b b" },
    ],
    [
      "a search path that is added again",
      'F.AddSearchPath("a/") F.AddSearchPath("b/") F.AddSearchPath("a/") print(read("x.txt"))',
      { "sub@0.21.100": "b", "sub@0.21.101": "b", sub: "b" },
    ],
    [
      "a search path without its slash",
      'F.AddSearchPath("a") print(F.FileExistEx("x.txt"))',
      { "sub@0.21.100": "false", "sub@0.21.101": "true" },
    ],
    [
      "a loose file, and a packed one on a later search path",
      'lstg.LoadPack("base.zip") F.AddSearchPath("a/") F.AddSearchPath("./") print(read("loose.txt"))',
      { "sub@0.21.100": "loose", "sub@0.21.103": "loose", "sub@0.21.104": "packed" },
    ],
    [
      "what LoadPack and UnloadPack give",
      'print(type(lstg.LoadPack("base.zip")), lstg.LoadPack("none.zip"), lstg.UnloadPack("base.zip"))',
      { "sub@0.21.103": "boolean false", "sub@0.21.104": "userdata nil true" },
    ],
    [
      "an archive that was unloaded",
      'local a = F.LoadArchive("base.zip") F.UnloadArchive("base.zip") print(a:IsValid(), a:GetName(), #a:ListFiles(""))',
      { "sub@0.21.103": "false nil 0", "sub@0.21.104": "true base.zip 2" },
    ],
    [
      "a path in another letter case",
      'print((read("R.txt")))',
      { "sub@0.18.7": "root", "sub@0.18.8": "nil", evo: "root" },
    ],
    [
      "where require looks",
      'print((pcall(require, "helper")), (pcall(require, "folder")))',
      {
        "sub@0.20.4": "true false",
        "sub@0.21.102": "true true",
        evo: "true true",
        "sub@0.21.103": "false true",
      },
    ],
    [
      "package.path",
      "print(package.path)",
      {
        "sub@0.20.4": String.raw`?.lua;src/?.lua;.\?.lua;.\src\?.lua;`,
        "sub@0.21.104": String.raw`?.lua;?/init.lua;.\?.lua;.\?\init.lua;`,
        "sub@0.21.105": "?.lua;?/init.lua;",
      },
    ],
    [
      "lfs.dir",
      'for name in lfs.dir("a") do print(name) end',
      { "sub@0.19.6": "a/x.txt", "sub@0.19.7": "x.txt" },
    ],
  ])("%s", (_, code, results) => {
    test.each(Object.entries(results))("in %s", (flavour, expected) => {
      expect(boot(flavour as Flavour, code).printed).toEqual([expected?.replaceAll(" ", "\t")]);
    });
  });

  test.each<[Flavour, string[], string[]]>([
    ["sub@0.21.115", ["launch.lua"], []],
    ["sub@0.21.116", ["launch.lua"], ["launch.lua"]],
    ["sub", ["launch", "launch.lua"], ["launch"]],
    ["flux", ["launch", "launch.lua"], ["launch.lua"]],
    ["flux", ["launch"], ["launch"]],
  ])("in %s, of %j the launch script is %j", (flavour, names, expected) => {
    const files = Object.fromEntries(names.map((name) => [name, `print("${name}")`]));
    expect(boot(flavour, "", files).printed).toEqual(expected);
  });

  const REPORT = 'lstg.CreateRenderTarget("all") print(lstg.GetFPS(), lstg.GetTextureSize("all"))';
  const size = { width: 800, height: 600 };
  const canvas = { canvas_width: 800, canvas_height: 600, target_frame_rate: 30 };
  const nested = { initialize: { graphics_system: size, application: { frame_rate: 30 } } };
  const current = { graphics_system: size, timing: { frame_rate: 30 } };

  test.each<[Flavour, object, string | undefined, string]>([
    ["sub@0.20.1", size, undefined, "60\t800\t600"],
    ["sub@0.20.2", size, undefined, "60\t640\t480"],
    ["sub@0.20.2", canvas, undefined, "60\t800\t600"],
    ["evo", canvas, undefined, "60\t800\t600"],
    ["sub@0.21.16", canvas, "lstg.SetFPS(50)", "50\t640\t480"],
    ["sub@0.21.16", current, undefined, "60\t640\t480"],
    ["sub@0.21.17", nested, "lstg.SetFPS(50)", "30\t800\t600"],
    ["sub@0.21.19", nested, "lstg.SetFPS(50)", "60\t640\t480"],
    ["sub@0.21.19", current, undefined, "30\t800\t600"],
  ])("%s reads %j, with the launch script %j", (flavour, config, launch, expected) => {
    const files = { "config.json": JSON.stringify(config), ...(launch && { launch }) };
    expect(boot(flavour, REPORT, files).printed).toEqual([expected]);
  });

  test("0.21.17 takes its search paths from initialize", () => {
    const config = { initialize: { file_systems: [{ type: "normal", path: "a/" }] } };
    const run = boot("sub@0.21.17", 'print(read("x.txt"))', { "config.json": JSON.stringify(config) });
    expect(run.printed).toEqual(["a"]);
  });

  test("an older version goes on after a faulty config.json, and says where the fault is", () => {
    const { printed, logged } = boot("sub@0.20.14", REPORT, { "config.json": '{\n"canvas_width": "wide" }' });
    expect(printed).toEqual(["60\t640\t480"]);
    expect(logged).toEqual([expect.stringContaining("config.json:2: canvas_width must be")]);
  });

  test("options on the command line override config.json from 0.21.119", () => {
    const files = { "config.json": JSON.stringify(current) };
    const args = [
      "--graphics_system.width=1280",
      "--timing.frame_rate=120",
      "--window.title=a=b",
      "--other=1",
    ];
    const run = boot("sub@0.21.119", REPORT, files, args);
    expect([...run.printed, run.game.title]).toEqual(["120\t1280\t600", "a=b"]);
    expect(boot("sub@0.21.118", REPORT, files, args).printed).toEqual(["30\t800\t600"]);
    expect(failureOf(() => boot("sub", "", {}, ["--timing.frame_rate=fast"])).message).toBe(
      "invalid command line argument '--timing.frame_rate=fast'",
    );
  });
});
