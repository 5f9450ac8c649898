import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { distance, encodePng } from "../browser/pixels";
import { expectNear, useScenes } from "../browser/scenes";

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
