import { describe, expect, test } from "vitest";
import { definition } from "../../server/features/definition";
import { references } from "../../server/features/references";
import { rename } from "../../server/features/rename";
import { ALWAYS } from "./checks";
import { applyEdits, GAME, markOf, open } from "./fixture";

function expectMarked(find, fixture) {
  const { script, offset, marks } = open(fixture, ALWAYS);
  expect(
    find(script, offset, true)
      .map(({ uri, range }) => markOf(uri, range))
      .sort(),
  ).toEqual(marks.sort());
}

/** The script in hand, with the edits that need no confirmation. */
function renamed(fixture, name = "renamed") {
  const { script, offset } = open(fixture, ALWAYS);
  const { edits } = rename(script, offset, name).documentChanges.find(
    ({ textDocument }) => textDocument.uri === script.file.uri,
  );
  return applyEdits(
    script.file.text,
    edits.filter(({ annotationId }) => !annotationId),
  );
}

describe("definition", () => {
  test("of an inherited callback, in another file", () => {
    expectMarked(
      definition,
      `${GAME}
      heir = Class(base)
      function heir:init() self.class.base.in$0it(self) end
      -- file: scripts/base.lua
      base = Class(object)
      function base:init() end
      --            ^^^^`,
    );
  });

  test("of a resource", () => {
    expectMarked(
      definition,
      `${GAME}
      LoadImageFromFile("boss", "a.png") Render("bo$0ss", 0, 0)
      --                ^^^^^^`,
    );
  });

  test.each([
    [`${GAME}require("li$0b.a")\n-- file: scripts/lib/a.lua\n`, "file:///project/scripts/lib/a.lua"],
    ["task.Wa$0it()", "luastg-core:/lstg/core/task.lua"],
  ])("in a file of its own", (fixture, uri) => {
    const { script, offset } = open(fixture, ALWAYS);
    expect(definition(script, offset).map((location) => location.uri)).toEqual([uri]);
  });
});

describe("references", () => {
  test("to a member join a class with its heirs, and not with strangers", () => {
    expectMarked(
      references,
      `${GAME}
      base = Class(object) heir = Class(base) stranger = Class(object)
      function base:init() self.hp$0 = 1 end
      --                        ^^
      function heir:frame() self.hp = self.hp - 1 end
      --                         ^^
      --                                   ^^
      function stranger:init() self.hp = 1 end`,
    );
  });

  test("to a global cross files", () => {
    expectMarked(
      references,
      `${GAME}
      print(score$0, _G.score)
      --    ^^^^^
      --              ^^^^^
      -- file: scripts/b.lua
      score = 1 local score = 2
    --^^^^^`,
    );
  });
});

describe("rename", () => {
  test.each([
    [
      "local a$0 = 1 do local a = a end return a",
      "local renamed = 1 do local a = renamed end return renamed",
    ],
    ["local t = { Game$0Init = 1 }", "local t = { renamed = 1 }"],
    ["local function f(p$0) return p end", "local function f(renamed) return renamed end"],
    [
      "local t = { k$0 = 1 } local u = { k = 2 } print(t.k, t['k'], u.k)",
      "local t = { renamed = 1 } local u = { k = 2 } print(t.renamed, t['renamed'], u.k)",
    ],
    [
      "local M = {} function M:go$0() end M:go() M.go(M)",
      "local M = {} function M:renamed() end M:renamed() M.renamed(M)",
    ],
  ])("in %j", (code, expected) => expect(renamed(code)).toBe(expected));

  test("of a class by name", () => {
    expect(
      renamed(`${GAME}_editor_class["A"] = Class(object) New(_editor_class["A$0"]) print("A")`, "B:2"),
    ).toBe(`_editor_class["B:2"] = Class(object) New(_editor_class["B:2"]) print("A")`);
  });

  test("of a resource takes its texture along, and not a sound of that name", () => {
    const code = (name) =>
      `LoadImageFromFile("${name}", "a.png") Render("${name}", 0, 0) GetTextureSize("${name}") PlaySound("boss")`;
    expect(renamed(GAME + code("boss").replace('Render("', 'Render("$0'))).toBe(code("renamed"));
  });

  test("asks about uses that it cannot be sure of", () => {
    const { script, offset } = open(
      "a = Class(object) function a:colli(other) self.charm$0 = other.charm end",
      ALWAYS,
    );
    expect(
      rename(script, offset, "luck").documentChanges[0].edits.map(({ annotationId }) => annotationId),
    ).toEqual([undefined, "doubtful"]);
  });

  test.each([
    ["New(bullet).r$0ot = 1", "x", "a name of the engine"],
    ["a = Class(object) function a:fra$0me() end", "x", "a name of the engine"],
    [`${GAME}LoadImageGroup("ball", "t", 0, 0, 1, 1, 2, 1) Render("ba$0ll1")`, "x", "is computed where"],
    ["local a$0 = 1", "end", "not a valid name"],
    ["local a$0 = 1 local b = 2 print(a)", "b", "already in use"],
    ["local a$0 = 1 print(1)", "print", "already in use"],
    ["_G.a$0 = 1 local b = 2 print(a)", "b", "already in use"],
    ["function _G.Frame$0Func() end", "x", "a name of the engine"],
  ])("refuses in %j", (code, name, reason) => expect(() => renamed(code, name)).toThrow(reason));
});
