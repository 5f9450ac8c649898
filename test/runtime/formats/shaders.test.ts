// What the GLSL computes is tested in a browser, by test/webview/renderer/effects.test.ts.

import fc from "fast-check";
import { expect, test } from "vitest";
import { translateShader, translateShaderOrEffect } from "../../../runtime/formats/shaders";
import { ShaderError } from "../../../runtime/formats/shaders/shaderError";

const INCLUDES = {
  "once.hlsli": "#pragma once\nstruct S { float a; };",
  "bad.hlsli": "\n\nfloat f() { return g(); }",
  "loop.hlsli": '#include "loop.hlsli"',
};
const translate = (source: string) => translateShader("a.hlsl", source, (path) => INCLUDES[path]);
const main = (body: string) => `float4 main() : SV_Target { ${body} }`;

test.each([
  ["", "a.hlsl:1: there is no function named 'main'"],
  [`/* two\nlines */\r\n${main("return 1 }")}`, "a.hlsl:3: expected ';' but found '}'"],
  [`#define BAD nothing\n\n${main("return BAD;")}`, "a.hlsl:3: 'nothing' is not declared"],
  [main("float2 v = 0; return v;"), "a.hlsl:1: a float2 cannot be converted to a float4"],
  [main("return float4(1, 2, 3);"), "a.hlsl:1: a float4 needs 4 values, not 3"],
  [main("float2 v; return v.z;"), "a.hlsl:1: a float2 has no 'z'"],
  [main("return lerp(1, 2);"), "a.hlsl:1: 'lerp' does not take (int, int)"],
  [main("return 1.5 & 1;"), "a.hlsl:1: '&' needs whole numbers, not a float"],
  [main("float a[2][2];"), "a.hlsl:1: an array of arrays cannot be translated"],
  [main("float a[1 << 30];"), "a.hlsl:1: an array cannot have 1073741824 elements"],
  [`float x;\n${main("x = 1;")}`, "a.hlsl:2: this cannot be assigned to"],
  ["TextureCube sky;", "a.hlsl:1: 'TextureCube' is not a type that can be used here"],
  [
    "float4 main(float3 n : NORMAL) : SV_Target { return 0; }",
    "a.hlsl:1: the input 'n' must be SV_Position, TEXCOORD0 or COLOR0",
  ],
  ["float4 main() : COLOR { return 0; }", "a.hlsl:1: 'main' gives no SV_Target"],
  ["\ntechnique Main { pass P {} }", "a.hlsl:2: this is a Direct3D 9 effect"],
  ["\n/* open", "a.hlsl:2: this comment is never closed"],
  ["#if 1\n#if 0\n#endif", "a.hlsl:1: this #if has no #endif"],
  ["#ifndef A\n#error A is needed\n#endif", "a.hlsl:2: #error A is needed"],
  ["#define F(a, b) a\nF(1)", "a.hlsl:2: the macro 'F' takes 2 arguments, not 1"],
  ['#include "gone.hlsli"', "a.hlsl:1: the included file 'gone.hlsli' does not exist"],
  ['#include "bad.hlsli"', "bad.hlsli:3: there is no function 'g'"],
  ["#include <loop.hlsli>", "loop.hlsli:1: 'loop.hlsli' is included without end"],
])("refuses %j", (source, message) => {
  expect(() => translate(source)).toThrow(message);
});

test("refuses an effect that opens with a semantic", () => {
  const source = ": COLOR; technique Main { pass P { PixelShader = compile ps_3_0 Shade(); } }";
  expect(() => translateShaderOrEffect("a.fx", source, () => undefined)).toThrow("a.fx:1: expected a type");
});

test.each([
  ["brackets", main(`return ${"(".repeat(1e5)}`)],
  ["a sum", main(`return 1${" + 1".repeat(1e5)};`)],
  [
    "macros",
    `#define A0 x\n${Array.from({ length: 60 }, (_, i) => `#define A${i + 1} A${i} A${i}\n`).join("")}A60`,
  ],
  ["macro arguments", `#define F(x) x x\n${"F(".repeat(60)}1${")".repeat(60)}`],
  [
    "structs",
    `struct S0 { float a; };${Array.from({ length: 60 }, (_, i) => `struct S${i + 1} { S${i} a, b; };`).join("")} S60 s;`,
  ],
])("gives up on %s without end", (_, source) => {
  expect(() => translate(source)).toThrow(ShaderError);
});

test("takes a byte order mark, a macro that names itself, and a file included twice", () => {
  const source = `\ufeff#include "once.hlsli"\n#include "once.hlsli"\nfloat x;\n#define x (x + 1)\n${main("return x;")};`;
  expect(translate(source).glsl.match(/struct /g)).toHaveLength(1);
});

test("lays out what is used, and gives free registers to the rest", () => {
  const { buffers, variables, textures } = translate(`
    float loose;
    cbuffer unused { float4 never; };
    cbuffer user : register(b0) { float3 a; float2 b; float c : packoffset(c2.z); };
    Texture2D idle, first, second : register(t0);
    ${main("return loose + c + first[int2(0, 0)] + second[int2(0, 0)];")}`);
  expect(buffers).toEqual([
    { register: 1, offset: 0, size: 4 },
    { register: 0, offset: 4, size: 12 },
  ]);
  expect(variables.map(({ name, offset, size }) => `${name} ${offset} ${size}`)).toEqual([
    "loose 0 1",
    "a 4 3",
    "b 8 2",
    "c 14 1",
  ]);
  expect(textures).toEqual([
    { name: "first", register: 1 },
    { name: "second", register: 0 },
  ]);
});

test("any change to a shader ends in GLSL or in an error with a line", () => {
  const tokens =
    `Texture2D t ; SamplerState s ; struct S { float2 a [ 2 ] ; } ; cbuffer b : register ( b0 ) { float4x4 m ; S u ; } ;
    static const int N = 2 ; float f ( inout float x , int y = 1 ) { return x += y ; }
    float4 main ( float2 uv : TEXCOORD0 ) : SV_Target { S v = ( S ) 0 ; float w [ ] = { 1 , uv } ;
    for ( int i = 0 ; i < N ; i ++ ) v . a [ i ] . x = f ( w [ 0 ] ) ? - 1 : pow ( uv , 2 ) ;
    return mul ( m , t . Sample ( s , float2 ( u . a [ 1 ] ) ) ) ; }`.split(/\s+/);
  expect(translate(tokens.join(" ")).textures).toHaveLength(1);
  const edits = fc.array(
    fc.tuple(fc.nat(tokens.length - 1), fc.constantFrom("", "constructor", "void", ...tokens)),
    { maxLength: 2 },
  );
  const property = fc.property(edits, (changes) => {
    try {
      translate(changes.reduce((all, [at, token]) => all.with(at, token), tokens).join(" "));
    } catch (error) {
      expect(error).toBeInstanceOf(ShaderError);
    }
  });
  fc.assert(property, { seed: 6, numRuns: 3000 });
});
