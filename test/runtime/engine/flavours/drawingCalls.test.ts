// The lesser drawing functions of each engine. The results are worked from its source.

import { describe, expect, test } from "vitest";
import type { Flavour } from "../../../../runtime/catalog/types";
import { type DrawList, SAMPLERS } from "../../../../runtime/engine/drawing/drawList";
import { squareFont } from "../../../support/browser/squareFont";
import { quad } from "../harness";
import { bootFlavour } from "./harness";

function draw(flavour: Flavour, code: string) {
  const source = `loadSprites() function RenderFunc() BeginScene()
    SetViewport(0, 64, 0, 64) if SetScissorRect then SetScissorRect(0, 64, 0, 64) end ${code} EndScene() end`;
  return bootFlavour(flavour, source, { files: { "font.ttf": squareFont() } }).step().drawList;
}

const last = ({ commands }: DrawList, kind: string) => commands.findLast((command) => command.kind === kind);
const BAR = [-16, 4, 16, 4, 16, -4, -16, -4];

describe("lstg.Renderer", () => {
  test.each([
    [`drawSprite("bar", 1, 0, 0, 0.5)`, [-7, 2, 9, 2, 9, -2, -7, -2]],
    [`drawSpriteRect("bar", 1, 2, 3, 4)`, [1, 4, 2, 4, 2, 3, 1, 3]],
    [`drawSprite4V("bar", 1, 2, 0, 3, 4, 0, 5, 6, 0, 7, 8, 0)`, [1, 2, 3, 4, 5, 6, 7, 8]],
    [`drawSpriteSequence("walk", 0, 0, 0)`, BAR],
    [
      `drawTexture("atlas", "", { 1, 2, 0, 0, 0, 0 }, { 3, 4, 0, 0, 0, 0 }, { 5, 6, 0, 0, 0, 0 }, { 7, 8, 0, 0, 0, 0 })`,
      [1, 2, 3, 4, 5, 6, 7, 8],
    ],
  ])("%s", (call, xy) => {
    const list = draw("sub", `LoadAnimation("walk", "atlas", 0, 0, 32, 8, 2, 1, 4) Renderer.${call}`);
    expect(quad(list).xy).toEqual(xy);
  });

  test("takes rectangles from the top left, and sets the fog and the depth test", () => {
    const list = draw(
      "sub",
      `Renderer.endScene() Renderer.beginScene()
      Renderer.clearRenderTarget(0xFF102030) Renderer.clearDepthBuffer(0.25)
      Renderer.setViewport(1, 2, 30, 40, 0.25, 0.5) Renderer.setScissorRect(3, 4, 20, 30) Renderer.setOrtho(0, 4, 0, 8)
      Renderer.setFogState(1, 0xFF0000FF, 2, 9) Renderer.setDepthState(1) Render("bar", 0, 0)`,
    );
    expect(last(list, "clear").argb >>> 0).toBe(0xff102030);
    expect(last(list, "clearDepth").depth).toBe(0.25);
    const view = last(list, "view");
    expect(view).toMatchObject({
      viewport: { left: 1, top: 2, right: 30, bottom: 40 },
      scissor: { left: 3, top: 4, right: 20, bottom: 30 },
      depthRange: [0.25, 0.5],
      usesDepth: true,
      fog: { curve: "linear", near: 2, far: 9 },
    });
    expect([view.projection[0], view.projection[5]]).toEqual([2 / 4, 2 / 8]);
  });

  test("setPerspective scales by the cotangent of half the angle of view", () => {
    const lens = "0, 0, -1, 0, 0, 0, 0, 1, 0, math.pi / 2, 2, 1, 9";
    const { projection } = last(draw("sub", `Renderer.setPerspective(${lens}) Render("bar", 0, 0)`), "view");
    expect([projection[0], projection[5]]).toEqual([expect.closeTo(0.5), expect.closeTo(1)]);
  });
});

describe("Sub's objects", () => {
  const SPRITE = `local texture = Texture2D.createFromFile("atlas.png")
    local sprite = Sprite.create(texture, 0, 0, 32, 8, 16, 4, 1)`;
  const ADDED = { vertex: "mul", target: "add" };

  test("a sprite's rectangle, centre, scale and sampler can be changed", () => {
    const list = draw(
      "sub",
      `${SPRITE} sprite:setTextureRect(0, 0, 16, 8) sprite:setCenter(0, 0) sprite:setUnitPerPixel(0.5)
      same(sprite:getUnitPerPixel(), 0.5) texture:setDefaultSampler("point+wrap")
      SpriteRenderer.create(sprite):setRotation(math.pi / 2):draw()`,
    );
    expect(quad(list)).toMatchObject({
      xy: [0, 0, 0, 8, 4, 8, 4, 0],
      uv: [0, 0, 0.25, 0, 0.25, 0.25, 0, 0.25],
    });
    expect(last(list, "quads").sampling.sampler).toEqual(SAMPLERS["point+wrap"]);
  });

  test("so can those of a sprite in a collection", () => {
    const list = draw(
      "sub",
      `local bar = ResourceManager.getResourceCollection("global"):getSprite("bar")
      bar:setCenter(0, 0) bar:setUnitsPerPixel(2) Render("bar", 0, 0)`,
    );
    expect(quad(list).xy).toEqual([0, 0, 64, 0, 64, -16, 0, -16]);
  });

  test.each(["SpriteRenderer", "SpriteRectRenderer", "SpriteQuadRenderer"])(
    "a %s takes a blend mode",
    (name) => {
      const list = draw("sub", `${SPRITE} ${name}.create(sprite):setLegacyBlendState("mul+add"):draw()`);
      expect(last(list, "quads").blend).toMatchObject(ADDED);
    },
  );

  test("a mesh is written by vertex and by index", () => {
    const list = draw(
      "sub",
      `local mesh = Mesh.create({ vertex_count = 3, index_count = 3 })
      for i = 0, 2 do mesh:setPosition(i, i, 2 * i, 0):setVertexColor(i, Color(255, i, 0, 0)) end
      mesh:setUv(1, 0.25, 0.5):setVertexCoords(2, 0.75, 1):createIndexWriter():index(2, 1, 0):commit()
      MeshRenderer.create():setMesh(mesh):setTexture("atlas"):setLegacyBlendState("mul+add"):draw()`,
    );
    const { xy, uv, rgba } = quad(list);
    expect(xy.slice(0, 6)).toEqual([2, 4, 1, 2, 0, 0]);
    expect(uv.slice(0, 6)).toEqual([0.75, 1, 0.25, 0.5, 0, 0]);
    expect(rgba.slice(0, 3)).toEqual(["020000ff", "010000ff", "000000ff"]);
    expect(last(list, "quads").blend).toMatchObject(ADDED);
  });

  test("a text renderer takes a layout, an angle and a blend mode, and each style of font is a change", () => {
    const list = draw(
      "sub",
      `local fonts = FontCollection.create():addFile("font.ttf"):build()
      local layout = TextLayout.create():setFontCollection(fonts):setFontSize(16):setLayoutSize(40, 20):setText("A")
      for _, change in ipairs({ { layout.setFontWeight, 700 }, { layout.setFontStyle, 2 }, { layout.setFontWidth, 3 } }) do
        local version = layout:build():getVersion()
        same(change[1](layout, change[2]):build():getVersion() > version, true)
      end
      TextRenderer.create():setTextLayout(layout):setAnchor(0, 0):setRotation(math.pi / 2):setLegacyBlendState("mul+add"):draw()`,
    );
    expect(quad(list).xy).toEqual([0, 0, 0, 40, 20, 40, 20, 0]);
    expect(last(list, "quads").blend).toMatchObject(ADDED);
  });
});

test("Evo's drawSprite3D turns a sprite out of the plane", () => {
  const { xy, z } = quad(draw("evo", `Renderer.drawSprite3D("bar", 0, 0, 0, 90, 90, 0)`));
  expect([xy, z]).toEqual([
    [4, 0, 4, 0, -4, 0, -4, 0],
    [-16, 16, 16, -16],
  ]);
});

test("ExPlus bends a texture clockwise into a sector, for which early Sub has only the name", () => {
  const call = `RenderTextureSector("atlas", 0, 0, 64, 32, true, "", Color(0), Color(0), 0, 0, 90, 90, 2, 6, 1)`;
  expect(quad(draw("explus", call))).toMatchObject({
    xy: [0, 6, 6, 0, 2, 0, 0, 2],
    uv: [0, 0, 1, 0, 1, 1, 0, 1],
  });
  expect(draw("sub@0.17.0", call).quadCount).toBe(0);
});

describe("LuaSTG-x", () => {
  test.each([
    [`FindResSprite("bar"):renderRect(1, 2, 3, 4)`, [1, 2, 3, 2, 3, 4, 1, 4]],
    [`FindResSprite("bar"):render4v(1, 2, 0, 3, 4, 0, 5, 6, 0, 7, 8, 0)`, [1, 2, 3, 4, 5, 6, 7, 8]],
    [`RenderSector("bar", 0, 0, 0, 90, 2, 6, 2)`, [0, 6, 6, 0, 2, 0, 0, 2]],
  ])("%s", (call, xy) => expect(quad(draw("x", call)).xy).toEqual(xy));

  test("a texture takes a filter and an address mode", () => {
    const list = draw(
      "x",
      `local nearest, wrap = ccb.SamplerFilter.NEAREST, ccb.SamplerAddressMode.REPEAT
      FindResTexture("atlas"):getTexture():setTexParameters(nearest, nearest, wrap, wrap) Render("bar", 0, 0)`,
    );
    expect(last(list, "quads").sampling.sampler).toEqual(SAMPLERS["point+wrap"]);
  });

  test.each(["shader", "shader:getRenderMode()"])("%s takes vectors and matrices", (target) => {
    const list = draw(
      "x",
      `local shader = lstg.ResFX:createWithString("fx", "void main() {}",
        "uniform vec2 a; uniform vec3 b; uniform vec4 c; uniform mat4 d; void main() {}")
      local vector, matrix = { x = 1, y = 2, z = 3, w = 4 }, {}
      for i = 1, 16 do matrix[i] = i end
      ${target}:setVec2("a", vector) ${target}:setVec3("b", vector) ${target}:setVec4("c", vector) ${target}:setMat4("d", matrix)
      FindResSprite("bar"):setRenderMode(shader:getRenderMode()) Render("bar", 0, 0)`,
    );
    const d = Array.from({ length: 16 }, (_, i) => i + 1);
    expect(last(list, "quads").blend.custom.uniforms).toEqual({
      a: [1, 2],
      b: [1, 2, 3],
      c: [1, 2, 3, 4],
      d,
    });
  });

  test("a light shines in the direction that is set", () => {
    const list = draw(
      "x",
      `local light = cc.DirectionLight:create(cc.vec3(0, 0, -1), cc.c3b(255, 255, 255))
      light:setDirection(cc.vec3(3, 4, 0)) extended({ light = light })
      DefaultRenderFunc(extended({ img = "bar", rm = "lstg.light", light = 1 }))`,
    );
    expect(last(list, "quads").blend.custom.uniforms.u_DirLightSourceDirection).toEqual([0.6, 0.8, 0]);
  });

  test("a label aligns its lines, and fades", () => {
    const list = draw(
      "x",
      `LoadFont("letters", "letters.fnt") local label = extended({ img = "letters" })
      label.rc:setString("B\\nAA") label.rc:setAlignment(2) label.rc:setOpacity(64) DefaultRenderFunc(label)`,
    );
    // The label is 20 wide and centred, and B is 6 wide.
    expect([quad(list).xy[0], quad(list).rgba[0]]).toEqual([4, "ffffff40"]);
  });

  test("a TrueType font is made by its class", () => {
    draw("x", `same(lstg.ResFont:createTTF("square", "font.ttf", 16):calcSize("AA").x, 24)`);
  });
});

test.each([
  ["Normal", "None", ["80ff40ff", "80ff40ff"]],
  ["Node", "None", ["ff0000ff", "80808080"]],
  ["Node", "Multi", ["800000ff", "40802080"]],
  ["NodeSmooth", "Add", ["ffff40ff", "ffffc0ff"]],
])("LuaSTG-x colours a laser's segments in the modes %s and %s", (mode, mix, colors) => {
  const list = draw(
    "x",
    `local Laser = lstg.GameObjectBentLaser
    local laser = Laser:create():setDefaultColor(Color(0xff0000ff)):pushHead(0, 0):setAllColor(Color(0xffff0000))
    laser:pushHead(9, 0):pushHead(20, 0, 2, Color(7)):setNodeColor(2, Color(0x80808080))
    laser:setColorMode(Laser.ColorMode.${mode}, Laser.ColorMixMode.${mix})
    assert(laser:getColorMode() == Laser.ColorMode.${mode} and laser:getColorMixMode() == Laser.ColorMixMode.${mix})
    assert(laser:getNodeColor(-1) == Color(7) and laser:getDefaultColor() == Color(0xff0000ff))
    laser:render(FindResTexture("atlas"), "", Color(0xff80ff40), 0, 0, 8, 8)`,
  );
  expect([0, 1].map((i) => quad(list, i).rgba)).toEqual(colors.map((color) => Array(4).fill(color)));
});
