import { describe, test } from "vitest";
import { expectDiagnostics } from "./checks";
import { GAME } from "./fixture";

const CONFIG = `-- file: config.json\n{ "graphics_system": {} }\n-- file: core.lua\n`;

describe("calls to the engine are still checked after", () => {
  test.each([
    ["a fallback", "lstg = lstg or {}"],
    ["a guarded fallback", "if not lstg.Color then function lstg.Color() end end"],
    ["a hook", "local old = lstg.Color function lstg.Color(...) print(1) return old(...) end"],
    [
      "a hook with parameters",
      "local old = lstg.LoadTexture function lstg.LoadTexture(a, b, c) old(a, b, c) end",
    ],
    ["a wrapper", "local function wrap(f) return f end lstg.Color = wrap(lstg.Color)"],
    ["stubs", "---@class lstg\nlocal M = {}\nlstg = M\nfunction M.Color(a) end"],
    [
      "older stubs",
      "---@param a number\nfunction lstg.Color(a) end\nfunction lstg.LoadTexture() return 0 end",
    ],
  ])("%s", (_, code) =>
    expectDiagnostics(`${CONFIG}
      lstg.Color(0xFF0000)
      --         ^^^^^^^^ malformed-colour
      lstg.LoadTexture("a", "b.png")
      --                     ^^^^^ missing-file
      lstg.Colour(1)
      --   ^^^^^^ unknown-function
      -- file: other.lua\n${code}`),
  );
});

test("a replacement that takes other arguments is not held to the engine's", () => {
  expectDiagnostics(`${CONFIG}
    local old = lstg.Color
    function lstg.Color(rgb) return old(0xFF000000 + rgb) end
    lstg.Color(0xFF0000)`);
});

describe("environments", () => {
  test("module makes a global table, and keeps its names in it", () => {
    expectDiagnostics(`
      require("aim") print(aim.turn(), require("aim").turn(), turn)
      --                                                      ^^^^ undefined-global
      -- file: aim.lua
      module("aim", package.seeall)
      function turn() return _NAME, turn, trun end
      --                                  ^^^^ undefined-global`);
  });

  test("setfenv reaches the rest of its function, or the function that it is given", () => {
    expectDiagnostics(`
      local env = setmetatable({ speed = 1 }, { __index = _G })
      local function a() setfenv(1, env) angle = speed print(angle, sped) end
      --                                                            ^^^^ undefined-global
      local function b() return speed end
      setfenv(b, env)
      local function c(unknown) setfenv(1, unknown) return anything end
      getfenv().made = 1
      print(made, speed)
      --          ^^^^^ undefined-global`);
  });
});

test("what a version removes from Lua's library is reported", () => {
  const code = `os.execute("a") io.popen("b")`;
  expectDiagnostics(code, { flavour: "sub@0.21.100" });
  expectDiagnostics(`${code}\n-- ^^^^^^^ other-flavour\n--                 ^^^^^ other-flavour`, {
    flavour: "sub",
  });
});

test("a function that lacks self is one mistake", () => {
  expectDiagnostics(`
    local t = {}
    function t.a() self.x = self.y task.New(self, function() print(self) end) end
    --             ^^^^ no-self
    function t.b() return self end
    --                    ^^^^ no-self`);
});

describe("where inference loses track", () => {
  test("a loop is reported unless something in it seems to wait", () => {
    expectDiagnostics(`${GAME}
      local function twice(f) f() f() end
      local kit = { rest = function() task.Wait(1) end }
      function a(o) while true do o:turn() twice(function() end) end end
      --            ^^^^^^^^^^^^^ endless-loop
      function b(o) while true do o:rest() end end
      function c(o) while true do twice(kit.rest) end end
      function d(step) while true do step() end end`);
  });

  test("a slip is still found", () => {
    expectDiagnostics(`${GAME}
      local ready = { "mlu+add", "x+y" }
      --               ^^^^^^^ invalid-value
      if raedy or jstg then end
      -- ^^^^^ undefined-global`);
  });

  test.each([
    ["code for another engine", `if lstg.ResourceReference and true then RenderEx(1) end`],
    [
      "a loader that is passed on",
      `local function later() end later(LoadImage, "white") Render("white", 0, 0)`,
    ],
    [
      "a class's slots",
      `---@param class lstg.GameObject\nfunction register(class) class[1] = class.init end`,
    ],
    ["another checker's comment", `---@diagnostic disable-next-line: redundant-parameter\nmath.atan(1, 2)`],
    [
      "a card that inherits from a class",
      `boss = Class(object) function card() local c = {} c = setmetatable(c, { __index = boss }) return c end
       local sc = card() function sc:init() task.New(self, print) end`,
    ],
  ])("nothing is said of %s", (_, code) => expectDiagnostics(GAME + code));
});
