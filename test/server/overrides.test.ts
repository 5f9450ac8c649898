import { describe, test } from "vitest";
import { expectDiagnostics } from "./checks";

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
