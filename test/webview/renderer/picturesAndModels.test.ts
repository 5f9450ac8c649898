import { describe, expect, it } from "vitest";
import { glb, square } from "../../runtime/formats/modelFiles";
import { PICTURES } from "../../runtime/formats/pictureFiles";
import { encodePng } from "../../support/browser/pixels";
import { BLACK, BLUE, expectNear, FOUR, RED, useScenes, WHITE } from "../../support/browser/scenes";

const draw = useScenes();

it.each(Object.entries(PICTURES))("draws a %s, whatever its name", async (_, bytes) => {
  const { quarters } = await draw(`show("p")`, {
    load: `LoadTexture("p", "p.png", true)`,
    files: { "p.png": bytes },
  });
  quarters.forEach((color, i) => expectNear(color, FOUR[i], 3));
});

it("names a picture whose pixels are damaged", async () => {
  const bytes = encodePng([[[1, 2, 3, 4]]]).fill(0, 41, 47);
  await expect(draw("", { load: `LoadTexture("p", "p.png")`, files: { "p.png": bytes } })).rejects.toThrow(
    "The image 'p.png' cannot be used: its pixels are damaged.",
  );
});

describe("a texture that is larger than the GPU takes", () => {
  const SIDE = 16384;
  /** Shows only the middle of the texture, where a slip in its coordinates would be plain. */
  const middleOf = (name: string, width: number, height: number) => `local u, v = GetTextureSize("${name}")
    local l, r, t, b = u / 2 - ${width / 2}, u / 2 + ${width / 2}, v / 2 - ${height / 2}, v / 2 + ${height / 2}
    RenderTexture("${name}", "", {0, 64, 0.5, l, t, -1}, {64, 64, 0.5, r, t, -1}, {64, 0, 0.5, r, b, -1}, {0, 0, 0.5, l, b, -1})`;

  it.each([
    [SIDE, 8],
    [8, SIDE],
  ])("keeps its coordinates at %d by %d", async (width, height) => {
    const rows = Array.from({ length: height }, (_, y) =>
      Array.from({ length: width }, (_, x) => [
        ...FOUR[Number(x >= width / 2) + 2 * Number(y >= height / 2)],
        255,
      ]),
    );
    const { quarters } = await draw(middleOf("p", 8, 8), {
      load: `LoadTexture("p", "p.png", false)`,
      files: { "p.png": encodePng(rows) },
    });
    quarters.forEach((color, i) => expectNear(color, FOUR[i], 3));
  });

  it.each([
    ["qoi", 2, 4],
    ["dds in DXT1, with mipmaps", 4, 8],
  ] as const)("is drawn smaller from a %s, with a warning", async (format, maxTextureSize, side) => {
    const { middle, picture, warnings } = await draw(`show("p")`, {
      load: `LoadTexture("p", "p.png", false)`,
      files: { "p.png": PICTURES[format] },
      limits: { maxTextureSize },
    });
    expect(warnings).toEqual([expect.stringContaining(`'p.png' is ${side}×${side}`)]);
    // The second level of that DDS file is black.
    if (format === "qoi") expectNear(picture.at(0, 0), RED, 64);
    else expect(middle).toEqual(BLACK);
  });

  it("can be a render target, with its viewport, scissor and depth", async () => {
    const { quarters, picture } = await draw(
      `PushRenderTarget("t") RenderClear(0xff0000ff) SetZBufferEnable(1) ClearZBuffer(1)
      SetViewport(${SIDE / 2 - 32}, ${SIDE / 2 + 32}, 0, 64) SetScissorRect(0, ${SIDE / 2 + 16}, 0, 64) SetOrtho(0, 64, 0, 64)
      box("white", 0xffff0000, 0, 32, 32, 64, 0.3) box("white", -1, 0, 64, 32, 64, 0.6)
      PopRenderTarget() SetZBufferEnable(0) flat() ${middleOf("t", 64, 64)}`,
      { load: `CreateRenderTarget("t", ${SIDE}, 64, true)`, limits: { maxTextureSize: SIDE / 4 } },
    );
    expect([...quarters, picture.at(40, 8)]).toEqual([RED, BLUE, BLUE, BLUE, WHITE]);
  });
});

describe("a model", () => {
  const WHOLE = `RenderModel("m", 0, 0, 0.5, 0, 0, 0, 64, 64, 1)`;
  const show = (model: object | Buffer, render = WHOLE, options = {}) =>
    draw(render, {
      load: `LoadModel("m", "art\\\\m.gltf") CreateRenderTarget("t")`,
      files: {
        "art/m.gltf": model instanceof Buffer ? model : JSON.stringify(model),
        "art/a b.png": PICTURES.bmp,
      },
      ...options,
    });
  const tinted = (baseColorFactor: number[], others = {}) =>
    square({ materials: [{ pbrMetallicRoughness: { baseColorFactor }, ...others }] });
  const TEXTURED = square({
    materials: [{ pbrMetallicRoughness: { baseColorTexture: { index: 0 } } }],
    textures: [{ source: 0, sampler: 0 }],
    samplers: [{ wrapS: 33071, wrapT: 33071 }],
    images: [{ uri: "a%20b.png" }],
  });

  it("that is missing can be a visible cube", async () => {
    const { picture, quarters } = await draw(`RenderModel("m", 32, 32, 0.5, 0, 0, 0, 16, 16, 0.1)`, {
      load: `LoadModel("m", "none.gltf")`,
      settings: { missingAssets: "placeholder" },
    });
    expect(quarters).toEqual(Array(4).fill(BLACK));
    for (const x of [17, 46]) expectNear(picture.at(x, 16), [255, 0, 255], 8);
  });

  it.each([
    ["as text", TEXTURED, WHOLE],
    ["in binary", glb(TEXTURED), WHOLE],
    [
      "on a render target",
      TEXTURED,
      `PushRenderTarget("t") ClearZBuffer() ${WHOLE} PopRenderTarget() show("t")`,
    ],
  ])("has its texture %s", async (_, model, render) => {
    expect((await show(model, render)).quarters).toEqual(FOUR);
  });

  it("survives a lost context", async () => {
    expect((await show(TEXTURED, WHOLE, { loseContext: true })).quarters).toEqual(FOUR);
  });

  it("is placed by its nodes, and then by the call", async () => {
    const nodes = [
      { scale: [2, 1, 1], children: [1] },
      { translation: [1, 0, 0], mesh: 0 },
    ];
    const { picture } = await show(square({ nodes }), `RenderModel("m", 32, 32, 0.5, 90, 0, 0, 4, 8, 1)`);
    expect(picture.boxOf(WHITE)).toEqual({ left: 24, right: 32, top: 16, bottom: 24 });
  });

  it("has its z turned over, and always uses depth", async () => {
    const model = square({ nodes: [{ translation: [0, 0, 0.2], mesh: 0 }] });
    const walls = `SetZBufferEnable(1) box("white", 0xffff0000, 0, 32, 0, 64, 0.2) box("white", 0xffff0000, 32, 64, 0, 64, 0.4) SetZBufferEnable(0)`;
    expect((await show(model, `${walls} ${WHOLE}`)).quarters).toEqual([RED, WHITE, RED, WHITE]);
  });

  it.each([
    [false, BLACK],
    [true, WHITE],
  ])("shows its back if double-sided: %s", async (doubleSided, expected) => {
    const render = `RenderModel("m", 64, 0, 0.5, 0, 0, 180, 64, 64, 1)`;
    expect((await show(square({ materials: [{ doubleSided }] }), render)).middle).toEqual(expected);
  });

  it("is coloured and fogged in linear light", async () => {
    const render = `SetPerspective(32, 32, -32, 32, 32, 0, 0, 1, 0, math.pi / 2, 1, 1, 99) SetFog(0, 65, Color(0xff0000ff)) ${WHOLE}`;
    const encoded = (linear: number) => 255 * linear ** (1 / 2.2);
    expectNear((await show(tinted([1, 0.2, 0, 1]), render)).middle, [0.5, 0.1, 0.5].map(encoded));
  });

  it.each([
    ["OPAQUE", 0.25, 16],
    ["MASK", 0.25, 0],
    ["MASK", 0.75, 16],
    ["BLEND", 0.25, 4],
  ])("in mode %s with alpha %d covers %d of 16 pixels", async (alphaMode, alpha, count) => {
    const { picture } = await show(tinted([1, 1, 1, alpha], { alphaMode }));
    expect(
      Array.from({ length: 16 }, (_, i) => picture.at(i % 4, i / 4)).filter(([red]) => red === 255),
    ).toHaveLength(count);
  });
});
