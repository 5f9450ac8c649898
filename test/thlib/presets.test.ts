import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { parsePreset } from "../../runtime/project/thlib/presets";
import { PresetCapture } from "../../runtime/session/thlib/presetCapture";
import { lstgInProcess } from "../cli/inProcess";
import { bootGame, ENGINE_NAMES } from "../runtime/engine/harness";
import { holding, openSession, PROJECT } from "../runtime/session/harness";
import { temporaryFolder } from "../support/temporaryFolder";
import { GAME, GAME_FOLDER, presses } from "./testGame";

const ODD_VALUES = String.raw`{ 1, "two", [4] = 4, [0.5] = -0.25, [true] = false, ["end"] = 1 / 0, ["a b"] = 0.1 + 0.2,
  text = "符卡 \"]]\\\n\r\0001 $(x)", bytes = "\255\200", ["\254"] = { {}, { -1 / 0 } } }`;

describe.each(ENGINE_NAMES)("on the %s engine", (engine) => {
  function capture(source: string) {
    const main = `${source} function GameInit() end function FrameFunc() end function RenderFunc() end function EventFunc() end`;
    const { game, step } = bootGame(engine, { "main.lua": main });
    const presets = new PresetCapture();
    step();
    presets.observe(game);
    return presets.finish();
  }

  test("a preset is the same data to LuaJIT as the game had, and to us", () => {
    const text = capture(`lstg.var = ${ODD_VALUES}`);
    const compare = `local function same(a, b)
        if type(a) ~= "table" or type(b) ~= "table" then return a == b end
        for k, v in pairs(a) do if not same(v, b[k]) then return false end end
        for k in pairs(b) do if a[k] == nil then return false end end
        return true
      end
      print(same((function() ${text} end)().var, ${ODD_VALUES}))`;
    expect(spawnSync("luajit", ["-"], { input: compare, encoding: "utf8" }).stdout).toBe("true\n");

    const literal = `return { format = "luastg-preset", version = 1, var = ${ODD_VALUES.replace("0.1 + 0.2", "0.30000000000000004")}, scoredata = {} }`;
    expect(parsePreset({ file: "a", text })).toEqual(parsePreset({ file: "b", text: literal }));
  });

  test("what is not data is left out, and named", () => {
    const text = capture(
      `lstg.var = { kept = 1, call = print, ["x\\ny"] = lstg.Color(0) } lstg.var.loop = lstg.var`,
    );
    expect(text.match(/(?<=Left out: ).*/g)).toEqual([
      "lstg.var.call (function)",
      String.raw`lstg.var["x\010y"] (userdata)`,
      "lstg.var.loop (holds itself)",
    ]);
    expect(parsePreset({ file: "a", text }).get("var")).toEqual(new Map([["kept", 1]]));
  });

  test("scoredata is read through a proxy whose contents only its __index sees", () => {
    const text = capture(`lstg.var = {}
      local hidden = setmetatable({}, { __mode = "k" })
      local meta = { __index = function(t, k) return hidden[t][k] end, __newindex = error }
      local function proxy(contents) local t = setmetatable({}, meta) hidden[t] = contents return t end
      scoredata = proxy({ best = proxy({ 5, 6 }) })`);
    expect(text).toContain("best = { 5, 6 }");
  });

  test("tables that are shared without end are refused", () => {
    const source = `local t = {} for i = 1, 40 do t = { t, t } end lstg.var = t`;
    expect(() => capture(source)).toThrow("too many for a preset");
  });
});

test.each([
  [
    `return { format = "luastg-preset", version = 1,\nvar = { os.exit() } }`,
    "p.lua:2: a preset holds only tables",
  ],
  [`return { format = "luastg-preset", version = 2 }`, "p.lua:1: it is of version 2"],
  [`return { format = "luastg-preset", version = 1, var = 3 }`, "p.lua:1: 'var' must be a table"],
  [`return {\nformat = `, "p.lua:2: "],
  [`print(1)`, "p.lua is not a LuaSTG preset"],
])("a damaged preset is refused: %s", (text, message) => {
  expect(() => parsePreset({ file: "p.lua", text })).toThrow(message);
});

test("a stage that needs the menus starts with a preset of a run through them, which leaves the saves alone", async () => {
  const [game, saves] = [temporaryFolder(GAME), temporaryFolder({})];
  const run = (...args: string[]) =>
    lstgInProcess(["run", join(game, "mod/garden"), "--frames", "60", ...args]);
  expect(await run("--stage", "Stage 2@Hard")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("--save-preset NAME"),
  });

  // Start Game, Easy, Marisa, Acorn.
  const keys = `${presses("Z Z Down Z Down Z")},Z@20-60`;
  expect((await run("--keys", keys, "--save-preset", "橡子")).stdout).toContain("stage\tStage 1@Easy");
  // The stage's own progress is not in it.
  expect(readFileSync(join(game, "mod/garden/.luastg/presets/橡子.lua"), "utf8")).not.toContain("lifeleft");
  expect(await run("--stage", "Stage 2@Hard", "--preset", "橡子", "--saves", saves)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("stage\tStage 2@Hard\tmarisa_player\t100\ncharm\tAcorn\t1\n"),
  });
  expect(() => readFileSync(join(saves, "files/userdata/score/garden.json"))).toThrow("ENOENT");
  expect(await run("--stage", "Stage 2@Hard", "--preset", "other")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("There is no preset 'other'. There are: 橡子."),
  });
});

test("the panel makes a preset from the middle of a stage, and starts a stage with it", async () => {
  const settings = { ...PROJECT, mod: "garden" };
  const { session } = await openSession(GAME_FOLDER, { settings });
  for (let press = 0; press < 4; press++) {
    await session.step(holding(), 2);
    await session.step(holding(0x5a));
  }
  await session.step(holding(), 50);
  const preset = { file: "p.lua", text: await session.capturePreset() };
  expect(preset.text).not.toContain("lifeleft");

  const practice = { kind: "stage", query: "Stage 2", invincible: false, preset } as const;
  const second = await openSession(GAME_FOLDER, { settings: { ...settings, practice } });
  await second.session.step(holding(), 5);
  expect(second.seen.output).toContain("charm\tClover\t1");
  expect(() => second.session.capturePreset()).toThrow("skipped the game's menus");
});
