import { describe, expect, test } from "vitest";
import { withTranslation } from "../../l10n";
import { readTranslation } from "../../l10n/bundles";
import { Completion } from "../../server/features/completion/completion";
import { ALWAYS, completionItems, completions, including } from "./checks";
import { GAME, open } from "./fixture";

const FAIRY = `${GAME}
  base = Class(object)
  function base:init(x, y) self.hp = 1 end
  fairy = Class(base)
  function fairy:frame() self.wings = 2 end
  stranger = Class(object)
  function stranger:init() self.secret = 1 end
`;

describe("members", () => {
  test("of a value of no known type are those that are used with it", () => {
    const code = "function f(a, b) a.pos.left = a.pos:size() b.pos.other = 1 return a.pos.$0 end";
    expect(completions(code)).toEqual(["left", "size"]);
    expect(completions(code.replace("pos.$0", "pos:$$0"))).toEqual(["size"]);
  });

  test.each([
    "function fairy:render()\n self.$0\nend",
    "function fairy:render()\n self.$0\n self.x = 1\nend",
    "function fairy:render()\n if self.w$0\nend\nfunction other() end",
    "function fairy:render()\n task.New(self, function()\n  print(self.$0",
    "function fairy:render() task.New(self, function() task.GetSelf().$0 end) end",
    "local f = New(fairy)\nf.$0",
    "local function spawn() return New(fairy) end\nspawn().$0",
    "local list = {}\ntable.insert(list, New(fairy))\nfor _, f in ipairs(list) do f.$0 end",
    "last = New(stranger)\nlast = New(fairy)\nlast.$0",
    "---@param f fairy\nlocal function hit(f) f.$0 end",
  ])("of an object in %j", (code) => {
    const labels = completions(FAIRY + code);
    expect(labels.filter((label) => label !== "task").slice(0, 2)).toEqual(["hp", "wings"]);
    expect(labels).toEqual(including("x", "img", "omega"));
    for (const absent of ["secret", "self", "frame", "_blend", "rm"]) expect(labels).not.toContain(absent);
  });

  test("follow the flavour and the class's flags", () => {
    const labelsIn = (maker) =>
      completions(`a = ${maker}\nfunction a:fire() end\nfunction a:init() self.$0 end`, {
        ...ALWAYS,
        flavour: "x",
      });
    expect(labelsIn("Class(object)")).not.toContain("rm");
    expect(labelsIn("xclass(object)")).toEqual(including("rm", "color", "fire"));
    expect(labelsIn("xclass(object)")).not.toContain("z");
    expect(labelsIn("xclass(object3d)")).toEqual(including("z", "quat"));
    expect(completions(`a = Class(object)\na[".render"] = true\nfunction a:init() self.$0 end`)).toContain(
      "_blend",
    );
  });

  test("of the modules that only `require` gives", () => {
    const module = `require("string.buffer")`;
    expect(completions(`${module}.$0`).sort()).toEqual(["decode", "encode", "new"]);
    expect(completions(`local b = ${module}.new()\nb:put(1):$0`)).toEqual(including("get", "reserve"));
    expect(completions("string.$0")).not.toContain("buffer");
    expect(completions(`${module}.$0`, { ...ALWAYS, flavour: "plus" })).not.toContain("new");
  });

  test("of modules, across files and aliases", () => {
    const files = `\n-- file: scripts/lib/a.lua\nlocal M = { one = 1 }\nM.inner = {}\nreturn M\n-- file: scripts/lib/b.lua\nlocal a = require("lib.a")\nfunction a.inner.two() end\nreturn a`;
    expect(completions(`${GAME}local m = require "lib.b"\nm.$0${files}`)).toEqual(["inner", "one"]);
    expect(completions(`${GAME}local inner = DoFile("lib/a.lua").inner\ninner.$0${files}`)).toEqual(["two"]);
  });

  test("of tables with metatables, and of a factory's each by itself", () => {
    const vector =
      "local V = {}\nV.__index = V\nfunction V.new() local self = setmetatable({}, V) self.x = 0 return self end\nfunction V:len() end\n";
    expect(completions(`${vector}V.new():$0`)).toEqual(["len", "new"]);
    expect(completions(`${vector}function V:add() self.$0 end`)).toContain("x");
    expect(
      completions(
        "local function make() return { id = 1 } end\nlocal a, b = make(), make()\na.mine, b.yours = 1, 2\na.$0",
      ),
    ).toEqual(["id", "mine"]);
  });

  test("from annotations", () => {
    const types =
      "---@class Shape\n---@field area number\n\n---@class Box: Shape\n---@field private sides table<string, Box>\nlocal Box = {}\nfunction Box:open() end\n";
    expect(completions(`${types}---@type Box[]\nlocal boxes\nboxes[1].sides.top = nil\nboxes[1].$0`)).toEqual(
      ["area", "open", "sides"],
    );
    expect(
      completions(
        `${types}---@return number n, Shape? shape\nlocal function f() end\nlocal _, s = f()\ns.$0`,
      ),
    ).toEqual(["area"]);
  });

  test("of the engine and the library", () => {
    expect(completions("lstg.$0")).toEqual(including("Render", "FileManager", "world"));
    expect(completions("ran:$0")).toEqual(including("Int", "Float"));
    expect(completions("Color(0).$0")).toEqual(including("argb", "ARGB"));
    expect(completions(`local s = "a" .. 1\ns:$0`)).toContain("format");
    expect(completions(`require("lstg.Input.Keyboard").$0`)).toContain("Escape");
  });
});

test("callbacks come with their parameters", () => {
  const items = completionItems(`${FAIRY}function fairy:$0\nfunction other() end`);
  expect(items.map(({ label }) => label)).toEqual(["colli", "del", "init", "kill", "render", "frame"]);
  expect(items[0].insertText).toBe("colli(other)\n\t$0\nend");
  expect(items[2].insertText).toBe("init(${1:x, y})\n\t$0\nend");
  expect(completionItems(`${FAIRY}function fairy.co$0`)[0].insertText).toContain("colli(self, other)");
});

describe("names", () => {
  test("are those in scope", () => {
    const labels = completions(
      `${FAIRY}local early\ndo local gone end\nlocal function f(p)\n  $0\n  local late\nend`,
    );
    expect(labels).toEqual(including("early", "f", "p", "fairy", "Render", "pairs", "while", "taskloop"));
    for (const absent of ["gone", "late", "goto"]) expect(labels).not.toContain(absent);
  });

  test("put classes first in New", () =>
    expect(completions(`${FAIRY}New($0)`).slice(0, 3)).toEqual(["base", "fairy", "stranger"]));
  test.each(["-- se$0", "local sp$0", "x = 1.$0", `print("a$0")`])("are not offered in %j", (code) =>
    expect(completions(code)).toEqual([]),
  );
});

describe("strings", () => {
  const ART = `${FAIRY}LoadImageFromFile("boss", "art/boss.png") LoadImageGroup("ball", "boss", 0, 0, 8, 8, 2, 1) LoadSound("shot", "a.wav")\n`;
  const FILES = "\n-- file: scripts/art/boss.png\n-- file: art/title.png\n-- file: scripts/lib/util.lua\n";

  test.each([
    [`function fairy:init()\n self.img = "$0\nend`, ["ball1", "ball2", "boss"]],
    [`local function beep(name) PlaySound(name) end beep('$0')`, ["shot"]],
    [`LoadImage("new", "$0")`, ["boss"]],
    [`LoadImage("$0")`, []],
    [`function fairy:init() if self.status == "$0" then end end`, ["normal", "del", "kill"]],
    [`_editor_class["a b"] = Class(object) New(_editor_class["$0"])`, ["a b"]],
    [`LoadTexture("t", "art/$0")`, ["boss.png", "title.png"]],
    [`require("lib.$0")`, ["util"]],
  ])("in %j", (code, labels) => expect(completions(ART + code + FILES)).toEqual(labels));

  test("of blend modes, shapes and annotated choices", () => {
    expect(completions(`SetImageState("glow", "$0")`)).toEqual(including("mul+add", "add+alpha"));
    expect(
      completions(`a = xclass() function a:init() self.rect = "$0" end`, { ...ALWAYS, flavour: "x" }),
    ).toContain("diamond");
    expect(completions(`New(bullet, "rice", "$0")`)).toContain("teal");
  });

  test("replace the whole name, whatever is in it", () => {
    const [{ textEdit }] = completionItems(`SetImageState("glow", "mul+$0al")`);
    expect([textEdit.range.start.character, textEdit.range.end.character]).toEqual([23, 29]);
  });
});

test("an item is described on demand, in the editor's language", () => {
  const { script, offset } = open(`${FAIRY}New(fairy).$0`);
  const completion = new Completion();
  const item = completion.at(script, offset).items.find(({ label }) => label === "group");
  expect(
    withTranslation(readTranslation("zh", "l10n"), () => completion.resolve(item)).documentation.value,
  ).toContain("碰撞组");
});

test("without the general Lua features, only LuaSTG's are left", () => {
  const settings = { intellisense: { generalLua: false } };
  const labels = completions(`${FAIRY}local mine\n$0`, settings);
  expect(labels).toContain("Render");
  for (const absent of ["mine", "pairs", "while"]) expect(labels).not.toContain(absent);
  expect(completions(`${FAIRY}string.$0`, settings)).toEqual([]);
  expect(completions(`${FAIRY}New(fairy).$0`, settings)).toEqual(including("x", "hp"));
});
