import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import manifest from "../../package.json";
import { diagnose } from "../../server/diagnostics/diagnose";
import { RULES } from "../../server/diagnostics/rules";
import { ALWAYS, expectDiagnostics, fixed } from "./checks";
import { GAME, open, uriOf } from "./fixture";

const diagnosticsOf = (fixture, settings = {}) => diagnose(open(fixture, { ...ALWAYS, ...settings }).script);

describe("syntax", () => {
  test("has LuaJIT's message, and leaves the rest of the file checked", () => {
    expect(diagnosticsOf("x = = 1\nprint(nothing)").map(({ message }) => message)).toEqual([
      "unexpected symbol near '='",
      "'nothing' is not defined.",
    ]);
  });

  test("that the flavour lacks", () => {
    const jump = `
      goto done
    --^^^^^^^^^ unsupported-syntax
      ::done::
    --^^^^^^^^ unsupported-syntax`;
    expectDiagnostics(jump);
    expect(diagnosticsOf(jump, { flavour: "explus" })).toEqual([]);
    expectDiagnostics(`
      x = 7 // 2
      --    ^^ unsupported-syntax
      x += 1
    --  ^^ unsupported-syntax`);
    expect(fixed("if 1 != 2 then end")).toBe("if 1 ~= 2 then end");
  });
});

describe("calls", () => {
  test("to functions that do not exist", () => {
    expectDiagnostics(`
      lstg.Rendr() lstg.FileManager.Nothing() ran:Integer() task.Wiat() task.Anything() lstg.Window.getMain()
      --   ^^^^^ unknown-function
      --                            ^^^^^^^ unknown-function
      --                                          ^^^^^^^ unknown-function
      --                                                         ^^^^ unknown-function
      function lstg.Own() end
      lstg.Own()
      if lstg.Future then lstg.Future() end`);
  });

  test("with wrong arguments", () => {
    expectDiagnostics(`
      local draw = lstg.Render
      draw("glow", 1) Render("glow", {}, 1) ran.Int(1, 2) RenderClear("red")
    --^^^^ wrong-arguments
      --                             ^^ wrong-arguments
      --                                        ^^^ wrong-arguments
      --                                                              ^^^^^ wrong-arguments
      Render("glow", unpack({})) Render("glow", ...) Dist(player, 1, 2) Render("glow", "1", 2, nil)`);
  });

  test("by a wrapper's own parameters, when it replaces the engine's", () => {
    expectDiagnostics(`${GAME}function Render(x) end Render(1)`);
  });

  test("to Color", () => {
    expectDiagnostics(`
      Color(255, 1, 2, 3, 4) Color(0x123456) Color(0xFF1234567) Color(0) Color(0xFF123456) Color(1, ...)
    --^^^^^^^^^^^^^^^^^^^^^^ malformed-colour
      --                           ^^^^^^^^ malformed-colour
      --                                           ^^^^^^^^^^^ malformed-colour`);
    expect(fixed("Color(0x123456)")).toBe("Color(0xFF123456)");
    expect(fixed("Color(1, 2, 3)")).toBe("Color(255, 1, 2, 3)");
  });
});

describe("undefined-global", () => {
  test("suggests keywords, variables and globals", () => {
    expect(fixed("x = falser")).toBe("x = false");
    expect(fixed("local speed = 1 x = sped")).toBe("local speed = 1 x = speed");
    expect(fixed("x = MODE_NORMAL")).toBe("x = MOVE_NORMAL");
  });

  test("spares what is tested, supplied or defined elsewhere", () => {
    expectDiagnostics(
      `${GAME}
      if jstg then jstg.go() end
      print(start_game, optional or 1, fromOther, viaG, listed)
      -- file: scripts/other.lua
      function setUp() fromOther = 1 _G["viaG"] = 2 end`,
      { diagnostics: { globals: ["listed"] } },
    );
  });

  test("spares names that data may give to globals", () => {
    expectDiagnostics(`${GAME}
      for name in pairs(cjson.decode(LoadTextFile("styles.json"))) do _G[name] = 1 end
      print(arrow, spear)
      --           ^^^^^ undefined-global
      -- file: styles.json
      { "arrow": 1 }`);
  });

  test("in a mod without its framework, finds only slips", () => {
    expectDiagnostics(`
      -- file: root.lua
      Include("THlib.lua")
      a = Class(_object)
      function a:init() self.bound = falser self.img = "leaf" _connect(self, _boss) task.New(self, print) end
      --                             ^^^^^^ undefined-global`);
  });
});

describe("resources", () => {
  test("are known through joins, groups, loops and wrappers", () => {
    expectDiagnostics(`${GAME}
      local PREFIX = "fx:"
      LoadImageFromFile(PREFIX .. "glow", "a.png")
      LoadImageGroup("ball", "fx:glow", 0, 0, 8, 8, 4, 2)
      for _, name in ipairs({ "shot", "bomb" }) do LoadSound(name, "a.png") end
      for i = 1, 2 do LoadImage(("card%02d"):format(i), "fx:glow", 0, 0, 1, 1) end
      function loadPortrait(self) LoadImage("face_" .. self.name, "fx:glow", 0, 0, 1, 1) end
      loadPortrait(object)
      a = Class(object)
      function a:init(picture) self.img = picture end
      New(a, "fx:glow") New(a, "ball8") New(a, "card02") New(a, "face_reimu") PlaySound("bomb")
      New(a, "ball9") PlaySound("ball1")
      --      ^^^^^ unknown-resource
      --                         ^^^^^ unknown-resource
      if CheckRes(2, "extra") then Render("extra", 0, 0) end
      -- file: a.png
      `);
  });

  test("are named as Lua would name them", () => {
    expectDiagnostics(`${GAME}
      for _, name in ipairs({ "shot", volume = "loud" }) do LoadSound(name, "a.wav") end
      LoadSound(unpack({ volume = "soft", "bomb", "a.wav" }))
      LoadSound(("step%03d"):format(-1), "a.wav")
      PlaySound("shot") PlaySound("bomb") PlaySound("step-01") PlaySound("loud") PlaySound("soft")
      --                                                                  ^^^^ unknown-resource
      --                                                                                    ^^^^ unknown-resource
      -- file: a.wav
      `);
  });

  test("of a sketch include the core's", () => {
    expect(fixed(`Render("rice_rde", 0, 0)`)).toContain("rice_red");
  });

  test("include what a running game has loaded", () => {
    const { workspace, scriptAt } = open(`${GAME}Render("boss", 0, 0)`);
    expect(diagnose(scriptAt("scripts/main.lua"))).toHaveLength(1);
    workspace.setRunningResources({ root: uriOf(""), names: [{ kind: "sprite", name: "boss" }] });
    expect(diagnose(scriptAt("scripts/main.lua"))).toEqual([]);
  });
});

describe("files", () => {
  const FILES = "\n-- file: scripts/art/Boss.png\n-- file: scripts/lib/util.lua\n";

  test("are looked for on the search paths", () => {
    expectDiagnostics(`${GAME}
      require("lib.util") require("ffi") pcall(require, "extra") Include("~lib/util.lua") Include("root.lua")
      LoadTexture("a", "art\\\\Boss.png") FileManager.FileExist("save.dat")
      LoadImageFromFile("b", "art/none.png") require("lib.none")
      --                      ^^^^^^^^^^^^ missing-file
      --                                              ^^^^^^^^ missing-file
      DoFile("Lib/util.lua")
      --      ^^^^^^^^^^^^ wrong-case${FILES}`);
  });

  test("have fixes", () => {
    expect(fixed(`${GAME}$0LoadTexture("a", "art\\\\boss.PNG")${FILES}`)).toContain(`"art\\\\Boss.png"`);
    expect(fixed(`${GAME}$0LoadTexture("a", "Boss.png")${FILES}`)).toContain(`"art/Boss.png"`);
    expect(fixed(`${GAME}$0require("lib.Util")${FILES}`)).toContain(`"lib.util"`);
  });
});

describe("turning diagnostics down", () => {
  test("by comment", () => {
    expectDiagnostics(`
      -- luastg-ignore-file: no-self
      print(self, one) -- luastg-ignore: undefined-global
      -- luastg-ignore
      print(two)
      ---@diagnostic disable-next-line: undefined-global
      print(three)
      print(four) -- luastg-ignore: missing-file
      --    ^^^^ undefined-global
      if false then print(five) end`);
    expect(fixed("  print(nothing)")).toBe("  -- luastg-ignore: undefined-global\n  print(nothing)");
  });

  test("by comment, until each code is enabled again", () => {
    expectDiagnostics(`
      ---@diagnostic disable: undefined-global, no-self
      print(self, one)
      ---@diagnostic enable: undefined-global
      print(self, two)
      --          ^^^ undefined-global`);
  });

  test("by a comment without codes", () => {
    expectDiagnostics(`
      ---@diagnostic disable
      print(self, one)
      ---@diagnostic enable
      print(two)
      --    ^^^ undefined-global`);
  });

  test("by setting", () => {
    const severityWith = (level) =>
      diagnosticsOf("print(nothing)", { diagnostics: { severity: { "undefined-global": level } } }).map(
        ({ severity }) => severity,
      );
    expect(["error", "hint", "off", "nonsense"].map(severityWith)).toEqual([[1], [4], [], [2]]);
  });
});

test("an undefined name without a fix is reported once in a function, and a missing function once in a file", () =>
  expectDiagnostics(`
    function a() print(lost, lost) Vanish() end
    --                 ^^^^ undefined-global
    --                             ^^^^^^ undefined-global
    function b() print(lost) Vanish() end
    --                 ^^^^ undefined-global`));

test.each([
  [
    "methods that a script adds to a type of the engine",
    `local V = require("lstg.Vector3") V.size = V.length
     function V:half() return self:length() / 2 end print(V.create(1, 2, 3):size())`,
  ],
  ["a function of Steam that the catalog lacks", `require("steam").SteamUserStats.FindLeaderboard("a")`],
  ["a load in xpcall", `xpcall(LoadSound, debug.traceback, "beep", "a.wav") PlaySound("beep", 1)`],
  [
    "a stub in place of the engine's module",
    `local lstg = require("lstg") lstg.CreateRenderTarget("rt") GetTextureSize("rt")\n-- file: lstg.lua\nreturn {}`,
  ],
])("no false alarm for %s", (_, code) => expectDiagnostics(GAME + code));

test("a wrapper that only passes its arguments on gets the checks of the engine's function", () =>
  expectDiagnostics(`
    local Tint = setmetatable({}, { __call = function(_, ...) return lstg.Color(...) end })
    local function opaque(...) return lstg.Color(255, ...) end
    print(Tint(1, 2, 3), Tint(1, 2, 3, 4), opaque(1, 2, 3))
    --    ^^^^^^^^^^^^^ malformed-colour`));

test("every code is in the settings and the manual", () => {
  const codes = RULES.map(({ code }) => code);
  expect(
    manifest.contributes.configuration.properties["luastg.diagnostics.severity"].propertyNames.enum,
  ).toEqual(codes);
  expect(readFileSync("docs/reference/diagnostics.md", "utf8").match(/(?<=^### )[a-z-]+$/gm)).toEqual(codes);
});
