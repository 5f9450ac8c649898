import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parse } from "../../../../runtime/lua/syntax/parser";
import { KEYWORDS, SYMBOLS } from "../../../../runtime/lua/syntax/tokens";
import { walk } from "../../../../runtime/lua/syntax/walk";

const parseText = (source, hasGoto = true) => parse(source, { hasGoto, encoding: "text" });

function nodesOf(source, kind) {
  const nodes = [];
  walk(parseText(source).chunk, (node, parent) => parent && node.kind === kind && nodes.push(node));
  return nodes;
}

const textsOf = (source, kind) => nodesOf(source, kind).map(({ start, end }) => source.slice(start, end));
const outline = (source) =>
  parseText(source).chunk.body.statements.map(({ start, end }) => source.slice(start, end).trim());

describe("the tree", () => {
  test("follows precedence", () => {
    expect(textsOf("x = a or b .. c .. -d ^ e * f - g", "binary")).toEqual([
      "a or b .. c .. -d ^ e * f - g",
      "b .. c .. -d ^ e * f - g",
      "c .. -d ^ e * f - g",
      "-d ^ e * f - g",
      "-d ^ e * f",
      "d ^ e",
    ]);
  });

  test("counts positions in editor text", () => {
    const source = "\ufeff弹 = '😀\\u{5F39}' -- note\r\nf { 1 } --[[ long ]]";
    const { errors, comments, lines } = parseText(source);
    expect(errors).toEqual([]);
    expect(outline(source)).toEqual(["弹 = '😀\\u{5F39}'", "f { 1 }"]);
    expect(nodesOf(source, "string")[0].value).toBe("😀弹");
    expect(comments.map(({ text, start }) => [text, lines.lineOf(start)])).toEqual([
      [" note", 1],
      [" long ", 2],
    ]);
  });

  test("resolves names", () => {
    const source = "local a, b local a = a function t:m() return function() return self, a, c end end";
    expect(nodesOf(source, "name").map(({ variable }) => variable?.start)).toEqual([
      6,
      undefined,
      35,
      17,
      undefined,
    ]);
    expect(nodesOf(source, "function").map(({ upvalues }) => upvalues.map(({ name }) => name))).toEqual([
      ["a"],
      ["self", "a"],
    ]);
    expect(
      nodesOf(source, "local").flatMap(({ variables }) => variables.map(({ captured }) => captured)),
    ).toEqual([false, false, true]);
  });

  test("gives a goto the innermost label", () => {
    expect(nodesOf("::a:: do goto a ::a:: end goto a", "goto").map(({ target }) => target.start)).toEqual([
      16, 0,
    ]);
  });

  test("has no goto in a dialect without it", () => {
    expect(parseText("goto a", false).errors[0].message).toBe("'=' expected near 'a'");
    expect(parseText("::a::", false).errors[0].message).toBe("unexpected symbol near ':'");
  });
});

describe("recovery", () => {
  test.each([
    "self.",
    "self:",
    "f(1,",
    "f(1, 'a",
    "x =",
    "if x then",
    "for i = 1,",
    "while",
    "local t = { a = 1",
    "f(function()",
    "repeat",
  ])("keeps what surrounds %s", (line) => {
    const broken = `function a:init()\n  ${line}\n  local y = 1\nend`;
    const source = `${broken}\nfunction b() end`;
    expect(outline(source)).toEqual([broken, "function b() end"]);
    expect(textsOf(source, "local")).toContain("local y = 1");
  });

  test("ends a half-typed function where its indentation does", () => {
    expect(outline("function cls:\nfunction b()\nend")).toEqual(["function cls:", "function b()\nend"]);
  });

  test("goes on after a missing comma, with one error", () => {
    const source = "t = {\n  a = 1\n  b = 2,\n}";
    expect(nodesOf(source, "table")[0].fields).toHaveLength(2);
    expect(parseText(source).errors).toHaveLength(1);
  });

  test("gives any input a tree whose nodes lie within their parents", () => {
    const token = fc.constantFrom(
      ...KEYWORDS,
      ...SYMBOLS,
      "\n",
      "\n  ",
      "a",
      "goto",
      "1",
      "'",
      "--",
      "[[",
      "?",
    );
    const property = fc.property(fc.array(token, { maxLength: 40, size: "max" }), (tokens) => {
      walk(parseText(tokens.join(" ")).chunk, (node, parent = node) => {
        if (parent.start > node.start || node.start > node.end || node.end > parent.end)
          throw new Error(node.kind);
      });
    });
    fc.assert(property, { seed: 3, numRuns: 5000 });
  });

  test.each(["(", "{", "do ", "x=function() ", "- ", "a.", "1+", "f(a ", "if a then\n"])(
    "survives a flood of %j",
    (piece) => {
      expect(parseText(`x = ${piece.repeat(50_000)}`).errors).not.toEqual([]);
    },
  );
});
