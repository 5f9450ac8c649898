import type { Variable } from "../hlsl/syntax";
import type { Type } from "../hlsl/types";
import { type PixelShader, SAMPLER_REGISTERS } from "../pixelShader";
import { fail, type Place } from "../shaderError";
import type { Context } from "./context";
import { toField } from "./declarations";
import { pack, type Packed, wholeRows } from "./packing";
import { glslType } from "./values";

interface Bound {
  register: number | undefined;
}

interface Uniform extends Bound {
  at: Place;
  name: string;
  code: string;
  type: Type;
}

interface Buffer extends Bound {
  variables: (Uniform & Packed)[];
  size: number;
}

/** What the host gives a shader: constant buffers, textures and samplers. */
export class Uniforms {
  /** Variables outside any `cbuffer` make up one of their own. */
  private readonly globals: Buffer = { register: undefined, variables: [], size: 0 };
  private readonly buffers = [this.globals];
  private readonly resources: Uniform[] = [];

  constructor(private readonly context: Context) {}

  addBuffer(register: number | undefined, variables: Variable[]): void {
    const buffer: Buffer = { register, variables: [], size: 0 };
    this.buffers.push(buffer);
    for (const variable of variables) this.add(variable, buffer);
  }

  add(variable: Variable, buffer = this.globals): void {
    const { at, name, register, packOffset } = variable;
    const field = toField(this.context, variable);
    const uniform = { at, name, register, type: field.type, code: this.context.newName(name) };
    this.context.declare(name, { kind: "variable", value: uniform });
    if (field.type.kind === "texture" || field.type.kind === "sampler") {
      this.resources.push(uniform);
      return;
    }
    const packed = pack(field, packOffset ?? (register === undefined ? buffer.size : register * 4));
    buffer.variables.push({ ...uniform, ...packed });
    buffer.size = Math.max(buffer.size, packed.offset + packed.size);
    this.context.definitions.push(`${glslType(field.type)} ${uniform.code};`);
  }

  /** Like Direct3D's compiler, this leaves out what the shader never mentions. */
  link(): Omit<PixelShader, "glsl"> & { declarations: string[]; loads: string[] } {
    const isUsed = ({ code }: Uniform): boolean => this.context.used.has(code);
    const used = (kind: Type["kind"]): Uniform[] =>
      this.resources.filter((r) => r.type.kind === kind && isUsed(r));
    const textures = withRegisters(used("texture"));
    const samplers = withRegisters(used("sampler"));
    for (const { at, register } of samplers) {
      if (register >= SAMPLER_REGISTERS) fail(at, `there is no sampler register s${register}`);
    }

    let constantCount = 0;
    const buffers = withRegisters(this.buffers.filter(({ variables }) => variables.some(isUsed))).map(
      (buffer) => {
        const placed = { ...buffer, offset: constantCount, size: wholeRows(buffer.size) };
        constantCount += placed.size;
        return placed;
      },
    );
    return {
      constantCount,
      buffers: buffers.map(({ register, offset, size }) => ({ register, offset, size })),
      variables: buffers.flatMap((buffer) =>
        buffer.variables.map(({ name, offset, size }) => ({ name, size, offset: buffer.offset + offset })),
      ),
      textures: textures.map(({ name, register }) => ({ name, register })),
      declarations: [
        `uniform vec4 uConstants[${Math.max(1, constantCount / 4)}];`,
        `uniform sampler2D uTextures[${Math.max(1, textures.length)}];`,
        `uniform int uSamplers[${SAMPLER_REGISTERS}];`,
        ...textures.map(({ code }, i) => `#define ${code} uTextures[${i}]`),
        ...samplers.map(({ code, register }) => `#define ${code} uSamplers[${register}]`),
      ],
      loads: buffers.flatMap(({ variables, offset }) =>
        variables.filter(isUsed).map(({ code, read }) => `${code} = ${read(offset)};`),
      ),
    };
  }
}

/** One without a register takes the lowest that is free. */
function withRegisters<Item extends Bound>(items: Item[]): (Item & { register: number })[] {
  const taken = new Set(items.map(({ register }) => register));
  return items.map((item) => {
    let register = item.register ?? 0;
    while (item.register === undefined && taken.has(register)) register++;
    taken.add(register);
    return { ...item, register };
  });
}
