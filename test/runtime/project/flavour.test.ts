import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { isIn, parseFlavour } from "../../../runtime/catalog/flavours/flavour";
import { detectFlavour } from "../../../runtime/project/flavour";
import { lstg } from "../../support/lstg";
import { temporaryFolder } from "../../support/temporaryFolder";
import { memoryFiles } from "../engine/harness";

const CONFIG = '{ "file_system": {} }';
const FLAT_CONFIG = '{ "log_file_enable": true }';
const LOOP = "function FrameFunc() end function RenderFunc() end ";

/** The strings that a build has, with the zero that ends each. */
const executable = (...texts) => ["MZ", "UpdateXY", ...texts, ""].join("\0");
const log = (engine) => `[2023-09-02 15:29:24] [I] ${engine}\r\n[2023-09-02 15:29:24] [I] started\r\n`;
const detect = (files) => detectFlavour(memoryFiles({ "core.lua": "", ...files }));

describe("a flavour", () => {
  it.each([
    ["sub", "sub"],
    ["sub@0.20", "sub@0.20.0"],
    ["sub@v0.21.9", "sub@0.21.9"],
    ["sub@0.14.1", undefined],
    ["sub@9.0.0", undefined],
    ["evo@0.3", undefined],
    ["constructor", undefined],
  ])("written %s is %s", (text, flavour) => expect(parseFlavour(text)).toBe(flavour));

  it.each([
    ["sub@0.21.9", ["sub<0.21.10"], true],
    ["sub@0.21.100", ["sub<0.21.24"], false],
    ["sub@0.20.6", ["sub>=0.20.6<0.20.7"], true],
    ["sub@0.20.7", ["sub>=0.20.6<0.20.7"], false],
    ["evo", ["sub<0.21.0"], true],
    ["evo", ["sub", "!evo"], false],
    ["flux", ["sub<0.21.0", "flux"], true],
    ["explus", ["sub"], false],
  ])("%s in %j is %s", (flavour, flavours, expected) => expect(isIn(flavour, { flavours })).toBe(expected));
});

describe("detection", () => {
  it.each([
    ["sub@0.20.1", { "Game.EXE": executable("LuaSTG Sub v0.20.1") }],
    ["sub@0.18.10", { "a.exe": executable("LuaSTG Sub v0.18.10-beta", "SetSuperPause") }],
    ["sub@0.15.0", { "a.exe": executable("LuaSTG Sub v0.13.0") }],
    ["sub", { "a.exe": executable("LuaSTG Sub v0.22.4") }],
    ["flux", { "a.exe": executable("LuaSTG Flux v0.1.0"), "config.json": CONFIG }],
    ["evo", { "a.exe": executable("LuaSTG Evo v0.3.2"), "engine.log": log("LuaSTG Sub v0.20.14") }],
    ["explus", { "a.exe": executable("SetSuperPause"), launch: "" }],
    ["plus", { "a.exe": executable(), launch: "" }],
    ["sub", { "fork.exe": executable("SetSuperPause", "SetScissorRect") }],
    ["sub", { "Config.exe": "MZ\0LuaSTG Sub v0.20.1\0" }],
    [
      "evo",
      {
        "old.exe": executable("LuaSTG Sub v0.20.14"),
        "new.exe": executable("LuaSTG Evo v0.3.2"),
        "core.lua": "lstg.VideoModeWindowed(640, 480)",
      },
    ],
  ])("takes %s from the executables in %j", (flavour, files) => expect(detect(files).flavour).toBe(flavour));

  it.each([
    ["sub@0.20.14", { "engine.log": log("LuaSTG Sub v0.20.14"), launch: "" }],
    ["evo", { "engine.log": log("LuaSTG Evo v0.3.0"), "config.json": FLAT_CONFIG }],
    [
      "sub@0.21.103",
      {
        "userdata/logs/engine-2025-01-01.log": log("LuaSTG Sub v0.21.21"),
        "userdata/logs/engine-2025-06-01.log": log("LuaSTG Sub v0.21.103"),
      },
    ],
    ["sub", { "engine.log": log("LuaSTG Sub v0.21.129"), "core.lua": "lstg.Execute('unused.exe')" }],
    ["sub@0.21.17", { "engine.log": log("LuaSTG Sub v0.20.14"), "config.json": CONFIG }],
    ["evo", { "engine.log": log("LuaSTG Sub v0.20.14"), "core.lua": "local p = require 'particle'" }],
  ])("takes %s from the log, unless it is stale, in %j", (flavour, files) =>
    expect(detect(files).flavour).toBe(flavour),
  );

  it.each([
    ["sub", { "config.json": CONFIG, launch: "" }],
    ["sub@0.21.16", { "config.json": FLAT_CONFIG, launch: "" }],
    ["sub", { "config.json": CONFIG, "core.lua": "lstg.VideoModeWindowed(640, 480)" }],
    ["sub@0.21.105", { "config.json": CONFIG, "core.lua": "SetWorldFlag(1)" }],
    ["sub", { "core.lua": "if lstg.SetWorldFlag then lstg.SetWorldFlag(1) end" }],
    ["sub", { "core.lua": "SetWorldFlag(1)", "lib/world.lua": "function SetWorldFlag() end" }],
    ["sub", { "core.lua": "-- SetWorldFlag(1)\nworld:SetWorldFlag(1)" }],
    ["sub", { launch: "", "core.lua": "InitAllClass() lstg.SetScissorRect(0, 1, 0, 1)" }],
    ["sub@0.21.105", { launch: "", "core.lua": "SetScissorRect() SetWorldFlag() SendData() ConnectTo()" }],
    ["evo", { launch: "lstg.VideoModeWindowed(640, 480)" }],
    ["x", { "config.json": "{}", "src/cocos/init.lua": "" }],
    ["explus", { launch: "", "core.lua": "SetWorldFlag(1)" }],
    ["plus", { launch: "", "core.lua": "InitAllClass() lstg.Input, lstg.eventDispatcher, object3d = {}" }],
    ["plus", { launch: "" }],
    ["sub", { launch: "", "core.lua": "local buffer = require('string.buffer')" }],
    ["plus", { launch: "", "core.lua": "local ok, buffer = pcall(require, 'string.buffer')" }],
  ])("takes %s from the configuration and names in %j", (flavour, files) =>
    expect(detect(files).flavour).toBe(flavour),
  );

  it("takes a game with extended classes and no core.lua for LuaSTG-x", () => {
    expect(detectFlavour(memoryFiles({ "main.lua": "Bullet = xclass(object)" })).flavour).toBe("x");
  });

  it("takes a game that calls Cocos2d-x for LuaSTG-x", () => {
    expect(detectFlavour(memoryFiles({ "src/main.lua": "cc.FileUtils:getInstance()" })).flavour).toBe("x");
  });

  it("says why it passed over a log", () => {
    const files = { "engine.log": log("LuaSTG Sub v0.20.14"), "core.lua": "lstg.VideoModeWindowed(1, 1)" };
    expect(detect(files).reasons).toEqual([
      "The scripts use lstg.VideoModeWindowed, which LuaSTG Sub 0.20.14 lacks.",
      "So engine.log, which LuaSTG Sub 0.20.14 wrote, is out of date.",
    ]);
  });
});

describe("the detected engine", () => {
  const run = (folder, ...args) => JSON.parse(lstg(["run", folder, "--json", ...args]).stdout);

  it("is reported, and stays with a recording when the project moves on", () => {
    const folder = temporaryFolder({ "core.lua": LOOP, "engine.log": log("LuaSTG Sub v0.20.14") });
    const recording = join(folder, "a.lstgrec");
    expect(run(folder, "--frames", "2").flavour).toBe("sub@0.20.14");
    expect(run(folder, "--frames", "2", "--flavour", "sub", "--record", recording).flavour).toBe(
      "sub@0.21.129",
    );
    expect(readFileSync(recording, "utf8")).toContain('"flavour":"sub@0.21.129"');
    expect(run(folder, "--replay", recording)).toMatchObject({ flavour: "sub@0.21.129", error: null });
  });

  it("is that of the game beside a mod, for the editor too", () => {
    const folder = temporaryFolder({
      "work/game/launch": "lstg.SetFPS(60)",
      "work/game/THlib.lua": "",
      "work/game/LuaSTG.exe": executable("LuaSTG Sub v0.20.1"),
      "work/mine/root.lua": "Include 'THlib.lua' lstg.VideoModeWindowed(640, 480)",
    });
    expect(lstg(["check", join(folder, "work/mine")]).stdout).toContain("and this is LuaSTG Sub 0.20.1");
  });
});
