import { PNG } from "pngjs";
import { describe, expect, test } from "vitest";
import { WINDOWS_FUNCTIONS } from "../../runtime/catalog/lua/win32";
import { withWindowsLibraries } from "../../runtime/engine/win32";
import { bulletEdit, bulletGallery } from "../../server/features/bulletPictures";
import { colourPresentations, documentColours } from "../../server/features/colours";
import { Completion } from "../../server/features/completion/completion";
import { ALWAYS, hoverText } from "./checks";
import { GAME, open } from "./fixture";

/** Two squares of 16 pixels, a red one and a blue one. */
const sheet = new PNG({ width: 32, height: 16 });
for (let i = 0; i < 32 * 16; i++) sheet.data.set(i % 32 < 16 ? [255, 0, 0, 255] : [0, 0, 255, 255], 4 * i);
const [RED, BLUE, GROUND, OUTLINE] = [
  [255, 0, 0],
  [0, 0, 255],
  [0x16, 0x18, 0x22],
  [0x40, 0xff, 0x70],
];

const ATLAS = {
  textures: [{ name: "all", path: "sheet.png" }],
  sprites: [1, 2].map((n) => ({
    name: `kite${n}`,
    texture: "all",
    rect: { x: 16 * n - 16, y: 0, width: 16, height: 16 },
    scaling: 0.5,
  })),
  families: {
    kite: { variants: [{ sprite: "kite1" }, { sprite: "kite2" }], collider: { type: "rect", a: 2, b: 1 } },
  },
};
const ASSETS = { "art/sheet.png": PNG.sync.write(sheet), "art/atlas.json": JSON.stringify(ATLAS) };
const THLIB = `${GAME}COLOR_RED, COLOR_SKY = 1, 2
LoadTexture("sheet", "art/sheet.png")
for i = 1, 2 do LoadImage("grain" .. i, "sheet", 16 * i - 16, 0, 16, 16, 5, 5) end
loadBulletDefinitions("art/atlas.json")
img_class = Class(object)
grain = Class(img_class) function grain:init(index) self.img = "grain" .. index end
kite = Class(img_class) function kite:init(index) self.img = "kite" .. index end
straight = Class(object) function straight:init(imgclass, index, stay, x, y, v, angle) end
`;

function pixelsIn(text) {
  const { width, data } = PNG.sync.read(Buffer.from(/base64,([^)]*)/.exec(text)[1], "base64"));
  return (x, y) => [...data.subarray(4 * (y * width + x), 4 * (y * width + x) + 3)];
}

describe("a hover", () => {
  // The large bullet is centred on (40, 40), at 4 pixels a unit.
  test("shows a style in the colour that follows it, with its hitbox, and in every colour", () => {
    const text = hoverText(`${THLIB}New(straight, gr$0ain, COLOR_SKY)`, ALWAYS, ASSETS);
    const at = pixelsIn(text);
    expect(text).toContain("a circle of radius 5");
    expect([at(40, 40), at(100, 20), at(100, 60), at(2, 40)]).toEqual([BLUE, RED, BLUE, GROUND]);
    expect(at(40 + 4 * 5, 40)[1]).toBeGreaterThan(OUTLINE[1] / 3);
  });

  test("reads THlib's atlas, with its scale and its colliders", () => {
    const text = hoverText(`${THLIB}New(straight, kite, COLOR_R$0ED)`, ALWAYS, ASSETS);
    const at = pixelsIn(text);
    expect(text).toContain("a rectangle of 4 × 2");
    expect([at(40 + 15, 40), at(40 + 17, 40)]).toEqual([RED, GROUND]);
  });

  test("gives the hitbox where the art is missing", () =>
    expect(hoverText(`${THLIB}print(gr$0ain)`)).toMatch(/^[^!]*radius 5[^!]*$/));

  test("tints a sketch's bullet", () => {
    const text = hoverText(`New(bullet, "big_b$0all", "green")`);
    const [red, green] = pixelsIn(text)(40 + 2 * 12, 40);
    expect(text).toContain("radius 9");
    expect(green).toBeGreaterThan(red + 50);
  });

  test("describes a function of Windows by its declaration", () => {
    const declared = `local ffi = require "ffi" ffi.cdef [[ void Sleep(int ms); // A;\n int Beep(); ]]\n`;
    expect(hoverText(`${declared}ffi.C.Sl$0eep(1)`)).toMatch(/void Sleep\(int ms\);[^]*Waits[^]*kernel32/);
    expect(hoverText(`${declared}local k = ffi.load("k") k.Be$0ep()`)).toBe("```c\nint Beep();\n```");
    expect(hoverText(`${declared}other.Sl$0eep(1)`)).toBeUndefined();
  });
});

test("the catalog has the functions of Windows that the engine has", () => {
  const anything = new Proxy(() => undefined, { get: () => anything, apply: () => anything });
  const system = withWindowsLibraries({}, { keep: (value) => value }, anything);
  const libraries = new Set([...WINDOWS_FUNCTIONS.values()].map(({ library }) => library));
  expect([...WINDOWS_FUNCTIONS].map(([name, { library }]) => `${library} ${name}`).sort()).toEqual(
    [...libraries]
      .flatMap((name) => [...system.nativeLibrary(name).keys()].map((key) => `${name} ${key}`))
      .sort(),
  );
});

test.each([
  [`${THLIB}New(straight, $0`, "grain", /base64/],
  [`${THLIB}New(straight, grain, $0`, "COLOR_RED", /^#f02028$/],
  [`New(bullet, "$0")`, "rice", /base64/],
  [`New(bullet, "rice", "$0")`, "red", /^#f01830$/],
])("completion shows a picture or a swatch: %#", (code, label, shown) => {
  const { script, offset } = open(code, ALWAYS, ASSETS);
  const completion = new Completion();
  const item = completion.at(script, offset).items.find((each) => each.label === label);
  expect(item.detail ?? completion.resolve(item).documentation.value).toMatch(shown);
});

test("a colour's swatch is THlib's, or comes from the art, and its picker chooses the nearest", () => {
  const { script } = open(`${THLIB}-- file: b.lua\nprint(COLOR_RED, COLOR_SKY, COLOR_NONE)`, ALWAYS, ASSETS);
  const [red, sky, none] = documentColours(script);
  expect([red.color.red, sky.color, none]).toEqual([
    0xf0 / 255,
    { red: 0, green: 0, blue: 1, alpha: 1 },
    undefined,
  ]);
  const picked = colourPresentations(script, { red: 0.2, green: 0.2, blue: 0.9, alpha: 1 }, red.range);
  expect(picked.map(({ label }) => label)).toEqual(["COLOR_SKY"]);
  expect(documentColours(open(`New(bullet, "rice", "red") print("red")`).script)).toHaveLength(1);
});

describe("Insert Bullet", () => {
  test("lists the project's own styles in its colours", () => {
    const rows = bulletGallery(open(THLIB, ALWAYS, ASSETS).script);
    expect(
      rows.map(({ style, bullets }) => [style, ...bullets.map(({ picture }) => pixelsIn(picture)(32, 32))]),
    ).toEqual([
      ["grain", RED, BLUE],
      ["kite", RED, BLUE],
    ]);
  });

  test.each([
    ["$0", "New(straight, kite, COLOR_SKY, false, 0, 0, 2, -90)"],
    [
      "function a:f() $0 end",
      "function a:f() New(straight, kite, COLOR_SKY, false, self.x, self.y, 2, -90) end",
    ],
    ["-- then,\n$0", "-- then,\nNew(straight, kite, COLOR_SKY, false, 0, 0, 2, -90)"],
    ["f(1, $0)", "f(1, kite, COLOR_SKY)"],
    ["f(grain,COLOR_R$0ED,1)", "f(kite,COLOR_SKY,1)"],
    ["f(gr$0ain, 2)", "f(kite, COLOR_SKY)"],
    ["f(gr$0ain, i % 16)", "f(kite, i % 16)"],
  ])("at %j", (code, expected) => {
    const { script, offset } = open(`${THLIB}-- file: b.lua\n${code}`);
    const { file } = script;
    const { before, after, snippet } = bulletEdit(script, {
      position: file.positionAt(offset),
      style: "kite",
      colour: "COLOR_SKY",
    });
    const text = snippet.replace(/\$\{\d+:(.*?)\}/g, "$1");
    expect(file.text.slice(0, offset - before) + text + file.text.slice(offset + after)).toBe(expected);
  });
});
