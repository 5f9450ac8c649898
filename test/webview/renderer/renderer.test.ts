import { mat4 } from "gl-matrix";
import { describe, expect, it } from "vitest";
import { STANDARD_PROGRAM } from "../../../runtime/engine/flavours/x/drawing/programs";
import { fontCollection } from "../../runtime/formats/fontFiles";
import { distance, encodePng, Picture } from "../../support/browser/pixels";
import { BLACK, BLUE, RED, WHITE } from "../../support/browser/scenes";
import { useScriptPage } from "../../support/browser/scriptPage";
import { squareFont } from "../../support/browser/squareFont";

const [WIDTH, HEIGHT] = [80, 60];
const WHOLE = { left: 0, top: 0, right: WIDTH, bottom: HEIGHT };
const WHITE_PNG = encodePng([[[255, 255, 255, 255]]]);

const opened = useScriptPage("test/webview/pages/rendererPage.ts");

async function draw({
  png = WHITE_PNG,
  font = undefined,
  faces = undefined,
  pixelSize = 32,
  quads = [],
  ...scene
}) {
  const face = { source: font && { path: "a.otf" }, index: 0, width: pixelSize, height: pixelSize };
  const assets = [
    { kind: "texture", id: 1, source: { path: "art/a.png" }, width: 1, height: 1, mipmaps: false },
    { kind: "font", id: 2, faces: faces ?? [face], ascender: 0.75 * pixelSize, lineHeight: pixelSize },
  ];
  const files = { "art/a.png": [...png], "a.otf": [...(font ?? [])] };
  const given = { width: WIDTH, height: HEIGHT, files, assets, quads, ...scene };
  const result = await opened.page.evaluate((given) => window.drawScene(given), given);
  return { ...result, picture: new Picture(Buffer.from(result.png, "base64")) };
}

const view = (changes = {}) => ({
  kind: "view",
  viewport: WHOLE,
  scissor: WHOLE,
  projection: mat4.orthoZO([], 0, WIDTH, 0, HEIGHT, 0, -1),
  ...changes,
});
const quad = (changes = {}) => ({
  left: 0,
  right: WIDTH,
  bottom: 0,
  top: HEIGHT,
  z: 0.5,
  rgba: [255, 255, 255, 255],
  ...changes,
});
const run = (changes = {}) => ({
  kind: "quads",
  texture: 1,
  blend: { vertex: "mul", target: "alpha" },
  firstQuad: 0,
  quadCount: 1,
  ...changes,
});
const text = (changes = {}) => ({
  kind: "text",
  font: 2,
  text: "A",
  ...{ left: 10, right: 10, bottom: 50, top: 50, align: "left", verticalAlign: "top", wrap: false },
  scale: 1,
  argb: 0xffffffff,
  ...changes,
});

describe("blending", () => {
  const TEXEL = [230, 120, 40, 220];
  const VERTEX = [200, 60, 250, 200];
  const BEHIND = [50, 160, 90];

  const VERTEX_PARTS = { mul: (t, v) => t * v, add: (t, v) => Math.min(t + v, 1) };
  const TARGET_PARTS = {
    alpha: (s, d, a) => s + d * (1 - a),
    add: (s, d) => s + d,
    rev: (s, d) => d - s,
    sub: (s, d) => s - d,
    mul: (s, d) => s * d,
    screen: (s, d) => s + d * (1 - s),
    min: (s, d) => Math.min(s, d),
    max: (s, d) => Math.max(s, d),
    invert: (s, d) => s * (1 - d) + d * (1 - s),
    one: (s) => s,
  };

  async function errorOf(blend, loseContext = false) {
    const alpha = (TEXEL[3] / 255) * (VERTEX[3] / 255);
    const expected = BEHIND.map((behind, i) => {
      const source = VERTEX_PARTS[blend.vertex](TEXEL[i] / 255, VERTEX[i] / 255) * alpha;
      return 255 * Math.min(1, Math.max(0, TARGET_PARTS[blend.target](source, behind / 255, alpha)));
    });
    const clear = { kind: "clear", argb: BEHIND.reduce((argb, byte) => argb * 256 + byte, 255) };
    const commands = [clear, view(), run({ blend })];
    const { picture } = await draw({
      png: encodePng([[TEXEL]]),
      quads: [quad({ rgba: VERTEX })],
      commands,
      loseContext,
    });
    return distance(picture.at(40, 20), expected);
  }

  const modes = Object.keys(VERTEX_PARTS).flatMap((vertex) =>
    Object.keys(TARGET_PARTS).map((target) => ({ vertex, target })),
  );
  it.each(modes)("$vertex+$target follows its formula", async (blend) => {
    expect(await errorOf(blend)).toBeLessThanOrEqual(1);
  });

  it("survives a lost context", async () => {
    expect(await errorOf({ vertex: "add", target: "rev" }, true)).toBeLessThanOrEqual(1);
  });

  it("keeps the colour of clear texels, which filtering mixes in", async () => {
    const png = encodePng([
      [
        [255, 0, 0, 255],
        [0, 0, 255, 0],
      ],
    ]);
    const { picture } = await draw({ png, quads: [quad({ left: 1 })], commands: [view(), run()] });
    expect(distance(picture.at(40, 20), [64, 0, 64])).toBeLessThanOrEqual(1);
  });
});

describe("the view", () => {
  it("has y up in the world, and down in textures", async () => {
    const png = encodePng([[[255, 0, 0, 255]], [[0, 0, 255, 255]]]);
    const { picture } = await draw({ png, quads: [quad({ right: 20, top: 20 })], commands: [view(), run()] });
    expect([41, 58, 39].map((y) => picture.at(10, y))).toEqual([RED, BLUE, BLACK]);
  });

  it("maps the projection onto the viewport, and clips to it", async () => {
    const viewport = { left: 20, top: 10, right: 60, bottom: 40 };
    const quads = [quad({ left: 40, right: 500, bottom: -500, top: 30 })];
    const { picture } = await draw({ quads, commands: [view({ viewport }), run()] });
    expect(picture.boxOf(WHITE)).toEqual({ left: 40, top: 25, right: 60, bottom: 40 });
  });

  it("keeps a viewport's fractions", async () => {
    const viewport = { left: 10.75, top: 0, right: 50.75, bottom: HEIGHT };
    const { picture } = await draw({
      quads: [quad({ left: 20, right: 40 })],
      commands: [view({ viewport }), run()],
    });
    expect(picture.boxOf(WHITE)).toMatchObject({ left: 21, right: 31 });
  });

  it("scissors quads, but not a clear", async () => {
    const scissor = { left: 5, top: 10, right: 30, bottom: 15 };
    const commands = [view({ scissor }), { kind: "clear", argb: 0xff0000ff }, run()];
    const { picture } = await draw({ quads: [quad()], commands });
    expect(picture.boxOf(WHITE)).toEqual(scissor);
    expect(picture.boxOf(BLUE)).toEqual(WHOLE);
  });

  it("draws depths from 0 to 1 alone", async () => {
    const quads = [-0.1, 0, 1, 1.1].map((z, i) => quad({ z, left: i * 20, right: i * 20 + 20 }));
    const { picture } = await draw({ quads, commands: [view(), run({ quadCount: 4 })] });
    expect(picture.boxOf(WHITE)).toMatchObject({ left: 20, right: 60 });
  });

  it("follows the size of the canvas", async () => {
    const { picture } = await draw({ width: 100, height: 90, quads: [quad()], commands: [view(), run()] });
    expect([picture.width, picture.height, picture.boxOf(WHITE)]).toEqual([100, 90, WHOLE]);
  });
});

it("draws runs that follow each other with one call, however long", async () => {
  const quads = [...Array(20_000).fill(quad({ right: 1, top: 1 })), quad({ left: 79, bottom: 59 })];
  const commands = [
    view(),
    run({ quadCount: 20_000 }),
    run({ quadCount: 0 }),
    run({ firstQuad: 20_000 }),
    text(),
    text(),
  ];
  const { picture, drawCalls } = await draw({ quads, commands });
  expect([picture.at(0, 59), picture.at(79, 0), drawCalls]).toEqual([WHITE, WHITE, 2]);
});

it.each([
  ["is no picture", Buffer.from("hello")],
  ["is cut short", WHITE_PNG.subarray(0, 44)],
])("names a file that %s", async (_, png) => {
  await expect(draw({ png, commands: [] })).rejects.toThrow("The image 'art/a.png' cannot be used");
});

describe("text", () => {
  it("is drawn in the game's font, from its ascender, by its advances", async () => {
    const commands = [view(), text({ text: "AA\nA", scale: 0.5, argb: 0xffff8000 })];
    const { picture } = await draw({ font: squareFont(), commands });
    // At 16 units to the em: baselines 12 and 28 below the top, squares of 8, an advance of 12.
    expect(picture.boxOf([255, 128, 0], 2)).toEqual({ left: 10, top: 14, right: 30, bottom: 38 });
    expect([picture.at(20, 18), picture.at(26, 34)]).toEqual([BLACK, BLACK]);
  });

  it("is drawn where the engine placed it, in its blend mode", async () => {
    const pens = [
      [10, 10, 0.5],
      [50, 10, 0.5],
    ];
    const blend = { vertex: "mul", target: "add" };
    const placed = {
      characters: ["A", "A"],
      pens,
      across: [0.5, 0, 0],
      up: [0, 1, 0],
      blend,
      argb: 0xffff0000,
    };
    const commands = [{ kind: "clear", argb: 0xff0000ff }, view(), { kind: "text", font: 2, placed }];
    const { picture } = await draw({ font: squareFont(), commands });
    expect(picture.boxOf([255, 0, 255], 2)).toEqual({ left: 10, top: 34, right: 58, bottom: 50 });
  });

  it("keeps its render mode beside text that has none", async () => {
    const plain = { vertex: "mul", target: "alpha" };
    const erasing = { operation: "ADD", source: "ZERO", destination: "ONE_MINUS_SRC_ALPHA" };
    const custom = { ...erasing, program: STANDARD_PROGRAM, uniforms: {}, textures: {} };
    const letters = [plain, { ...plain, custom }].map((blend, i) => {
      const pens = [[10 + 40 * i, 10, 0.5]];
      const placed = { characters: ["A"], pens, across: [1, 0, 0], up: [0, 1, 0], blend, argb: 0xffffffff };
      return { kind: "text", font: 2, placed };
    });
    const commands = [{ kind: "clear", argb: 0xff0000ff }, view(), ...letters];
    const { picture } = await draw({ font: squareFont(), commands });
    expect([18, 58].map((x) => picture.at(x, 42))).toEqual([WHITE, BLACK]);
  });

  it("takes each character from the first face that has it, at that face's size", async () => {
    const face = (index, size) => ({ source: { path: "a.otf" }, index, width: 2 * size, height: size });
    const font = fontCollection([squareFont(), squareFont("B")]);
    const commands = [view(), text({ text: "BA", scale: 1 })];
    const { picture } = await draw({ font, faces: [face(1, 16), face(0, 32)], commands });
    // B is 16 by 8 and advances 24. A is 32 by 16, on a baseline 24 below the top.
    expect(picture.boxOf(WHITE, 2)).toEqual({ left: 10, top: 18, right: 66, bottom: 34 });
  });

  it("has no dark fringe", async () => {
    const commands = [{ kind: "clear", argb: 0xffffffff }, view(), text({ scale: 1.37 })];
    const { picture } = await draw({ font: squareFont(), commands });
    expect(picture.boxOf(BLACK, 252)).toBeUndefined();
  });

  it("has Chinese characters without a font, on as many pages as they need", async () => {
    const filler = text({
      text: String.fromCodePoint(...Array.from({ length: 600 }, (_, i) => 0x5000 + i)),
      top: -99,
    });
    const boxOf = async (character) =>
      (await draw({ commands: [view(), filler, text({ text: character })] })).picture.boxOf(WHITE, 128);
    const [flat, tall] = [await boxOf("一"), await boxOf("丨")];
    expect(flat.right - flat.left).toBeGreaterThan(4 * (flat.bottom - flat.top));
    expect(tall.bottom - tall.top).toBeGreaterThan(4 * (tall.right - tall.left));
  });

  it("falls back from a damaged font, with a warning", async () => {
    const { picture, warnings } = await draw({
      font: squareFont().subarray(0, 400),
      commands: [view(), text()],
    });
    expect(warnings).toEqual([expect.stringContaining("'a.otf' cannot be read")]);
    expect(picture.boxOf(WHITE)).toBeDefined();
  });
});
