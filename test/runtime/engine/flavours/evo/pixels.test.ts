import { expect, test } from "vitest";
import {
  BLACK,
  BLUE,
  expectNear,
  FOUR,
  GREEN,
  RED,
  useScenes,
  WHITE,
} from "../../../../support/browser/scenes";

const scene = useScenes();
const draw = (render: string, options = {}) => scene(render, { settings: { flavour: "evo" }, ...options });

const HEADER = `#version 410 core
  uniform sampler2D screen_texture;
  uniform engine_data { vec4 screen_texture_size; vec4 viewport; };
  layout(location = 2) in vec2 place;
  layout(location = 0) out vec4 color;`;

async function run(top: string, body: string, render = `PostEffect("four", "fx", "one")`) {
  const result = await draw(render, {
    load: `LoadFX("fx", "a.glsl") SetTextureSamplerState("four", "point+clamp") CreateRenderTarget("t")`,
    files: { "a.glsl": `${HEADER}\n${top}\nvoid main() { ${body} }` },
  });
  expect(result.warnings).toEqual([]);
  return result;
}

test.each(["CALL", `PushRenderTarget("t") CALL PopRenderTarget() show("t")`])(
  "an effect starts at the top left in %s",
  async (around) => {
    const render = around.replace("CALL", `PostEffect("four", "fx", "one")`);
    expect((await run("", "color = texture(screen_texture, place);", render)).quarters).toEqual(FOUR);
    const { quarters } = await run(
      "",
      "color = vec4(step(32, gl_FragCoord.xy), dFdy(place.y) > 0, 1);",
      render,
    );
    expect(quarters).toEqual([BLUE, [255, 0, 255], [0, 255, 255], WHITE]);
  },
);

test.each([
  `PostEffect("four", "fx", "one", { gain = 0.2, tint = Color(0, 0, 102, 0), extra = "four" })`,
  `PostEffect("fx", "white", 5, "one", { { 0.2, 0, 0, 0 }, { 0, 0.4, 0, 0 } }, { { "four", 1 } })`,
])("values reach an effect in %s", async (render) => {
  const { quarters } = await run(
    "uniform sampler2D extra; uniform user_data { float gain; vec4 tint; }; float blue(sampler2D s) { return texture(s, place).b; }",
    "color = vec4(gain, tint.g, blue(extra), texture(screen_texture, place).a);",
    render,
  );
  expectNear(quarters[0], [51, 102, 0]);
  expectNear(quarters[2], [51, 102, 255]);
});

// Each expression is 0.4.
test.each([
  ["", "2 / 5.0f"],
  ["", "mix(0, 1, 0.4) * clamp(7, 0, 1.0) * pow(2, 0) + 1 / 2"],
  [
    "float half(float x) { return x / 2; } float half(int x) { return 1; } float f(float x) { return x; }",
    "half(0.8) * half(0) * f(1)",
  ],
  ["const int N = 3; const float K[N] = float[](1, 2, 4);", "K[K.length() - 1] / 10"],
  ["struct Pair { float a; vec2 b; }; Pair pair = Pair(1, ivec2(2, 3));", "pair.a * pair.b.x / 5"],
  [
    "float size = screen_texture_size.x; uniform float unset; uniform float given = 5;",
    "size / given / 32 + unset",
  ],
  ["", "(mat2(1, 2, 3, 4) * ivec2(0, 1)).y / (vec3(1) * mat2x3(1, 1, 1, 2, 3, 5)).y"],
  [
    "float sum() { float s = 0; for (int i = 0, j = 1; i < 4; ++i) s += j; do s *= 2; while (false); return s; }",
    "sum() / 20",
  ],
  [
    "void pick(int i, out float x) { switch (i) { case 1: x = 2; break; default: x = i > 5 ? 1 : 0.5; } } float got() { float x; pick(1, x); return x; }",
    "got() / 5",
  ],
  [
    "#define SIZE(s) textureSize(s, 0)",
    "fma(SIZE(screen_texture).x, 0.1, 0.2) * texelFetch(screen_texture, ivec2(1), 0).r",
  ],
])("desktop GLSL: %s %s", async (top, expression) => {
  expectNear((await run(top, `color = vec4(${expression}, 0, 0, 1);`)).middle, [102, 0, 0]);
});

test.each([
  ["Color(255, 0, 255, 0)", FOUR],
  ["Color(255, 85, 255, 0)", [GREEN, BLUE, RED, WHITE]],
  ["Color(255, 0, 0, 0)", [[85, 85, 85], [85, 85, 85], [85, 85, 85], WHITE]],
  ["Color(51, 0, 255, 255)", Array(4).fill([51, 0, 0])],
])("hue+alpha with %s", async (tint, expected) => {
  const { quarters } = await draw(`box("four", ${tint}, 0, 64, 0, 64, nil, nil, "hue+alpha")`);
  quarters.forEach((quarter, i) => expectNear(quarter, expected[i]));
});

test.each([
  ["mul+mul", "Color(102, 0, 0, 0)", [153, 153, 153]],
  ["alpha+bal", "Color(255, 255, 102, 0)", [0, 153, 255]],
])("%s blends in Evo's way", async (blend, tint, expected) => {
  const { middle } = await draw(
    `RenderClear(Color(-1)) box("white", ${tint}, 0, 64, 0, 64, nil, nil, "${blend}")`,
  );
  expectNear(middle, expected);
});

test("there is no scissor, and depths from -1 are seen", async () => {
  const { quarters } = await draw(
    `SetScissorRect(0, 1, 0, 1) box("white", Color(-1), 0, 32, 0, 64, -0.9) box("white", Color(-1), 32, 64, 0, 64, -1.1)`,
  );
  expect(quarters).toEqual([WHITE, BLACK, WHITE, BLACK]);
});

test("a perspective's up vector leans the other way", async () => {
  const { picture } = await draw(
    `SetPerspective(0, 0, -1, 0, 0, 0, 1, 0, 0, math.pi / 2, 1, 0.1, 9) box("white", Color(-1), 0, 1, -1, 1, 0)`,
  );
  expect([picture.at(32, 8), picture.at(32, 56)]).toEqual([BLACK, WHITE]);
});
