import { encode as encodeJpeg } from "jpeg-js";
import { PNG } from "pngjs";
import { describe, expect, test } from "vitest";
import { colourPresentations, documentColours } from "../../server/features/colours";
import { foldingRanges } from "../../server/features/folding";
import { semanticTokens, TOKEN_LEGEND } from "../../server/features/semanticTokens";
import { inlayHints, signatureHelp } from "../../server/features/signatureHelp";
import { documentSymbols, workspaceSymbols } from "../../server/features/symbols";
import { ALWAYS, hoverText } from "./checks";
import { GAME, open } from "./fixture";

const FAIRY = `${GAME}fairy = Class(object)
--- Flies in.
---@param speed number units a frame
function fairy:init(x, speed) self.hp = 1 end
`;

describe("hover", () => {
  test.each([
    ["New(fairy).r$0ot = 1", ["rot: number", "default `0`", "in degrees"]],
    ["print(New(fairy).d$0x)", ["read-only"]],
    ["New(fairy).om$0ega = 1", ["only in LuaSTG Sub"]],
    ["print(New(fairy).h$0p)", ["hp: number"]],
    ["New(fai$0ry)", ["(class) fairy : object", "New(fairy, x, speed: number)"]],
    ["fairy.in$0it()", ["init(self, x, speed: number)", "Flies in.", "units a frame"]],
    ["local draw = Render dr$0aw()", ["lstg.Render(sprite: string, x: number"]],
    ["local f$0 = New(fairy)", ["local f: lstg.GameObject<fairy>"]],
    ["lstg.Enum$0GPUs()", ["A stand-in when run in the panel"]],
    ["SetVs$0ync(true)", ["Does nothing when run in the panel"]],
    ["print(GROUP_A$0LL)", ["GROUP_ALL: number = 16"]],
    ["print(math.hu$0ge)", ["math.huge: number = inf"]],
    ["local s$0um = 0.1 + 0.2", ["sum: number = 0.3\n"]],
    [`SetImageState("a", "mul+a$0dd")`, ["glows"]],
  ])("on %j", (code, parts) => {
    for (const part of parts) expect(hoverText(FAIRY + code)).toContain(part);
  });

  test("keeps a game's text as text", () => {
    expect(hoverText("--- [click](command:x) <img src=y>\nlocal a$0 = 1")).toContain(
      "\\[click\\](command:x) \\<img src=y\\>",
    );
  });

  describe("on a sprite's name", () => {
    /** 16 by 8: red on the left and blue on the right. */
    const sheet = new PNG({ width: 16, height: 8 });
    for (let i = 0; i < 16 * 8; i++) sheet.data.set(i % 16 < 8 ? [255, 0, 0, 255] : [0, 0, 255, 255], 4 * i);
    const pictureIn = (text) => PNG.sync.read(Buffer.from(/base64,([^)]*)/.exec(text)[1], "base64"));
    const code = `${GAME}LoadImageFromFile("sheet", "a.png")
      local w, h = GetTextureSize("sheet")
      LoadImageGroup("ball", "sheet", 0, 0, w / 2, h, 2, 1)
      LoadImage("undefined", "sheet", 0, 0, 1, 1)
      Render("ba$0ll2", 0, 0)`;

    test("shows its part of the texture", () => {
      const text = hoverText(code, ALWAYS, { "a.png": PNG.sync.write(sheet) });
      expect(text).toContain("8 × 8");
      expect(new Set(new Uint32Array(new Uint8Array(pictureIn(text).data).buffer))).toEqual(
        new Set([0xffff0000]),
      );
    });

    test("sees through a function that replaces the loader", () => {
      const replaced = code.replace(
        "Render(",
        "local load = LoadImage function LoadImage(...) load(...) end Render(",
      );
      expect(hoverText(replaced, ALWAYS, { "a.png": PNG.sync.write(sheet) })).toContain("8 × 8");
    });

    test("reads a JPEG that is called a PNG", () => {
      const { data } = pictureIn(hoverText(code, ALWAYS, { "a.png": encodeJpeg(sheet, 100).data }));
      expect(data.at(-2)).toBeGreaterThan(240);
    });

    test("does without a damaged picture", () =>
      expect(hoverText(code, ALWAYS, { "a.png": "no" })).toMatch(/^sprite \*\*ball2\*\*[^!]*$/));
    test("shows the core's sprites", () =>
      expect(hoverText(`Render("ri$0ce_red", 0, 0)`)).toMatch(/base64[^]*44 × 28[^]*a = 2.5/));
  });
});

describe("signature help", () => {
  const helpAt = (code) => {
    const { script, offset } = open(FAIRY + code);
    const help = signatureHelp(script, offset);
    const { label, parameters, activeParameter } = help?.signatures[help.activeSignature] ?? {};
    return label && [label, label.slice(...parameters[activeParameter].label)];
  };

  test.each([
    ["New(fairy, 1, $0)", ["New(fairy, x, speed: number)", "speed: number"]],
    ["New(fairy, f(1, 2)$0", ["New(fairy, x, speed: number)", "x"]],
    ["New(Class(fairy), $0\nlocal y", ["New(Class(fairy), x, speed: number)", "x"]],
    ["ran:Int(1, $0)", ["Int(min: integer, max: integer): integer", "max: integer"]],
    ["Color(1, 2$0)", ["Color(a: number, r: number, g: number, b: number): lstg.Color", "r: number"]],
    ["task.New(1, function() $0 end)", undefined],
    ["ran:Int(1, 2)$0", undefined],
  ])("in %j", (code, expected) => expect(helpAt(code)).toEqual(expected));
});

test("inlay hints name the arguments of New", () => {
  const { script } = open(`${FAIRY}New(fairy, 1, 2, 3) New(fairy, object.x, 4)`);
  expect(
    inlayHints(script, script.file.chunk).map(({ label, position }) => label + position.character),
  ).toEqual(["x:11", "speed:14", "speed:41"]);
});

test("symbols list a class's functions under it", () => {
  const { script } = open(`${FAIRY}local function helper() local function inner() end end\nLIMIT = 3`);
  const outline = (symbols) =>
    symbols.map(({ name, children }) => (children.length > 0 ? { [name]: outline(children) } : name));
  expect(outline(documentSymbols(script))).toEqual([
    { fairy: ["fairy:init"] },
    { helper: ["inner"] },
    "LIMIT",
  ]);
  expect(workspaceSymbols([script.project], "tskwt").map(({ name }) => name)).toEqual(["task.Wait"]);
});

test("folding covers blocks, tables, comments and regions", () => {
  const { script } = open(
    "-- a\n-- b\n--#region\nif x then\n  t = {\n    1,\n  }\nelse\n  y()\nend\n--#endregion",
    ALWAYS,
  );
  expect(foldingRanges(script).map(({ startLine, endLine }) => `${startLine}-${endLine}`)).toEqual([
    "3-6",
    "7-8",
    "4-5",
    "0-1",
    "2-10",
  ]);
});

test("semantic tokens tell properties from members", () => {
  const { script } = open(
    `${GAME}a = Class(object) function a:init(p) self.x = self.dx + self.hp + p.x Del(self) end`,
  );
  const { data } = semanticTokens(script);
  const tokens = [];
  for (let i = 0, column = 0; i < data.length; i += 5) {
    column += data[i + 1];
    tokens.push(
      `${script.file.text.substr(column, data[i + 2])} ${TOKEN_LEGEND.tokenTypes[data[i + 3]]} ${data[i + 4]}`,
    );
  }
  expect(tokens).toEqual([
    "a class 0",
    "Class function 0",
    "object class 0",
    "a class 0",
    "init event 1",
    "x property 1",
    "dx property 3",
    "p parameter 0",
    "Del function 1",
  ]);
});

test("colours have swatches, and the picker keeps their form", () => {
  const { script } = open("Color(0x80FF0000) lstg.Color(255, 0, 51, 0) Color(x, 0, 0, 0)", ALWAYS);
  const found = documentColours(script);
  expect(found.map(({ color }) => color)).toEqual([
    { alpha: 128 / 255, red: 1, green: 0, blue: 0 },
    { alpha: 1, red: 0, green: 0.2, blue: 0 },
  ]);
  expect(
    found.map(
      ({ range }) => colourPresentations(script, { alpha: 1, red: 0, green: 0.2, blue: 1 }, range)[0].label,
    ),
  ).toEqual(["0xFF0033FF", "255, 0, 51, 255"]);
});
