import { describe, expect, test } from "vitest";
import type { RunSettings } from "../../../runtime/engine/gameTypes";
import { additionFor, namesGoneWithout } from "../../../runtime/project/standIns";
import type { Files } from "../../support/files";
import { bootGame, ENGINE_NAMES, failureOf } from "./harness";

const DLLS = { "bin/helper.dll": "MZ", "beside.dll": "MZ" };
const CPATH = `package.cpath = "bin/?.dll"`;
const FFI = `local ffi = require("ffi") ffi.cdef("int count(void);")`;
const COPY_LSTG = "for name, value in pairs(lstg) do _G[name] = value end";

describe.each(ENGINE_NAMES)("%s", (engine) => {
  const boot = (main: string, settings: Partial<RunSettings> = {}, files: Files = {}) =>
    bootGame(engine, { ...DLLS, "main.lua": main, ...files }, settings);
  const adviceOn = (main: string, files: Files = {}) => failureOf(() => boot(main, {}, files)).advice;

  describe.each([
    ["helper.dll", `${FFI} print(ffi.load("bin\\\\helper.dll").count())`],
    ["ffi.C.count", `${FFI} print(ffi.C.count())`],
    ["helper.dll", `${CPATH} print(require("helper").count())`],
    ["beside", `require("beside") print(beside.count())`],
    ["helper.dll", `print(assert(package.loadlib("bin/helper.dll", "luaopen_helper"))().count())`],
    ["helper.dll", `local open = package.loadlib("bin/helper.dll", "luaopen_helper")\nprint(open().count())`],
  ])("native %s in %s", (name, main) => {
    test("is named by the error", () => {
      expect(adviceOn(main)?.missingName).toBe(name);
    });

    test.each([{ without: [name] }, { missingAssets: "placeholder" as const }])(
      "is inert with %o",
      (settings) => {
        const { game, printed, logged } = boot(`do ${main} end do ${main} end`, settings);
        expect(printed).toEqual(["0", "0"]);
        expect(logged).toEqual([`warning: ${name} does nothing here.`]);
        expect(game.unsupported).toEqual([name]);
      },
    );
  });

  test.each([
    `pcall(ffi.load, "helper")`,
    `pcall(function() return ffi.load("helper") end)`,
    `xpcall(function() local library = ffi.load("helper") end, tostring)`,
    `pcall(function() return ffi.C.count end)`,
    `pcall(require, "wrapper")`,
    `pcall(require, "helper")`,
    `pcall(require, "beside")`,
  ])("placeholders leave a guarded load to its fallback: %s", (load) => {
    const files = { "wrapper.lua": `local library = require("ffi").load("helper") return {}` };
    const { game, printed } = boot(
      `${FFI} ${CPATH} print((${load}))`,
      { missingAssets: "placeholder" },
      files,
    );
    expect([printed, game.unsupported]).toEqual([["false"], []]);
  });

  test("an xpcall around the whole game is no guard", () => {
    const files = { "a.lua": `require("b") return 1`, "b.lua": `require("ffi").load("helper")` };
    const main = `print((xpcall(function() require("a") end, debug.traceback)))`;
    expect(boot(main, { missingAssets: "placeholder" }, files).printed).toEqual(["true"]);
  });

  test("a guarded load that the script cannot do without is named, and can be gone without", () => {
    const main = `${FFI}\nif not pcall(ffi.load, "Helper") then\nerror("install it") end print("went on")`;
    expect(adviceOn(main)?.missingName).toBe("Helper");
    expect(boot(main, { without: ["helper.dll"] }).printed).toEqual(["went on"]);
  });

  test.each([
    ["lstg.Sparkle", `lstg.Sparkle(1)`],
    ["lstg.Sparkle", `Glitter = lstg.Sparkle\nGlitter(1)`],
    ["lstg.Sparkle", `local Sparkle = lstg.Sparkle\nlocal function f() Sparkle() end f()`],
    ["lstg.Sparkle", `${COPY_LSTG}\nSparkle(1)`],
    [
      "lstg.Sparkle",
      `local ok, why = coroutine.resume(coroutine.create(function() lstg.Sparkle() end))\nassert(ok, why)`,
    ],
    ["lstg.FileManager.Sparkle", `lstg.FileManager.Sparkle()`],
    ["lstg.Trophies.Unlock", `lstg.Trophies.Unlock("first")`],
    ["lstg.Trophies", `require("lstg.Trophies").Unlock()`],
    ["lstg.Rand:Sparkle", `lstg.Rand():Sparkle(lstg.Color(0).r)`],
  ])("a fork's %s is named, and can be gone without: %s", (name, main) => {
    expect(adviceOn(main)?.missingName).toBe(name);
    const { game, logged } = boot(`do ${main} end do ${main} end`, { without: [name] });
    expect([game.unsupported, logged]).toEqual([[name], [`warning: ${name} does nothing here.`]]);
  });

  test.each([
    [`lstg.LoadTextrue()`, "LoadTexture"],
    [`${COPY_LSTG} loadTexture = 1 LoadTextrue()`, "LoadTexture"],
    [`${COPY_LSTG} function FireRing() end FireRnig()`, "FireRing"],
    [`lstg.Rand():float()`, "Float"],
  ])("a slip in %s gets the right name, and no offer", (main, intended) => {
    expect(adviceOn(main)).toEqual({ text: `Did you mean '${intended}'?` });
  });

  test.each([
    `Sparkle()`,
    `${COPY_LSTG} sparkle()`,
    `${COPY_LSTG} Later() function Later() end`,
    `${COPY_LSTG} Elsewhere()`,
    `lstg.Later() function lstg.Later() end`,
    `lstg.var = {} lstg.var.Sparkle()`,
    `lstg.world.Sparkle()`,
    `local boss = {} boss.Sparkle()`,
    `local boss = setmetatable({}, { __index = {} }) boss:Sparkle()`,
    `require("helpr")`,
    `pcall(require("ffi").load, "helper")${"\n".repeat(20)}error("other")`,
    `require("ffi").load("a\\nos.exit()")`,
  ])("an author's own mistake gets no offer: %s", (main) => {
    expect(adviceOn(main, { "unloaded.lua": "function Elsewhere() end" })).toBeUndefined();
  });

  test("a function of another version is told apart from one of a private fork", () => {
    const { advice } = failureOf(() => boot(`lstg.Sparkle()`, { flavour: "sub@0.19.2" }));
    expect(advice?.text).toMatch(/^LuaSTG Sub 0.19.2 has no lstg.Sparkle\..*private fork/);
    expect(adviceOn(`lstg.RegisterClass()`)?.text).toMatch(/an engine that has it: LuaSTG-x\.$/);
    const older = failureOf(() => boot(`require("lstg.Display")`, { flavour: "sub@0.19.2" }));
    expect(older.advice).toMatchObject({
      text: expect.stringContaining("LuaSTG Sub from 0.2"),
      isInOtherFlavour: true,
    });
  });

  test("a fork's blend mode can be gone without, and a slip in a blend mode cannot", () => {
    const flavour = "sub@0.20.1";
    const using = (blend: string) => `lstg.SetFontState("none", "${blend}")`;
    const attempt = (blend: string, settings: Partial<RunSettings>) =>
      failureOf(() => boot(using(blend), { flavour, ...settings }));
    expect(attempt("grad+alpha", {}).advice?.missingName).toBe("grad+alpha");
    for (const settings of [{ without: ["grad+alpha"] }, { missingAssets: "placeholder" as const }]) {
      const { game, logged } = boot(`for _ = 1, 2 do pcall(function() ${using("grad+alpha")} end) end`, {
        flavour,
        ...settings,
      });
      expect([game.unsupported, logged.length]).toEqual([["grad+alpha"], 1]);
    }
    expect(attempt("mul+ad", { missingAssets: "placeholder" }).advice).toEqual({
      text: "Did you mean 'mul+add'?",
    });
  });

  describe("stand-ins.lua", () => {
    test("runs first, the game's and then the mod's, after what they go without", () => {
      const files = {
        "stand-ins.lua": `\uFEFF---@without lstg.A\r\n-- ---@without lstg.C\r\nprint("game", type(lstg.A), lstg.C)`,
        "mod/mine/stand-ins.lua": `function lstg.B() return "own" end\n  --- @without lstg.B `,
      };
      const { printed, game } = boot(
        `lstg.A() print(lstg.B())`,
        { mod: "mine", evalSource: `print("eval")` },
        files,
      );
      expect(printed).toEqual(["game\tfunction\tnil", "eval", "own"]);
      expect(game.unsupported).toEqual(["lstg.A"]);
    });

    test.each([
      [`\nerror("mine")`, "stand-ins.lua:2: mine"],
      [`\nx = = 1`, "stand-ins.lua:2: unexpected symbol"],
      [
        `\n---@without lstg.Rnad:Sparkle`,
        "stand-ins.lua:2: cannot go without 'lstg.Rnad:Sparkle': the engine has no type",
      ],
      [`\n---@without lstg.Print.Loud`, "lstg.Print is not a table"],
    ])("is blamed for %s", (text, message) => {
      const failure = failureOf(() => boot("", {}, { "stand-ins.lua": text }));
      expect(failure.message).toContain(message);
      expect(failure.position).toEqual({ file: "stand-ins.lua", line: 2 });
    });

    test("is not taken from the saves", () => {
      const saves = [{ path: "stand-ins.lua", kind: "file" as const, contents: `print("saved")` }];
      expect(boot("", { saves }).printed).toEqual([]);
    });
  });
});

test.each(["", "return", "x = 1\r\n", "---@without lstg.A\n"])("a name is added to %j once", (text) => {
  const longer = text + additionFor("lstg.A", text);
  expect(namesGoneWithout(longer).map(({ name }) => name)).toEqual(["lstg.A"]);
  expect(additionFor("a\nos.exit()", longer)).toBe("");
});
