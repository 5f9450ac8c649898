import { describe, expect, test } from "vitest";
import type { DrawList } from "../../../runtime/engine/drawing/drawList";
import { squareFont } from "../../support/browser/squareFont";
import { bootGame, ENGINE_NAMES, picture, quad } from "./harness";
import prelude from "./prelude.lua";

const CAMERA = "SetViewport(0, 640, 0, 480) SetScissorRect(0, 640, 0, 480)";

describe.each(ENGINE_NAMES)("%s engine", (engine) => {
  const boot = (main: string, options = {}) =>
    bootGame(
      engine,
      { "main.lua": main, "atlas.png": picture(64, 32), "font.ttf": squareFont() },
      { evalSource: prelude, ...options },
    );
  const draw = (code: string) =>
    boot(`loadSprites() ${CAMERA} function RenderFunc() BeginScene() ${code} EndScene() end`).step().drawList;
  const batches = (list: DrawList) => list.commands.filter((command) => command.kind === "quads");

  test("Render places a sprite by its centre", () => {
    expect(quad(draw("Render('bar', 100, 50)"))).toEqual({
      xy: [84, 54, 116, 54, 116, 46, 84, 46],
      z: [0.5, 0.5, 0.5, 0.5],
      uv: [0.25, 0, 0.75, 0, 0.75, 0.25, 0.25, 0.25],
      rgba: Array(4).fill("ffffffff"),
    });
  });

  test.each([
    ["Render('bar', 0, 0, 90, 2, 1)", [-4, -32, -4, 32, 4, 32, 4, -32]],
    ["Render('bar', 0, 0, 0, 0.5)", [-8, 2, 8, 2, 8, -2, -8, -2]],
    [
      "SetImageCenter('bar', 0, 0) SetImageScale('bar', 0.5) SetImageScale(3) Render('bar', 0, 0)",
      [0, 0, 48, 0, 48, -12, 0, -12],
    ],
    [
      "DefaultRenderFunc(spawn({ img = 'bar', x = 1, rot = 90, hscale = 2 }))",
      [-3, -32, -3, 32, 5, 32, 5, -32],
    ],
    ["spawn({ img = 'ball', y = 8 }, { default_function = 16 }) ObjRender()", [-8, 16, 8, 16, 8, 0, -8, 0]],
    ["SetImageScale(3) RenderRect('bar', 1, 2, 3, 4)", [1, 4, 2, 4, 2, 3, 1, 3]],
    ["Render4V('bar', 1, 2, 0, 3, 4, 0, 5, 6, 0, 7, 8, 0)", [1, 2, 3, 4, 5, 6, 7, 8]],
  ])("%s", (code, corners) => {
    expect(quad(draw(code)).xy).toEqual(corners);
  });

  test("RenderTexture takes pixels, and colours in both forms", () => {
    const list =
      draw(`RenderTexture("atlas", "one", { 1, 2, 3, 0, 0, 0x11223344 }, { 4, 5, 6, 32, 0, Color(0xFF000001) },
      { 0, 0, 0, 32, 32, 0 }, { 0, 0, 0, 0, 32, 0 })`);
    expect(quad(list)).toEqual({
      xy: [1, 2, 4, 5, 0, 0, 0, 0],
      z: [3, 6, 0, 0],
      uv: [0, 0, 0.5, 0, 0.5, 1, 0, 1],
      rgba: ["22334411", "000001ff", "00000000", "00000000"],
    });
  });

  test("an animation is cut row by row, and loops", () => {
    const list = draw(`LoadAnimation("spin", "atlas", 0, 0, 16, 16, 2, 2, 3)
      for _, timer in ipairs({ 2, 3, 6, 12 }) do RenderAnimation("spin", timer, 0, 0) end
      local o = spawn({ img = "spin" }) for _ = 1, 9 do AfterFrame() end DefaultRenderFunc(o)`);
    expect([0, 1, 2, 3, 4].map((i) => quad(list, i).uv.slice(0, 2).join())).toEqual([
      "0,0",
      "0.25,0",
      "0,0.5",
      "0,0",
      "0.25,0.5",
    ]);
  });

  test("colours belong to the sprite, except on a render class", () => {
    const list = draw(`SetImageState("ball", "", Color(1), Color(2), Color(3), Color(4)) Render("ball", 0, 0)
      SetImageState("ball", "", Color(9), Color(9)) Render("ball", 0, 0)
      SetImgState(spawn({ img = "ball" }), "mul+add", 1, 2, 3, 4) Render("ball", 0, 0)
      DefaultRenderFunc(spawn({ img = "ball", _r = 0, _blend = "mul+rev" }, { [".render"] = true }))`);
    expect(quad(list, 1).rgba).toEqual(["00000100", "00000200", "00000300", "00000400"]);
    expect([quad(list, 2).rgba[3], quad(list, 3).rgba[3]]).toEqual(["02030401", "00ffffff"]);
    expect(batches(list).map(({ blend, quadCount }) => [blend.target, quadCount])).toEqual([
      ["alpha", 2],
      ["add", 1],
      ["rev", 1],
    ]);
  });

  test.each([
    ...["mul", "add"].flatMap((vertex) =>
      ["alpha", "add", "rev", "sub", "mul", "screen", "min", "max"].map((target) => [
        `${vertex}+${target}`,
        vertex,
        target,
      ]),
    ),
    ["alpha+bal", "mul", "invert"],
    ["one", "mul", "one"],
    ["misspelt", "mul", "alpha"],
  ])("blend mode %s", (name, vertex, target) => {
    expect(batches(draw(`SetImageState("ball", "${name}") Render("ball", 0, 0)`))[0].blend).toEqual({
      vertex,
      target,
    });
  });

  test("a view precedes what it applies to, and counts from the top", () => {
    const { commands } = draw(`RenderClear(0xFF102030) Render("ball", 0, 0)
      SetViewport(32, 416, 16, 400) SetScissorRect(1.5, 2.5, 3.5, 4.5) SetOrtho(0, 4, -1, 1) Render("ball", 0, 0)`);
    expect(commands).toMatchObject([
      { kind: "clear", argb: 0xff102030 },
      { kind: "view" },
      { kind: "quads", firstQuad: 0, quadCount: 1 },
      {
        viewport: { left: 32, top: 80, right: 416, bottom: 464 },
        scissor: { left: 1, top: 475, right: 2, bottom: 476 },
        projection: [0.5, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, -1, 0, 0, 1].map((n) => expect.closeTo(n)),
      },
      { kind: "quads", firstQuad: 1, quadCount: 1 },
    ]);
  });

  test("without a scissor it draws everywhere, and warns once", () => {
    const { step, logged } = boot(
      "loadSprites() SetViewport(0, 9, 0, 9) BeginScene() function RenderFunc() Render('ball', 0, 0) end",
    );
    step();
    expect(step().drawList.commands[0]).toMatchObject({
      scissor: { left: 0, top: 0, right: 640, bottom: 480 },
    });
    expect(logged).toEqual([expect.stringContaining("SetScissorRect")]);
  });

  test("what FrameFunc draws is cleared", () => {
    expect(
      boot("loadSprites() BeginScene() function FrameFunc() Render('ball', 0, 0) end").step().drawList
        .commands,
    ).toEqual([]);
  });

  test("the vertex buffer grows without loss", () => {
    const list = draw("for i = 0, 4999 do Render('ball', i, 0) end");
    expect([list.quadCount, batches(list).length]).toEqual([5000, 1]);
    expect([0, 1024, 4999].map((i) => quad(list, i).xy[0])).toEqual([-8, 1016, 4991]);
  });

  test("text is drawn at half size", () => {
    const { commands } = draw(
      "LoadTTF('f', 'font.ttf', 0, 20) SetImageScale(2) RenderTTF('f', '弹幕', 1, 2, 3, 4, 2 + 4 + 16, Color(5), 3)",
    );
    expect(commands[1]).toEqual({
      ...{ kind: "text", font: 2, text: "弹幕", left: 1, right: 2, bottom: 3, top: 4 },
      ...{ align: "right", verticalAlign: "middle", wrap: true, scale: 3, argb: 5 },
    });
  });

  test("the assets of boot come with the first frame", () => {
    const { game, step } = boot("loadSprites() LoadTTF('f', 'C:/Windows/Fonts/msyh.ttc', 48, 0)");
    expect(step().assets).toEqual([
      { kind: "texture", id: 1, source: { path: "atlas.png" }, width: 64, height: 32, mipmaps: false },
      expect.objectContaining({
        kind: "font",
        id: 2,
        faces: [{ source: undefined, index: 0, width: 48, height: 48 }],
      }),
    ]);
    expect(step().assets).toEqual([]);
    expect(game.resourceNames().map(({ kind, name }) => `${kind} ${name}`)).toEqual([
      "texture atlas",
      "sprite ball",
      "sprite bar",
      "vectorFont f",
    ]);
  });

  test("a texture is released once no sprite or object needs it", () => {
    const { step } = boot(`loadSprites() spawn({ img = "ball" })
      FrameFunc = coroutine.wrap(function()
        RemoveResource("global", 1, "atlas") coroutine.yield()
        RemoveResource("global") coroutine.yield()
        ResetPool() coroutine.yield()
      end)`);
    expect(
      [step(), step(), step(), step()].map(({ assets }) => assets.map(({ kind }) => kind).join()),
    ).toEqual(["texture", "", "release", ""]);
  });

  test("placeholders stand in for missing files", () => {
    const { step, logged } = boot("LoadTexture('t', 'none.png') assert(LoadTTF('f', 'none.ttf', 0, 9))", {
      missingAssets: "placeholder",
    });
    expect(step().assets).toMatchObject([
      { source: { bytes: expect.any(Uint8Array) }, width: 256 },
      { kind: "font" },
    ]);
    expect(logged).toEqual([expect.stringContaining("none.png"), expect.stringContaining("none.ttf")]);
  });
});
