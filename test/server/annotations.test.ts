import { describe, expect, test } from "vitest";
import { annotationCompletions } from "../../server/features/annotationCompletion";
import { incomingCalls, outgoingCalls, prepareCallHierarchy } from "../../server/features/callHierarchy";
import { definition } from "../../server/features/definition";
import { implementations, typeDefinition } from "../../server/features/implementations";
import { selectionRanges } from "../../server/features/selectionRanges";
import { signatureHelp } from "../../server/features/signatureHelp";
import { ALWAYS, hoverText, including } from "./checks";
import { GAME, markOf, open } from "./fixture";

const GUN = `---@class Gun
---@field fire fun(self: Gun, speed?: number): boolean Shoots once.
---@type Gun
local gun
`;

test("a description may stand in place of a parameter's type", () => {
  const text = hoverText(
    "---@param name @what to call it\n---@return @a count\nlocal function f$0(name) return 1 end",
  );
  expect(text).toContain("function f(name): number");
  expect(text).toContain("`name`: what to call it");
});

test.each([
  ["---@param x T\n---@return T", "f(gun)", "Gun"],
  ["---@param x T[]\n---@return T", "f({ gun })", "Gun"],
  ["---@param x T\n---@return T[]", "f(1)", "number[]"],
  ["---@param x fun(): T\n---@return T?", "f(function() return gun end)", "Gun"],
  ["---@param x `T`\n---@return T", "f('Gun')", "Gun"],
  ["---@return U", "f()", "string"],
  ["---@param x T\n---@return T", "f(unknown)", "any"],
])("@generic: %j", (tags, call, type) => {
  const code = `${GUN}---@generic T, U: string\n${tags}\nlocal function f(x) end\nlocal r$0 = ${call}`;
  expect(hoverText(code)).toContain(`local r: ${type}\n`);
});

test("a callback's parameter has the type that its receiver declares", () => {
  const each =
    "---@generic T\n---@param list T[]\n---@param visit fun(item: T)\nlocal function each(list, visit) end";
  expect(hoverText(`${GUN}${each}\neach({ gun }, function(g$0) end)`)).toContain("g: Gun");
});

test.each([
  ["local spawn = setmetatable({}, { __call = function(self, speed) end }) spawn($0)", ["spawn(speed)"]],
  ["local mt = {} function mt:__call(a, b) end local t = {} setmetatable(t, mt) t($0)", ["t(a, b)"]],
  ["gun:fire($0)", ["fire(speed?: number): boolean"]],
  ["gun.fire($0)", ["fire(self: Gun, speed?: number): boolean"]],
  [
    "---@overload fun(x: number, y: number)\nlocal function at(p) end at($0)",
    ["at(p)", "at(x: number, y: number)"],
  ],
])("signature help in %j", (code, labels) => {
  const { script, offset } = open(GUN + code, ALWAYS);
  expect(signatureHelp(script, offset).signatures.map(({ label }) => label)).toEqual(labels);
});

test.each([
  ["---@$0", including("param", "generic")],
  ["---@param a number\n---@param $0\nfunction gun:f(a, b, ...) end", ["b", "..."]],
  [
    "---@generic T\n---@param a $0",
    including("T", "Gun", "fairy", "number", "lstg.GameObject", "lstg.Color"),
  ],
  ["---@type table<string, G$0", including("Gun")],
  ["---@field x fun(a: nil|lstg.$0", including("lstg.Color")],
  ["---@class Rifle: $0", including("Gun")],
  ["---@diagnostic disable-next-line: $0", including("undefined-global")],
  ["---@param a number how far, $0", []],
  ["---@class $0", []],
  ["-- mail me@$0", undefined],
])("completion in %j", (code, labels) => {
  const { script, offset } = open(`${GAME}${GUN}fairy = Class(object)\n${code}`);
  expect(annotationCompletions(script, offset)?.map(({ label }) => label)).toEqual(labels);
});

describe("navigation", () => {
  test.each([
    [definition, "---@class Gun\n--        ^^^\n---@type G$0un\nlocal a"],
    [typeDefinition, "---@alias Side 'l'|'r'\n--        ^^^^\n---@type Side[]\nlocal a$0"],
    [typeDefinition, "do fairy = Class(object) end\n-- ^^^^^\nlocal f = New(fairy) print(f$0)"],
    [
      implementations,
      `base = Class(object) function base:frame() end
      mid = Class(base) function mid:fr$0ame() end
      --                             ^^^^^
      leaf = Class(mid) function leaf:frame() end
      --                              ^^^^^
      other = Class(base) function other:frame() end`,
    ],
    [
      implementations,
      "ba$0se = Class(object) a = Class(base) b = Class(a) c = Class(object)\n--                   ^\n--                                   ^",
    ],
    [
      implementations,
      `${GUN}gun:fi$0re()\n---@class Rifle: Gun\nlocal Rifle = {}\nfunction Rifle:fire() end\n--             ^^^^`,
    ],
  ])("%o %j", (find, code) => {
    const { script, offset, marks } = open(GAME + code);
    expect(find(script, offset).map(({ uri, range }) => markOf(uri, range))).toEqual(marks);
  });

  test("the call hierarchy follows New and tasks, and outlasts an edit", () => {
    const { script, offset, workspace } = open(`${GAME}fairy = Class(object)
      function fairy:init() task.New(self, function() task.Wait(1) task.Wait(2) end) end
      local function wave() New(fa$0iry) end
      New(fairy)`);
    const [item] = prepareCallHierarchy(script, offset);
    workspace.setText(script.file.uri, `\n\n${script.file.text}`);
    const edited = workspace.scriptAt(script.file.uri);
    expect(item.name).toBe("fairy:init");
    expect(incomingCalls(edited, item).map(({ from }) => from.name)).toEqual(["wave", "main.lua"]);
    expect(outgoingCalls(edited, item).map(({ to, fromRanges }) => [to.name, fromRanges.length])).toEqual([
      ["task.New", 1],
      ["task.Wait", 2],
    ]);
  });

  test("a selection grows by the syntax", () => {
    const { script, offset } = open(`if a then f(1, { k = "te$0xt" }) g() end\n`, ALWAYS);
    const { file } = script;
    const texts = [];
    for (let [at] = selectionRanges(script, [file.positionAt(offset)]); at; at = at.parent)
      texts.push(file.text.slice(file.offsetAt(at.range.start), file.offsetAt(at.range.end)));
    const call = 'f(1, { k = "text" })';
    expect(texts).toEqual([
      "text",
      '"text"',
      'k = "text"',
      '{ k = "text" }',
      '1, { k = "text" }',
      call,
      `${call} g()`,
      file.text.trim(),
      file.text,
    ]);
  });
});
