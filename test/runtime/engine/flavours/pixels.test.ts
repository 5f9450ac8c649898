import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { distance, encodePng } from "../../../support/browser/pixels";
import { expectNear, useScenes } from "../../../support/browser/scenes";

const scene = useScenes();
const EXAMPLES = Object.fromEntries(
  readdirSync("examples/x").map((name) => [name, readFileSync(`examples/x/${name}`)]),
);

/** `at` takes the field's units, of which a sketch shows each as two pixels. */
async function play(sketch: string, frameCount: number) {
  const { picture, warnings } = await scene("", {
    files: EXAMPLES,
    frameCount,
    settings: { flavour: "x", sketch },
  });
  expect(warnings.filter((line) => !line.startsWith("info"))).toEqual([]);
  return { picture, at: (x: number, y: number) => picture.at(384 + 2 * x, 448 - 2 * y) };
}

/** Draws a white 3D object over the whole canvas, whose normals lean to the right, after `setUp`. */
function drawObject(setUp: string, files = {}) {
  const main = `for name, value in pairs(lstg) do _G[name] = value end
    ChangeVideoMode(64, 64, true, true)
    local sprite = LoadImage("s", LoadTexture("white", "white.png"):getName(), 0, 0, 1, 1)
    local normals = LoadTexture("normals", "normals.png")
    local class = { function() end, is_class = true, [7] = 1, [".x"] = true, [".3d"] = true }
    RegisterClass(class)
    local o, origin, white = New(class), cc.vec3(0, 0, 0), cc.c3b(255, 255, 255)
    o.img, o.x, o.y, o.hscale, o.vscale = "s", 32, 32, 64, 64
    local function lamp(light, z) local l = New(class) l.light, l.x, l.y, l.z = light, 32.5, 31.5, z or 0 return light end
    ${setUp}
    function RenderFunc()
      BeginScene() SetViewport(0, 64, 0, 64) SetOrtho(0, 64, 0, 64) RenderClear(Color(0xFF808080)) ObjRender() EndScene()
    end`;
  const normals = encodePng([[[204, 128, 230, 255]]]);
  return scene("", {
    files: { "src/main.lua": main, "normals.png": normals, ...files },
    settings: { flavour: "x" },
  });
}

const grey = (share: number) => Array(3).fill(255 * share);

test.each([
  [
    "ambient lights add up",
    "lamp(cc.AmbientLight:create(cc.c3b(51, 0, 0))) lamp(cc.AmbientLight:create(cc.c3b(51, 9, 0)))",
    [102, 9, 0],
  ],
  ["a light needs a shared bit", "lamp(cc.AmbientLight:create(white)):setLightFlag(2)", grey(0)],
  ["a light can be off", "lamp(cc.AmbientLight:create(white)):setEnabled(false)", grey(0)],
  [
    "a normal map turns towards a light",
    "sprite:setNormalMap(normals) lamp(cc.DirectionLight:create(cc.vec3(-2, 0, 0), white))",
    grey(0.6),
  ],
  [
    "only two lights of a kind count",
    "for i = 1, 3 do lamp(cc.DirectionLight:create(cc.vec3(0, 0, -1), white)):setIntensity(0.2) end",
    grey(0.4),
  ],
  ["a point light fades with distance", "lamp(cc.PointLight:create(origin, white, 100), 50)", grey(0.75)],
])("%s", async (_, lights, expected) => {
  expectNear((await drawObject(`o.rm, o.light = "lstg.light", 5 ${lights}`)).middle, expected, 2);
});

test("a spot light keeps to its cone", async () => {
  const { middle, quarters } = await drawObject(`o.rm, o.light = "lstg.light", 1
    lamp(cc.SpotLight:create(cc.vec3(0, 0, -1), origin, white, 0.2, 0.3, 100), 50)`);
  expectNear(middle, grey(0.75), 2);
  expectNear(quarters[0], grey(0));
});

test("a render mode has its own blending, program, uniforms and textures", async () => {
  const fragment = `varying vec2 v_texCoord; uniform sampler2D other; uniform float gain; uniform vec4 tint;
    void main() { gl_FragColor = texture2D(other, v_texCoord) * tint * gain; }`;
  const { middle, warnings } = await drawObject(
    `LoadFX("fx", "a.frag") o.rm = CreateRenderMode("m", "reserve_subtract", "one", "one", "fx")
    o.rm:setTexture("other", normals) o.rm:setFloat("gain", 0.5) o.rm:setColor("tint", Color(0xFFFFFF00))`,
    { "a.frag": fragment },
  );
  expectNear(middle, [128 - 102, 128 - 64, 128]);
  expect(warnings).toEqual([]);
});

test("a shader that does not compile is reported, and left out", async () => {
  const { middle, warnings } = await drawObject(`o.rm, o.color = LoadFX("fx", "bad.frag"), 0xFF00FF00`, {
    "bad.frag": "void main() { oops; }",
  });
  expectNear(middle, [0, 255, 0]);
  expect(warnings).toEqual([expect.stringMatching(/^bad.frag: WebGL refuses.*oops/)]);
});

test("a post effect runs its GLSL over the viewport, with its uniforms", async () => {
  const fragment = `varying vec2 v_texCoord; uniform sampler2D u_texture; uniform vec4 SCREENSIZE, VIEWPORT, tint; uniform float gain;
    void main() { gl_FragColor = vec4(texture2D(u_texture, v_texCoord).r * gain, VIEWPORT.z / SCREENSIZE.z, tint.b, 1.0); }`;
  // The object is white, and covers the top half. After the effect it is drawn again, small, at the bottom right.
  const { quarters } = await drawObject(
    `LoadFX("fx", "a.frag") CreateRenderTarget("t") SetShaderUniform("fx", { gain = 0.5 })
    local render = ObjRender
    function ObjRender()
      o.x, o.y, o.hscale, o.vscale = 32, 48, 64, 32
      PushRenderTarget("t") render() PopRenderTarget("t")
      SetViewport(0, 32, 0, 64) PostEffect("t", "fx", "", { tint = Color(0xFF000040) })
      SetViewport(0, 64, 0, 64) Render(sprite, 56, 8, 0, 8)
    end`,
    { "a.frag": fragment },
  );
  const expected = [[128, 128, 64], [128, 128, 128], [0, 128, 64], grey(1)];
  quarters.forEach((quarter, i) => expectNear(quarter, expected[i], 2));
});

test("a Direct3D 9 effect has its bindings, defaults, semantics and samplers", async () => {
  const effect = `texture2D Screen : POSTEFFECTTEXTURE;
    sampler2D Edged = sampler_state { texture = <Screen>; AddressU = BORDER; Filter = MIN_MAG_LINEAR_MIP_POINT; };
    float4 size : SCREENSIZE;
    float given < string binding = "gain"; > = 1.f;
    float4 kept < string binding = "tint"; >= float4(0, 51 / 255.f, 0, 0);
    float shift = 0.5;
    float4 Shade(float4 position : POSITION, float2 uv : TEXCOORD0) : COLOR {
      return float4(tex2D(Edged, uv + float2(shift, 0)).r * given, kept.g, (size.z - size.x) / 128, 1);
    }
    technique Main { pass First { PixelShader = compile ps_3_0 Shade(); } }`;
  const main = `lstg.ChangeVideoMode(64, 64, true, true) lstg.LoadFX("fx", "a.fx")
    function RenderFunc()
      lstg.BeginScene() lstg.SetViewport(0, 64, 0, 64) lstg.PostEffectCapture() lstg.RenderClear(lstg.Color(0xFFFFFFFF))
      lstg.PostEffectApply("fx", "", { gain = 0.4 }) lstg.EndScene()
    end`;
  const { quarters, warnings } = await scene("", {
    files: { launch: "", "core.lua": main, "a.fx": effect },
    settings: { flavour: "plus" },
  });
  expect(warnings).toEqual([]);
  expectNear(quarters[0], [102, 51, 128], 2);
  expectNear(quarters[1], [0, 51, 128], 2);
});

test("a mesh of one triangle covers only that", async () => {
  const { quarters } = await drawObject(`local mesh = lstg.Triangles:create(3, 3)
    for i, p in ipairs({ { -0.5, 0.5 }, { 0.4, 0.5 }, { -0.5, -0.4 } }) do
      mesh:setVertex(i - 1, p[1], p[2], 0, 0, 0, Color(0xFFFF0000)) mesh:setIndex(i - 1, i - 1)
    end
    FindResTexture("white"):setTriangles(mesh) o.img = "white"`);
  expectNear(quarters[0], [255, 0, 0]);
  expectNear(quarters[3], [128, 128, 128]);
});

test("RenderTexture takes a render mode", async () => {
  const { middle } = await drawObject(`local mode = CreateRenderMode("m", "add", "dst_color", "zero")
    local function at(x, y) return { x, y, 0, 0, 0, Color(0xFFFF8000) } end
    function ObjRender() RenderTexture("white", mode, at(0, 64), at(64, 64), at(64, 0), at(0, 0)) end`);
  expectNear(middle, [128, 64, 0], 2);
});

test("the lamps of the lights example colour the tiles near them", async () => {
  const { at } = await play("lights.lua", 2);
  const [warm, cold] = [at(96, 64), at(-96, 64)];
  expect([warm[0] > warm[2] + 60, cold[2] > cold[0] + 60]).toEqual([true, true]);
  // Out of both lamps' range, white shows the ambient light alone.
  expectNear(at(-32, 205), [30, 30, 45], 2);
});

test("the cube of the solids example shows one face, and then more", async () => {
  const { picture } = await play("solids.lua", 2);
  // The disc on the front face has a radius of 0.7 × 64, and is 336 from an eye that sees one radian.
  const { left, right } = picture.boxOf([255, 64, 96], 10);
  expect(Math.abs(right - left - (2 * 0.7 * 64 * 448) / (336 * Math.tan(0.5)))).toBeLessThan(8);
  const later = (await play("solids.lua", 50)).picture;
  const colors = [0xff4060, 0x40c0ff, 0xffc040, 0x60e080, 0xb080ff].map((rgb) => [
    ...Buffer.from(rgb.toString(16), "hex"),
  ]);
  expect(colors.filter((color) => later.boxOf(color as never, 4)).length).toBeGreaterThan(1);
});

test("the free end of the flag example is lifted", async () => {
  const { at } = await play("flag.lua", 2);
  const isCloth = ([r, , b]: number[]) => r > b + 30;
  expect([at(-95, 140), at(-95, 165), at(92, 165), at(92, -35)].map(isCloth)).toEqual([
    true,
    false,
    true,
    false,
  ]);
});

test("the label example is centred on its object, in its colour", async () => {
  const { picture } = await play("label.lua", 1);
  const box = picture.boxOf([255, 208, 64], 10);
  expect(box.right - box.left).toBeGreaterThan(200);
  expect(distance([(box.left + box.right) / 2, (box.top + box.bottom) / 2], [384, 448])).toBeLessThan(25);
});
