import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { CORE_SCRIPTS } from "../../runtime/scripts/core";
import { diagnose } from "../../server/diagnostics/diagnose";
import { documentColours } from "../../server/features/colours";
import { Completion } from "../../server/features/completion/completion";
import { definition } from "../../server/features/definition";
import { foldingRanges } from "../../server/features/folding";
import { hover } from "../../server/features/hover";
import { references } from "../../server/features/references";
import { semanticTokens } from "../../server/features/semanticTokens";
import { inlayHints, signatureHelp } from "../../server/features/signatureHelp";
import { documentSymbols } from "../../server/features/symbols";
import { ALWAYS, expectDiagnostics } from "./checks";
import { GAME, open, uriOf } from "./fixture";

const codesOf = (script) => diagnose(script).map(({ code }) => code);

test("an open script is an error for as long as it is saved as UTF-16, though the editor has decoded it", () => {
  const text = "task.Wait = nil";
  const wide = Buffer.from(`\ufeff${text}`, "utf16le");
  const { workspace, files, scriptAt } = open(GAME, {}, { "scripts/wide.lua": wide });
  workspace.setText(uriOf("scripts/wide.lua"), `${text} -- edited`);
  expect(diagnose(scriptAt("scripts/wide.lua"))).toMatchObject([
    { code: "syntax-error", message: expect.stringContaining("saved as UTF-16") },
  ]);
  files.set("scripts/wide.lua", text);
  expect(diagnose(scriptAt("scripts/wide.lua"))).toEqual([]);
});

describe("which Lua is served", () => {
  test("not another engine's", () => {
    expect(open("-- file: conf.lua\n-- file: main.lua\nfunction love.draw() end").script).toBeUndefined();
  });

  test("a file that becomes a sketch as it is typed", () => {
    const { workspace, script, scriptAt } = open("print(1)");
    expect(script).toBeUndefined();
    workspace.setText(uriOf("main.lua"), "task.Wait(1)");
    expect(scriptAt("main.lua").project.isSketch).toBe(true);
  });

  test("none, by a setting", () =>
    expect(open(GAME, { intellisense: { enable: "never" } }).script).toBeUndefined());

  test("a sketch shares globals with what it loads, and not with its neighbours", () => {
    expectDiagnostics(`
      -- file: a.lua
      require("parts.b") shared = fromB
      -- file: parts/b.lua
      fromB = shared
      -- file: c.lua
      print(shared)
      --    ^^^^^^ undefined-global`);
  });
});

describe("a script for THlib is not taken for a sketch", () => {
  test("by itself", () =>
    expectDiagnostics(`
      -- file: sky.lua
      _editor_class.sky = Class(_object) EnumRes("bgm") PlaySound("a", 1, 0, false)
      local cloud = Class(object)
      function cloud:init() self._r = 1 self.A = 1 SetViewMode("3d") self.dx = 1 end
      --                                                                  ^^ read-only-property`));

  test("in a plugin", () => {
    const { script } = open(`-- file: sky/__init__.lua\n-- file: sky/parts/a.lua\nlstg.Print(1)`);
    expect(script.project.layout).toMatchObject({ kind: "mod", tree: { root: "project/sky" } });
  });

  test("in a game that is kept without its config.json", () =>
    expectDiagnostics(`
      -- file: packages/thlib-scripts/core.lua
      function FrameFunc() end function Shake() end lstg.LoadTexture("a", "art/a.png")
      -- file: packages/thlib-resources/art/a.png
      -- file: plugins/sky/a.lua
      Shake() Shaek()
      --      ^^^^^ undefined-global`));
});

describe("changes", () => {
  test("in one file reach the others", () => {
    const { workspace, files, scriptAt } = open(`${GAME}print(score) LoadTexture("a", "a.png")`);
    const main = () => codesOf(scriptAt("scripts/main.lua"));
    expect(main()).toEqual(["undefined-global", "missing-file"]);
    for (const [path, text] of [
      ["lib/b.lua", "score = 1"],
      ["a.png", ""],
    ]) {
      files.set(path, text);
      workspace.noteDiskChange(uriOf(path), "existence");
    }
    expect(main()).toEqual([]);
    workspace.setText(uriOf("lib/b.lua"), "");
    expect(main()).toEqual(["undefined-global"]);
    workspace.setText(uriOf("lib/b.lua"), undefined);
    expect(main()).toEqual([]);
    files.delete("lib/b.lua");
    workspace.noteDiskChange(uriOf("lib"), "existence");
    expect(main()).toEqual(["undefined-global"]);
  });

  test("to the engine's log change the flavour", () => {
    const { workspace, files, scriptAt } = open(GAME);
    expect(scriptAt("scripts/main.lua").project.api.flavour).toBe("sub");
    files.set("engine.log", "[I] LuaSTG Sub v0.21.103");
    workspace.noteDiskChange(uriOf("engine.log"), "existence");
    expect(scriptAt("scripts/main.lua").project.api.flavour).toBe("sub@0.21.103");
  });

  test("reparse only that file, and keep what others add to its tables", () => {
    const { workspace, scriptAt } = open(`${GAME}lib = {}\n-- file: more.lua\nlib.added = 1`);
    const other = scriptAt("more.lua").file;
    const text = "local pad = {}\nlib = { own = 1 }\nprint(lib.)";
    workspace.setText(uriOf("scripts/main.lua"), text);
    expect(
      new Completion()
        .at(scriptAt("scripts/main.lua"), text.length - 1)
        .items.map(({ label }) => label)
        .sort(),
    ).toEqual(["added", "own"]);
    expect(scriptAt("more.lua").file).toBe(other);
  });
});

describe("typing in a large file", () => {
  const filler = Array.from(
    { length: 1500 },
    (_, i) => `card = Class(object)\nfunction card:init() self.m${i} = 1 end\n`,
  ).join("");
  const textWith = (line) =>
    `local kit = { tool = 1 }\n${filler}card = Class(object)\nfunction card:init()\n  self.own = 1\n${line}\nend\n${filler}`;
  const LINE = 3004;

  test.each([
    "  self.",
    "  self.fresh = 1 print(self.",
    "  kit.",
    "  local mine = 1 print(k",
    `  SetImageState("a", "mul`,
  ])("completes %j from an excerpt as from the whole", (line) => {
    const { workspace, script } = open(GAME + textWith(""));
    const { uri } = script.file;
    const answer = (typingLine) => {
      const current = workspace.scriptAt(uri, typingLine);
      const { items } = new Completion().at(
        current,
        current.file.offsetAt({ line: LINE, character: line.length }),
      );
      return {
        size: current.file.text.length,
        items: items.map(({ label, textEdit }) => JSON.stringify([label, textEdit])).sort(),
      };
    };
    workspace.setText(uri, textWith(line));
    const [quick, whole] = [answer(LINE), answer(undefined)];
    expect(quick.size).toBeLessThan(whole.size / 10);
    expect(whole.items).not.toEqual([]);
    expect(quick.items).toEqual(whole.items);
  });
});

describe("no script breaks a feature", () => {
  const { workspace, scriptAt } = open("", ALWAYS);

  function useEverything(text, offset) {
    workspace.setText(uriOf("main.lua"), text);
    const script = scriptAt("main.lua");
    for (const feature of [diagnose, foldingRanges, semanticTokens, documentColours]) feature(script);
    for (const feature of [hover, signatureHelp, definition, references]) feature(script, offset);
    inlayHints(script, script.file.chunk);
    const completion = new Completion();
    for (const item of completion.at(script, offset).items.slice(0, 3)) completion.resolve(item);
    // VS Code rejects a whole outline for one empty name.
    expect(documentSymbols(script).every(({ name }) => name !== "")).toBe(true);
  }

  test("however it is cut and spliced", () => {
    const piece = fc
      .tuple(fc.constantFrom(...Object.values(CORE_SCRIPTS)), fc.nat(3000), fc.nat(500))
      .map(([text, start, length]) => text.substr(start % text.length, length));
    const property = fc.property(
      fc.array(piece, { minLength: 1, maxLength: 4 }),
      fc.nat(),
      (pieces, cursor) => {
        const text = pieces.join("");
        useEverything(text, cursor % (text.length + 1));
      },
    );
    fc.assert(property, { seed: 4, numRuns: 200 });
  });

  test.each([
    ["a long sum", `x = 1${" + x".repeat(20_000)}`],
    ["a long path", `x = a${".b".repeat(6_000)}`],
    ["a long chain of calls", `x = a${":b()".repeat(5_000)}`],
    [
      "a long chain of aliases",
      `a0 = Class(object)\n${Array.from({ length: 3000 }, (_, i) => `a${i + 1} = Class(a${i})`).join("\n")} New(a3000).x = 1`,
    ],
    [
      "cycles",
      "a = Class(b) b = Class(a) c = c.c c.c = c() function f() return f() end setmetatable(a, { __index = a }) New(a):go(f().x)",
    ],
    [
      "cyclic annotations",
      "---@alias A B\n---@alias B A[]\n---@class C: C\n---@type A|C\nlocal a\nprint(a.b)",
    ],
    [
      "endless loading",
      `local function f(n) for i = 1, 1000 do for j = 1, 1000 do LoadImage(n .. i .. j) f(n .. n) end end end f("a")`,
    ],
    [
      "names of JavaScript's own",
      "constructor.__proto__ = toString.valueOf New(object).constructor = hasOwnProperty()",
    ],
    ["binary", String.fromCharCode(...Array.from({ length: 5000 }, (_, i) => (i * 7919) % 256))],
  ])("nor %s", (_, text) => useEverything(text, text.length - 1));
});
