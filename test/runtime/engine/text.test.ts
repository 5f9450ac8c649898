import { describe, expect, test } from "vitest";
import { squareFont } from "../../support/browser/squareFont";
import { FANCY2D_FONT, fontCollection, HGE_FONT } from "../formats/fontFiles";
import { bootGame, ENGINE_NAMES, failureOf, picture, quad } from "./harness";
import prelude from "./prelude.lua";

// Expected values are worked from LuaSTG Sub's ResourceFontImpl.cpp, AppFrameFontRenderer.cpp and TextRenderer.cpp.

const FILES = {
  "fonts/hge.fnt": HGE_FONT,
  "fonts/flawed.fnt": `${HGE_FONT}\nChar="B",1,2`,
  "fonts/lost.fnt": HGE_FONT.replace("letters", "lost"),
  "fonts/fancy.xml": FANCY2D_FONT,
  "fonts/cut.xml": FANCY2D_FONT.slice(0, -30),
  "fonts/letters.png": picture(64, 32),
  "square.otf": squareFont(),
  "both.ttc": fontCollection([squareFont(), squareFont("B")]),
  "cut.otf": squareFont().subarray(0, 400),
};
const LOAD = `LoadFont("hge", "fonts\\\\hge.fnt") LoadFont("fancy", "fonts/fancy.xml", "letters.png")
  LoadTTF("square", "square.otf", 0, 32) SetViewport(0, 9, 0, 9) SetScissorRect(0, 9, 0, 9) F = FontRenderer`;

describe.each(ENGINE_NAMES)("%s engine", (engine) => {
  const boot = (code: string, options = {}) =>
    bootGame(engine, { ...FILES, "main.lua": `${LOAD} ${code}` }, { evalSource: prelude, ...options });
  const draw = (code: string, options = {}) =>
    boot(`function RenderFunc() ${code} end`, options).step().drawList;
  const values = (setUp: string, expressions: string) =>
    boot(`${setUp} print(${expressions})`).printed[0].replaceAll("\t", " ");

  test("an HGE glyph is shifted by its left offset, and stands on the baseline", () => {
    const list = draw(
      "SetFontState('hge', 'mul+add', Color(0x80FF0000)) RenderText('hge', 'A中', 100, 50, 1, 0)",
    );
    expect(quad(list)).toEqual({
      xy: [101, 50, 109, 50, 109, 34, 101, 34],
      z: [0.5, 0.5, 0.5, 0.5],
      uv: [0, 0, 0.125, 0, 0.125, 0.5, 0, 0.5],
      rgba: Array(4).fill("ff000080"),
    });
    expect(quad(list, 1).xy).toEqual([112, 42, 128, 42, 128, 34, 112, 34]);
    expect(list.commands.at(-1)).toMatchObject({ blend: { target: "add" }, quadCount: 2 });
  });

  test.each([
    ["RenderText('hge', 'A', 0, 0)", [[-5, 8.5]]],
    ["RenderText('hge', 'A', 0, 0, 2, 2 + 8)", [[-22, 34]]],
    ["SetImageScale(2) RenderText('hge', 'A', 0, 0, 0.25, 0)", [[0.5, 0]]],
    [
      "RenderText('hge', 'A\\n中', 0, 0, 1, 1)",
      [
        [-5, 0],
        [-8, -25],
      ],
    ],
    [
      "RenderText('hge', '?\" ,', 0, 0, 1, 0)",
      [
        [0, -12],
        [10, -12],
      ],
    ],
    [
      "RenderText('fancy', '<>', 0, 0, 1, 8)",
      [
        [2, 18],
        [10, 10],
      ],
    ],
  ])("%s", (code, topLefts) => {
    const list = draw(code);
    expect(Array.from({ length: list.quadCount }, (_, i) => quad(list, i).xy.slice(0, 2))).toEqual(topLefts);
  });

  test("a bad line of an HGE font is reported and skipped", () => {
    expect(boot("LoadFont('f', 'fonts/flawed.fnt')").logged).toEqual([
      expect.stringContaining("fonts/flawed.fnt:10:"),
    ]);
  });

  test.each([
    [
      "LoadFont('f', 'square.otf')",
      "can't load font from file 'square.otf': its first line is not [HGEFONT].",
    ],
    ["LoadFont('f', 'fonts/cut.xml', 'letters.png')", "'fonts/cut.xml': it is cut short."],
    ["LoadFont('f', 'fonts/lost.fnt')", "'fonts/lost.png'"],
    ["RenderText('square', '', 0, 0)", "can't draw text 'square'."],
    ["RenderText('hge', '', 0, 0, 1, 3)", "invalid align mode."],
    ["SetFontState('none', '')", "sprite font 'none' not found."],
    [
      "same(LoadTTF('f', 'cut.otf', 0, 9), false) RenderTTF('f', '', 0, 0, 0, 0, 0, Color(0))",
      "'cut.otf': it is cut short.",
    ],
  ])("%s fails", (code, message) => {
    expect(failureOf(() => boot(code)).message).toContain(message);
  });

  test("a missing bitmap font can be a visible placeholder", () => {
    expect(
      draw("LoadFont('f', 'none.fnt') RenderText('f', 'a b', 0, 0)", { missingAssets: "placeholder" })
        .quadCount,
    ).toBe(2);
  });

  test.each([
    ["F.GetFontAscender(), F.GetFontDescender(), F.GetFontLineHeight()", "24 -8 32"],
    ["F.MeasureTextAdvance('AA')", "96 0"],
    ["F.MeasureTextAdvance('AA\\nA')", "48 -16"],
    ["F.MeasureTextAdvance('\\n')", "0 0"],
    ["F.MeasureTextBoundary('AA\\nA')", "0 80 -16 8"],
    ["F.RenderText('A\\nA', 1, 2, 3, '', Color(0))", "true 49 -14"],
    ["F.RenderTextInSpace('A\\nA', 1, 2, 3, 0, 0, 1, 1, 0, 0, '', Color(0))", "true 17 2 51"],
  ])("%s", (expressions, expected) => {
    expect(values("F.SetFontProvider('square') F.SetScale(2, 0.5)", expressions)).toBe(expected);
  });

  test.each([
    [
      "with no font",
      "",
      "F.SetFontProvider('hge'), F.GetFontLineHeight(), F.MeasureTextAdvance('A')",
      "false 0 0 0",
    ],
    [
      "in whole pixels",
      "LoadTTF('f', 'square.otf', 9.9, 32) F.SetFontProvider('f')",
      "F.MeasureTextBoundary('AA')",
      "0 12 0 16",
    ],
    [
      "what RenderTTF left",
      "RenderTTF('square', '', 0, 0, 0, 0, 0, Color(0))",
      "F.MeasureTextAdvance('A')",
      "12 0",
    ],
    [
      "a system font alike everywhere",
      "LoadTTF('f', 'C:/Windows/Fonts/msyh.ttc', 0, 20) F.SetFontProvider('f')",
      "F.MeasureTextAdvance('弹幕0')",
      "51 0",
    ],
    [
      "each character in the first face that has it",
      `LoadTrueTypeFont('f', { { source = 'both.ttc', font_face = 1, height = 8 }, { source = 'both.ttc', height = 40 } })
       F.SetFontProvider('f')`,
      "F.GetFontLineHeight(), F.MeasureTextAdvance('B'), F.MeasureTextAdvance('A')",
      "40 6 30 0",
    ],
  ])("FontRenderer measures %s", (_, setUp, expressions, expected) => {
    expect(values(setUp, expressions)).toBe(expected);
  });

  test("FontRenderer gives the renderer each pen position", () => {
    const list = draw("F.SetFontProvider('square') F.RenderText('AA', 1, 2, 3, 'mul+add', Color(7))");
    expect(list.commands.at(-1)).toMatchObject({
      placed: {
        characters: ["A", "A"],
        pens: [
          [1, 2, 3],
          [25, 2, 3],
        ],
        blend: { target: "add" },
        argb: 7,
      },
    });
  });

  test("FontRenderer keeps its font when the pool lets go", () => {
    const { assets } = boot("F.SetFontProvider('square') RemoveResource('global')").step();
    expect(assets.filter(({ kind }) => kind === "release").map(({ id }) => id)).toEqual([1, 2]);
  });
});
