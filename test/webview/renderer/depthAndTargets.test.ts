import { describe, expect, it } from "vitest";
import { encodePng } from "../../support/browser/pixels";
import { BLACK, expectNear, FOUR, GREEN, RED, useScenes, WHITE } from "../../support/browser/scenes";

const draw = useScenes();
const EYE = "SetPerspective(0, 0, -10, 0, 0, 0, 0, 1, 0, math.pi / 2, 1, 1, 100)";

describe("perspective", () => {
  it("is left-handed, and shrinks things with distance", async () => {
    const { picture } = await draw(
      `${EYE} box("white", 0xffff0000, 0, 5, 0, 5, 0) box("white", 0xff00ff00, -5, 0, -5, 0, 10)`,
    );
    expect(picture.boxOf(RED)).toEqual({ left: 32, right: 48, top: 16, bottom: 32 });
    expect(picture.boxOf(GREEN)).toEqual({ left: 24, right: 32, top: 32, bottom: 40 });
  });

  it.each([
    [-9.1, BLACK],
    [-8.9, WHITE],
    [89, WHITE],
    [91, BLACK],
  ])("clips at its near and far planes: z = %d", async (z, expected) => {
    expect((await draw(`${EYE} box("white", -1, -99, 99, -99, 99, ${z})`)).middle).toEqual(expected);
  });
});

describe("fog", () => {
  it.each([
    ["5, 25", (d: number) => (d - 5) / 20],
    ["-1, 0.05", (d: number) => 1 - Math.exp(-d * 0.05)],
    ["-2, 0.05", (d: number) => 1 - Math.exp(-((d * 0.05) ** 2))],
    ["20, 30", () => 0],
    ["1, 2", () => 1],
    ["3, 3", () => 0],
  ])("of (%s) goes by the straight distance from the eye", async (range, amountAt) => {
    const { picture } = await draw(
      `${EYE} SetFog(${range}, Color(0xff0000ff)) box("white", 0xffff0000, -10, 10, -10, 10, 0)`,
    );
    for (const pixel of [32, 60]) {
      const offset = ((pixel + 0.5 - 32) / 32) * 10;
      const amount = amountAt(Math.hypot(10, offset, offset));
      expectNear(picture.at(pixel, pixel), [255 * (1 - amount), 0, 255 * amount]);
    }
  });

  it("fades what it covers by its alpha, and ends when turned off", async () => {
    const { quarters } = await draw(`RenderClear(0xff00ff00) ${EYE} SetFog(1, 2, Color(0x400000ff))
      box("white", -1, -10, 0, -10, 10, 0) SetFog() box("white", -1, 0, 10, -10, 10, 0)`);
    expectNear(quarters[0], [0, 191, 64]);
    expect(quarters[1]).toEqual(WHITE);
  });
});

describe("depth", () => {
  const NEAR_THEN_FAR = (between = "") =>
    `box("white", 0xffff0000, 0, 64, 0, 64, 0.3) ${between} box("white", 0xff00ff00, 0, 64, 0, 64, 0.6)`;

  it.each([
    ["is off at first", NEAR_THEN_FAR(), GREEN],
    ["hides what is farther", `SetZBufferEnable(1) ${NEAR_THEN_FAR()}`, RED],
    ["is not written while off", NEAR_THEN_FAR("SetZBufferEnable(1)"), GREEN],
    ["can be cleared", `SetZBufferEnable(1) ${NEAR_THEN_FAR("ClearZBuffer()")}`, GREEN],
    ["can be cleared to a value", `ClearZBuffer(0.2) SetZBufferEnable(1) ${NEAR_THEN_FAR()}`, BLACK],
    [
      "passes what is as far",
      `SetZBufferEnable(1) ${NEAR_THEN_FAR()} box("white", -1, 0, 64, 0, 64, 0.3)`,
      WHITE,
    ],
    [
      "is scaled by the viewport",
      `SetZBufferEnable(1) ${NEAR_THEN_FAR("SetViewport(0, 64, 0, 64, 0, 0.4)")}`,
      GREEN,
    ],
  ])("%s", async (_, render, expected) => {
    expect((await draw(render)).middle).toEqual(expected);
  });

  it.each([
    ["true", RED],
    ["false", GREEN],
  ])("of a render target is there if asked for: %s", async (hasDepth, expected) => {
    const render = `PushRenderTarget("t") ClearZBuffer() SetZBufferEnable(1) ${NEAR_THEN_FAR()} PopRenderTarget() show("t")`;
    expect((await draw(render, { load: `CreateRenderTarget("t", 64, 64, ${hasDepth})` })).middle).toEqual(
      expected,
    );
  });

  it("can be shared by two targets", async () => {
    const load = `a, b, depth = RenderTarget.create(64, 64), RenderTarget.create(64, 64), DepthStencilBuffer.create(64, 64)`;
    const render = `SetZBufferEnable(1) PushRenderTarget(a, depth) ClearZBuffer() box("white", -1, 0, 32, 0, 64, 0.1)
      PushRenderTarget(b, depth) show("white") PopRenderTarget() PopRenderTarget()
      SpriteRectRenderer.create(Sprite.create(b:getTexture(), 0, 0, 64, 64)):setRect(0, 64, 0, 64):draw()`;
    expect((await draw(render, { load })).quarters).toEqual([BLACK, WHITE, BLACK, WHITE]);
  });
});

describe("render targets", () => {
  const load = `CreateRenderTarget("t") CreateRenderTarget("small", 16, 16) SetTextureSamplerState("four", "point+clamp")`;

  it("keep a picture the right way up, however they nest", async () => {
    const render = `PushRenderTarget("t") PushRenderTarget("small") flat(16) box("four", -1, 0, 16, 0, 16)
      PopRenderTarget() flat() show("small") PopRenderTarget() show("t")`;
    expect((await draw(render, { load })).quarters).toEqual(FOUR);
  });

  it("measure the viewport and scissor from their own bottom left", async () => {
    const render = `PushRenderTarget("small") flat(16) SetScissorRect(0, 8, 0, 4) show("white") PopRenderTarget() flat() show("small")`;
    const { picture } = await draw(render, {
      load: `${load} SetTextureSamplerState("small", "point+clamp")`,
    });
    expect(picture.boxOf(WHITE)).toEqual({ left: 0, right: 32, top: 48, bottom: 64 });
  });

  it.each([`RenderClear(0x80ff0000)`, `box("white", 0x80ff0000, 0, 64, 0, 64)`])(
    "are premultiplied after %s",
    async (fill) => {
      const { middle } = await draw(
        `RenderClear(0xff0000ff) PushRenderTarget("t") ${fill} PopRenderTarget() show("t")`,
        { load },
      );
      expectNear(middle, [128, 0, 127]);
    },
  );

  it("read as nothing while they are drawn on", async () => {
    const render = `PushRenderTarget("t") RenderClear(0xffff0000) box("t", -1, 0, 32, 0, 64, 0.5, 1, "one") PopRenderTarget() show("t")`;
    expect((await draw(render, { load })).quarters).toEqual([BLACK, RED, BLACK, RED]);
  });

  it("follow the size of the canvas", async () => {
    const early = `ChangeVideoMode(8, 8, true, true) ${load} ChangeVideoMode(64, 64, true, true)`;
    const { picture } = await draw(
      `PushRenderTarget("t") box("white", -1, 3, 4, 0, 1) PopRenderTarget() show("t")`,
      { load: early },
    );
    expect(picture.boxOf(WHITE, 0)).toEqual({ left: 3, right: 4, top: 63, bottom: 64 });
  });

  it("keep what a frame drew that was never shown", async () => {
    const render = `if frame == 2 then PushRenderTarget("t") show("four") PopRenderTarget() end show("t")`;
    expect(await draw(render, { load, frameCount: 5 })).toMatchObject({ quarters: FOUR, listsDrawn: 2 });
  });

  it("do not hold up frames that clear them first", async () => {
    const render = `PushRenderTarget("t") RenderClear(0) show("four") PopRenderTarget() show("t")`;
    expect(await draw(render, { load, frameCount: 5 })).toMatchObject({ quarters: FOUR, listsDrawn: 1 });
  });

  it("are drawn again when a lost context comes back, with no new frame", async () => {
    const render = `PushRenderTarget("t") ClearZBuffer() SetZBufferEnable(1) show("four") box("white", -1, 0, 64, 0, 64, 0.9)
      PopRenderTarget() show("t")`;
    expect((await draw(render, { load, loseContext: true })).quarters).toEqual(FOUR);
  });
});

describe("sampling", () => {
  it.each([
    ["point+wrap", RED, RED],
    ["point+clamp", RED, GREEN],
    ["linear+clamp", [135, 120, 0], GREEN],
  ])("by %s", async (sampler, nearEdge, beyond) => {
    const { picture } = await draw(`box("four", -1, 0, 64, 0, 64, 0.5, 2)`, {
      load: `SetTextureSamplerState("four", "${sampler}")`,
    });
    expectNear(picture.at(15, 4), nearEdge);
    expectNear(picture.at(40, 4), beyond);
  });

  it("of many textures in turn keeps each apart, in few draw calls", async () => {
    const shades = Array.from({ length: 20 }, (_, i) => [10 * i, 0, 0]);
    const files = Object.fromEntries(shades.map((rgb, i) => [`${i}.png`, encodePng([[[...rgb, 255]]])]));
    const { picture, drawCalls } = await draw(
      `for i = 0, 19 do for x = 0, 1 do box("" .. i, -1, 3 * i + x, 3 * i + x + 1, 0, 64) box("white", -1, 63, 64, 0, 64) end end`,
      { files, load: `for i = 0, 19 do LoadTexture("" .. i, i .. ".png") end` },
    );
    expect(shades.map((_, i) => picture.at(3 * i + 1, 0))).toEqual(shades);
    expect(drawCalls).toBe(3);
  });

  it("takes no new draw call for a view that is set to what it was", async () => {
    const boxes = `for x = 0, 9 do flat() box("white", -1, x, x + 1, 0, 64) end`;
    const { picture, drawCalls } = await draw(
      `${boxes} SetOrtho(-32, 32, 0, 64) box("white", -1, 0, 4, 0, 64)`,
    );
    expect([9, 10, 33].map((x) => picture.at(x, 0))).toEqual([WHITE, BLACK, WHITE]);
    expect(drawCalls).toBe(2);
  });

  it.each([
    ["false", 64],
    ["true", 128],
  ])("of a picture that is premultiplied: %s", async (state, red) => {
    const files = { "half.png": encodePng([[[128, 0, 0, 128]]]) };
    const load = `LoadTexture("half", "half.png") SetTexturePreMulAlphaState("half", ${state})`;
    expectNear((await draw(`show("half")`, { load, files })).middle, [red, 0, 0]);
  });
});

describe("shapes", () => {
  it.each([
    [0, RED],
    [1, [0, 0, 128]],
    [2, [255, 0, 128]],
    [3, BLACK],
  ])("lstg.Renderer combines texel and colour by state %d", async (state, expected) => {
    const { picture } = await draw(`Renderer.setTexture("four") Renderer.setVertexColorBlendState(${state})
      Renderer.drawTriangle({0, 64, 0.5, 0, 0, 0xff000080}, {64, 64, 0.5, 0, 0, 0xff000080}, {0, 0, 0.5, 0, 0, 0xff000080})`);
    expect([picture.at(20, 20), picture.at(44, 44)]).toEqual([expected, BLACK]);
  });

  it("RenderGroupCollider fills ellipses and turned boxes", async () => {
    const load = `local function add(group, x, a, b, rect, rot)
        local o = New({ is_class = true, default_function = 126 })
        o.group, o.x, o.y, o.a, o.b, o.rect, o.rot = group, x, 32, a, b, rect, rot
      end
      add(1, 16, 10, 6, false, 0) add(2, 48, 10, 4, true, 90)`;
    const { picture } = await draw(
      `RenderGroupCollider(1, Color(0xffff0000)) RenderGroupCollider(2, Color(0xff00ff00))`,
      { load },
    );
    expect(picture.boxOf(RED)).toEqual({ left: 6, right: 26, top: 26, bottom: 38 });
    expect(picture.at(7, 27)).toEqual(BLACK);
    expect(picture.boxOf(GREEN)).toEqual({ left: 44, right: 52, top: 22, bottom: 42 });
  });

  it.each([
    ["", RED],
    [`SetTextureSamplerState("four", "linear+clamp")`, GREEN],
  ])("a mesh repeats its texture unless told otherwise: %s", async (load, expected) => {
    const render = `local mesh = MeshData(4, 6) local writer = mesh:createPrimitiveWriter():beginQuad()
      for _, p in ipairs({ { 0, 64 }, { 64, 64 }, { 64, 0 }, { 0, 0 } }) do writer:vertex(p[1], p[2], 0.5, 1.25, 0.25, -1) end
      RenderMesh("four", "", mesh)`;
    expect((await draw(render, { load })).quarters).toEqual(Array(4).fill(expected));
  });

  it("sprite renderers place, stretch and bend a sprite, whatever the image scale", async () => {
    const load = `SetImageScale(3) sprite = Sprite.create(Texture2D.createFromFile("white.png"), 0, 0, 1, 1, 0, 0, 2)`;
    const { picture } = await draw(
      `SpriteRenderer.create(sprite):setTransform(10, 10, math.pi / 2, 4, 2):setColor(Color(0xffff0000)):draw()
       SpriteRectRenderer.create(sprite):setRect(20, 30, 0, 4):setColor(Color(0xff00ff00)):draw()
       SpriteQuadRenderer.create():setSprite(sprite):setQuad(40, 8, 44, 8, 44, 2, 40, 2):draw()`,
      { load },
    );
    expect(picture.boxOf(RED)).toEqual({ left: 10, right: 14, top: 46, bottom: 54 });
    expect(picture.boxOf(GREEN)).toEqual({ left: 20, right: 30, top: 60, bottom: 64 });
    expect(picture.boxOf(WHITE)).toEqual({ left: 40, right: 44, top: 56, bottom: 62 });
  });

  it("a mesh is drawn as committed, scaled, turned and moved", async () => {
    const load = `mesh = Mesh.create({ vertex_count = 4, primitive_topology = PrimitiveTopology.triangle_strip })
      mesh:createVertexWriter():vertex(0, 0, 0, 0, -1):vertex(2, 0, 0, 0, -1):vertex(0, 1, 0, 0, -1):vertex(2, 1, 0, 0, -1):commit()
      mesh:setAllVertexColor(1, 0, 0, 1)`;
    const render = `MeshRenderer.create():setMesh(mesh):setTexture("white"):setScale(8, 4):setRotationYawPitchRoll(0, 0, math.pi / 2):setPosition(32, 32, 0.5):draw()`;
    expect((await draw(render, { load })).picture.boxOf(WHITE)).toEqual({
      left: 28,
      right: 32,
      top: 16,
      bottom: 32,
    });
  });
});
