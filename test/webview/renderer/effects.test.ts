import { describe, expect, it } from "vitest";
import { BLACK, BLUE, expectNear, FOUR, GREEN, RED, useScenes } from "../../support/browser/scenes";

const draw = useScenes();

const HEADER = `
  Texture2D screen_texture : register(t4);
  SamplerState screen_texture_sampler : register(s4);
  cbuffer engine_data : register(b1) { float4 screen_texture_size; float4 viewport; };
  struct Input { float4 position : SV_Position; float2 uv : TEXCOORD0; float4 color : COLOR0; };
`;
const shader = (body: string, top = "") =>
  `${HEADER}${top}\nfloat4 main(Input input) : SV_Target { ${body} }`;
const run = (source: string, render = `PostEffect("four", "fx", "one")`, options = {}) =>
  draw(render, {
    load: `LoadFX("fx", "a.hlsl") SetTextureSamplerState("four", "point+clamp") CreateRenderTarget("t")`,
    files: { "a.hlsl": source },
    ...options,
  });
const COPY = shader("return screen_texture.Sample(screen_texture_sampler, input.uv);");

// It comes first, since a page keeps what it learns from its first shader.
it("a shader gets all its constants after one that has only four", async () => {
  const source = (rows: number) =>
    `cbuffer b : register(b0) { float4 c[${rows}]; }; float4 main() : SV_Target { return c[${rows - 1}]; }`;
  const { middle } = await draw(
    `PostEffect("one", "four", 5, "one", { { 1, 0, 0, 1 } }, {})
     PostEffect("two", "four", 5, "add+add", { { 0, 0, 0, 0 }, { 0, 1, 0, 1 } }, {})`,
    { load: `LoadFX("one", "1") LoadFX("two", "2")`, files: { 1: source(1), 2: source(2) } },
  );
  expect(middle).toEqual([255, 255, 0]);
});

describe("the three ways to call", () => {
  const MIX = shader(
    "return float4(gain, tint.g, shift.y * extra.Sample(extra_sampler, input.uv).b, 1);",
    `Texture2D extra : register(t0); SamplerState extra_sampler : register(s0);
     cbuffer user : register(b0) { float gain; float2 shift; float4 tint; };`,
  );

  it.each([
    `PostEffect("four", "fx", "one", { gain = 0.2, tint = Color(0, 0, 102, 0), shift = Vector2(0, 0.6), extra = "four", unknown = 1 })`,
    `PostEffect("fx", "four", 5, "one", { { 0.2, 0, 0.6, 0 }, { 0, 0.4, 0, 0 } }, { { "four", 1 } })`,
    `local fx = CreatePostEffectShader("a.hlsl") fx:setFloat("gain", 0.2) fx:setFloat2("shift", 0, 0.6)
     fx:setFloat4("tint", 0, 0.4, 0, 0) fx:setTexture("extra", "four") PostEffect(fx, "one")`,
  ])("%s", async (render) => {
    const { quarters } = await run(MIX, render);
    expectNear(quarters[0], [51, 102, 0]);
    expectNear(quarters[2], [51, 102, 153]);
  });

  it("by name, values last from call to call, and one of the wrong size is ignored", async () => {
    const render = `PostEffect("four", "fx", "one", { gain = 0.2 }) PostEffect("four", "fx", "one", { tint = 1 })`;
    expectNear((await run(MIX, render)).middle, [51, 0, 0]);
  });

  it.each([
    [`PostEffect("four", "fx", "one")`, 2],
    [`PostEffect("fx", "four", 5, "one", {}, {})`, 64],
  ])("%s covers the whole target, and gives the size and viewport", async (call, size) => {
    const source = shader("return float4(screen_texture_size.x, viewport.yz, 255) / 255;");
    const { quarters } = await run(source, `SetViewport(0, 10, 0, 20) SetScissorRect(0, 1, 0, 1) ${call}`);
    expect(quarters[1]).toEqual([size, 44, 10]);
  });
});

describe("a post effect", () => {
  it.each(["CALL", `PushRenderTarget("t") CALL PopRenderTarget() show("t")`])(
    "has its origin at the top left in %s",
    async (around) => {
      const render = around.replace("CALL", `PostEffect("four", "fx", "one")`);
      expect((await run(COPY, render)).quarters).toEqual(FOUR);
      const { picture } = await run(
        shader("return float4(input.position.xy * 2 / 255, ddy(input.uv.y) * 64, 1);"),
        render,
      );
      expectNear(picture.at(3, 10), [7, 21, 255]);
    },
  );

  it("is blended as premultiplied, and may discard", async () => {
    const source = shader("clip(input.uv.x - 0.5); return float4(0.5, 0, 0, 0.5);");
    const { quarters } = await run(source, `RenderClear(0xff0000ff) PostEffect("four", "fx", "mul+alpha")`);
    expect(quarters[0]).toEqual(BLUE);
    expectNear(quarters[1], [128, 0, 128]);
  });

  it.each([
    [0, 1.25, RED],
    [1, 1.25, GREEN],
    [2, 1.25, BLACK],
    [2, 0.99, GREEN],
    [4, 1, [128, 128, 0]],
    [5, 1, GREEN],
    [5, 0.5, [128, 128, 0]],
    [6, 1, [0, 128, 0]],
  ])("samples by number %d at u = %d", async (sampler, u, expected) => {
    const source = shader(`return screen_texture.Sample(screen_texture_sampler, float2(${u}, 0.25));`);
    expectNear((await run(source, `PostEffect("fx", "four", ${sampler}, "one", {}, {})`)).middle, expected);
  });

  it.each([
    [shader("\nreturn missing;"), "a.hlsl:8: 'missing' is not declared"],
    [
      shader("return again(1);", "float again(float x) { return again(x); }"),
      "a.hlsl: WebGL refuses this shader",
    ],
  ])("that fails is reported once, and its picture is copied", async (source, report) => {
    const { quarters, warnings } = await run(
      source,
      `PostEffect("four", "fx", "one") PostEffect("four", "fx", "one")`,
    );
    expect(quarters).toEqual(FOUR);
    expect(warnings).toEqual([expect.stringContaining(report)]);
  });

  it("survives a lost context", async () => {
    expect((await run(COPY, undefined, { loseContext: true })).quarters).toEqual(FOUR);
  });
});

/** Each is a title, what stands outside `main`, statements, and a condition that holds in HLSL. */
const MEANINGS = [
  [
    "numbers mix",
    "",
    "int i = 7; float f = i / 2; float g = i / 2.0; uint u = 3; half h = true;",
    "f == 3 && g == 3.5 && u + i + h == 11",
  ],
  ["literals", "", "", "0x10 + 010 + 1u + 1.f + .5h + 1e1 + 2L == 38.5 && all(1.0.xx == 1)"],
  [
    "scalars spread and vectors shorten",
    "",
    "float3 v = 2; float2 w = float4(1, 2, 3, 4); float s = w;",
    "all(v + w == float2(3, 4)) && s == 1",
  ],
  [
    "assignment converts",
    "",
    "int i = 2.9; i *= 1.5; float3 v = 1; v.xz += int2(1, 2); v /= 2;",
    "i == 3 && all(v == float3(1, 0.5, 1.5))",
  ],
  [
    "constants convert as variables do",
    "static const bool ON = 2; static const int MASK = 0xffffffff;",
    "float on = ON, half_on = (bool)0.5, mask = MASK, most = (uint)-1, least = -1e999;",
    "on == 1 && half_on == 1 && mask == -1 && most > 4e9 && least < -3e38",
  ],
  [
    "remainders follow the dividend",
    "",
    "int i = -7; float f = -7.5; f %= 2;",
    "i % 3 == -1 && fmod(-7.5, 2) == -1.5 && f == -1.5",
  ],
  [
    "bits",
    "",
    "uint u = 1 << 4 | 3; u >>= 1; u ^= 8;",
    "u == 1 && (~0 & 5) == 5 && asuint(1.0) == 0x3f800000 && asfloat(0x40000000) == 2",
  ],
  [
    "vectors compare and choose by component",
    "",
    "float3 v = float3(1, 5, 3); float3 w = v > 2 && v < 4 ? v : -1;",
    "all(w == float3(-1, -1, 3)) && any(!(v > 2)) && !all(v - 1)",
  ],
  [
    "swizzles",
    "",
    "float4 v = float4(1, 2, 3, 4); v.wx = v.rg; float s = 5;",
    "all(v == float4(2, 2, 3, 1)) && s.xxx.z == 5 && v[2] == 3",
  ],
  [
    "matrices are rows",
    "",
    "float2x3 m = { 1, 2, 3, 4, 5, 6 }; m._m00 = 7;",
    "m[1][0] == 4 && m._13 == 3 && all(m._11_22 == float2(7, 5)) && transpose(m)[2].y == 6",
  ],
  [
    "mul",
    "",
    "float2x3 m = float2x3(1, 2, 3, 4, 5, 6);",
    "all(mul(m, float3(1, 0, 1)) == float2(4, 10)) && all(mul(float2(1, 2), m) == float3(9, 12, 15)) && mul(m, transpose(m))._12 == 32",
  ],
  [
    "matrices multiply by component",
    "",
    "float2x2 m = 3; m *= float2x2(1, 2, 3, 4); float3x3 big = 1;",
    "m._21 == 9 && determinant(m) == -18 && ((float2x2)big)._12 == 1",
  ],
  [
    "lists regroup",
    "struct S { float a; float2 b[2]; }; static const float2 T[] = { 1, 2, { 3, 4 }, float2(5, 6) };",
    "S s = { T[0], T[1], 9 };",
    "T[2].y == 6 && s.a == 1 && all(s.b[0] == float2(2, 3)) && s.b[1].y == 9",
  ],
  [
    "a cast fills a struct",
    "struct S { int a; float3 b; };",
    "S s = (S)2, z = (S)0; S t = s.a ? s : z;",
    "t.a == 2 && all(t.b == 2)",
  ],
  [
    "constants size arrays",
    "static const int N = 2; static const uint M = N * 2 + 1; typedef float Row[M];",
    "Row r; for (int i = 0; i < M; i++) r[i] = i;",
    "r[4] == 4 && i == 5",
  ],
  [
    "statics start from anything",
    "static float base = screen_texture_size.x * 2; int next() { static int n = 0; return ++n; }",
    "next(); base += next();",
    "base == 6",
  ],
  [
    "overloads and defaults",
    "int f(float x, int y = 10) { return y; } int f(float2 x) { return 2; } int f(int x, bool b, bool c);  int f(int x, bool b, bool c) { return 3; }",
    "",
    "f(1) + f(float2(0, 0)) + f(1, 1, 1) + f(0.5, 20) == 35",
  ],
  [
    "out parameters",
    "void g(float x, out float y, inout float2 z) { x++; y = x; z *= x; }",
    "float x = 1, y; float2 z = 3; g(x, y, z); float s, c; sincos(0, s, c);",
    "x == 1 && y == 2 && z.y == 6 && abs(c - 1) < 0.001",
  ],
  [
    "control flow",
    "",
    "int n = 0; [unroll(4)] while (1) { if (++n > 3) break; } do n += 2; while (n < 7); switch (n) { case 8: case 9: n = 1; break; default: n = 0; }",
    "n == 1",
  ],
  [
    "names that GLSL reserves",
    "float mix(float input) { return input; } struct output { float filter, __x; };",
    "output gl_a; gl_a.filter = mix(2); float texture_ = 1, vec2 = 3, main = vec2;",
    "gl_a.filter + main == 5",
  ],
  [
    "a variable can be set from the one it hides",
    "",
    "float x = 2; { float y = x; float x = y * 3; x++; }",
    "x == 2",
  ],
  [
    "intrinsics",
    "",
    "float whole;",
    "saturate(1.5) + frac(-0.25) + lerp(2, 4, 0.5) + step(1, 1) + sign(-3.5) + round(2.5) + mad(2, 3, 1) + modf(-1.5, whole) + whole + max(1, 2u) == 14.25",
  ],
  [
    "intrinsics where GLSL is undefined",
    "",
    "float x = -screen_texture_size.x;",
    "pow(x, 3) == -8 && smoothstep(1, 0, 0.25) == 0.84375 && clamp(5, 3, 1) == 1 && isfinite(x)",
  ],
  [
    "geometry",
    "",
    "",
    "dot(float3(1, 2, 3), 2) == 12 && cross(float3(1, 0, 0), float4(0, 1, 0, 9)).z == 1 && abs(length(int2(3, 4)) + atan2(1, 0) + log10(100) + rsqrt(4) - 9.0708) < 0.01",
  ],
  [
    "textures",
    "float4 tap(Texture2D t, SamplerState s) { return t.SampleLevel(s, 0.25, 0, int2(1, 0)); }",
    "uint w, h; screen_texture.GetDimensions(w, h);",
    "w == 2 && tap(screen_texture, screen_texture_sampler).g == 1 && screen_texture.Load(int3(0, 1, 0)).b == 1 && screen_texture[uint2(5, 0)].a == 0",
  ],
  [
    "macros",
    "#define TWICE(x) ((x) + (x))\n#define JOIN(a, b) a##b\n#define N TWICE(\\\n 2)\n#if N > 3 && !defined(M)\n#define M 1\n#elif 1\n#error no\n#endif",
    "float JOIN(a, 1) = TWICE(TWICE(\nN));",
    "a1 + M == 17",
  ],
];

describe("HLSL keeps its meaning:", () => {
  it.each(MEANINGS)("%s", async (_, top, statements, condition) => {
    const source = shader(
      `${statements} return (${condition}) ? float4(0, 1, 0, 1) : float4(1, 0, 0, 1);`,
      `\n${top}\n`,
    );
    expect(await run(source)).toMatchObject({ warnings: [], middle: GREEN });
  });

  it("constant buffers are packed as in Direct3D", async () => {
    const top =
      "cbuffer user : register(b0) { float a; float3 b; float2 c; float3 d; float e[2]; float f; float2x2 m; row_major float2x2 n; };";
    const condition =
      "b.x == 1 && c.y == 5 && d.x == 8 && e[1] == 16 && f == 17 && m._12 == 24 && m._21 == 21 && n._12 == 29";
    const rows = Array.from({ length: 8 }, (_, row) => `{ ${[0, 1, 2, 3].map((i) => row * 4 + i)} }`);
    const source = shader(`return float4(0, ${condition}, 0, 1);`, top);
    expect((await run(source, `PostEffect("fx", "four", 5, "one", { ${rows} })`)).middle).toEqual(GREEN);
  });

  it("main may take and give its values one by one", async () => {
    const source =
      "void main(float4 p : SV_POSITION, float2 uv : TEXCOORD, out float3 c : SV_TARGET0) { c = float3(uv > 0.5, 0); }";
    expect((await run(source)).quarters).toEqual([BLACK, RED, GREEN, [255, 255, 0]]);
  });
});
