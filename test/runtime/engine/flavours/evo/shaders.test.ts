// What the GLSL computes is tested in a browser, by pixels.test.ts.

import fc from "fast-check";
import { expect, test } from "vitest";
import { translateDesktopGlsl } from "../../../../../runtime/formats/shaders/desktopGlsl";
import { ShaderError } from "../../../../../runtime/formats/shaders/shaderError";

const translate = (source: string) => translateDesktopGlsl("a.glsl", source, () => undefined);

test.each([
  ["#version 410 core", "a.glsl:1: there is no function named 'main'"],
  [
    "\ufeff#version 410 core\r\nuniform user_data {\r\n float4 a; };",
    "a.glsl:3: 'float4' is not a type that can be used here",
  ],
  ["void main() {\n float a = b; }", "a.glsl:2: 'b' is not declared"],
  ["void main() { int a = 1.5; }", "a.glsl:1: a float cannot become a int"],
  ["void main() { lerp(1, 2.0); }", "a.glsl:1: there is no function lerp(int, float)"],
  ["in vec3 normal;", "a.glsl:1: the engine has no input 'normal'"],
  ["uniform b { mat4 m[4096]; };", "a.glsl:1: the blocks hold more than 16384 numbers"],
  [`void main() ${"{".repeat(5000)}`, "a.glsl:1: this is nested too deeply"],
])("%j is refused", (source, message) => {
  expect(() => translate(source)).toThrow(message);
});

test("blocks are laid out by std140, and the source goes to the first sampler in use", () => {
  const { buffers, variables, textures } = translate(`
    uniform sampler2D unused, picture, mask;
    uniform engine_data { vec4 size; };
    uniform user_data { float a; vec2 b; vec3 c; float d; float e[2]; mat2 f; float g; } data;
    void main() { gl_FragColor = texture(mask, data.b) * texture(picture, data.b); }`);
  expect(buffers).toEqual([
    { register: 1, offset: 0, size: 4 },
    { register: 0, offset: 4, size: 28 },
  ]);
  expect(variables.map(({ name, offset }) => `${name} ${offset}`).join()).toBe(
    "size 0,user_data.a 4,user_data.b 6,user_data.c 8,user_data.d 11,user_data.g 28",
  );
  expect(textures).toEqual([
    { name: "picture", register: 4 },
    { name: "mask", register: 0 },
  ]);
});

test("a damaged shader gives a translation or a ShaderError", () => {
  const tokens =
    `uniform sampler2D t ; uniform u { vec2 a [ 2 ] ; } ; struct S { float f ; } ; layout ( location = 2 ) in vec2 uv ;
    out vec4 o ; const int N = 2 ; float g ( sampler2D s , out float x ) { return texture ( s , uv ) . x ; } void main ( ) {
    float k [ N ] = float [ ] ( 1 , 2 ) ; for ( int i = 0 ; i < N ; i ++ ) o += k [ i ] * S ( 1 ) . f ; }`.split(
      /\s+/,
    );
  const edit = fc.tuple(fc.nat(tokens.length), fc.nat(3), fc.constantFrom("", ...tokens));
  fc.assert(
    fc.property(fc.array(edit, { maxLength: 3 }), (edits) => {
      const damaged = [...tokens];
      for (const [at, count, token] of edits) damaged.splice(at, count, token);
      try {
        expect(translate(damaged.join(" ")).glsl).toContain("void main()");
      } catch (error) {
        expect(error).toBeInstanceOf(ShaderError);
        expect(edits).not.toEqual([]);
      }
    }),
    { seed: 1, numRuns: 500 },
  );
});
