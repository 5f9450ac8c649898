import { HEADER } from "../glsl/program";
import { preprocess, type ReadSource } from "../hlsl/preprocessor";
import { type PixelShader, SAMPLER_REGISTERS, SOURCE_REGISTER } from "../pixelShader";
import { fail } from "../shaderError";
import { type Binding, renamed, Scope } from "./scope";
import {
  defineStruct,
  definitionOf,
  type Qualifiers,
  readFields,
  readQualifiers,
  readSpecifierOrStruct,
  readVariables,
  translateFunction,
  type Variable,
} from "./statements";
import { SAMPLER, shapeOf, vectorOf } from "./types";

/** What the engine's vertex shader gives, by location. Its first row of pixels is the top one. */
const INPUTS = [
  { name: "sxy", code: "vec4(vUV * 2.0 - 1.0, 0.0, 1.0)" },
  { name: "pos", code: "vec4(vUV * uTarget.xy, 0.0, 1.0)" },
  { name: "uv", code: "vUV" },
  { name: "col", code: "vec4(1.0)" },
];
const FRAGMENT_POSITION = "vec4(floor(vUV * uTarget.xy) + 0.5, 0.5, 1.0)";
/** The blocks that a call by position fills, by register. */
const BLOCKS = ["user_data", "engine_data"];
const MAX_CONSTANTS = 4 * 4096;

/**
 * Translates a fragment shader of LuaSTG Evo, in GLSL 4.10, to GLSL ES 3.00, which has no implicit
 * conversions. Throws a `ShaderError` for one that is wrong or that needs something WebGL lacks.
 */
export function translateDesktopGlsl(path: string, source: string, readInclude: ReadSource): PixelShader {
  const plain = source.replace(/^(\ufeff?[ \t]*)#[ \t]*(version|extension)\b.*/gm, "$1");
  return new Program(new Scope(preprocess(path, plain, readInclude))).translate();
}

class Program {
  private readonly definitions: string[] = [];
  /** What sets the global variables, before the script's `main`. */
  private readonly loads: string[] = [];
  private readonly samplers: { name: string; binding: Binding }[] = [];
  private readonly buffers: PixelShader["buffers"] = [];
  private readonly variables: PixelShader["variables"] = [];
  private constantCount = 0;
  private output = "gl_FragColor";

  constructor(private readonly scope: Scope) {
    scope.declare("gl_FragCoord", { code: FRAGMENT_POSITION, type: "vec4", isConstant: false });
    scope.declare("gl_FragColor", { code: "result", type: "vec4", isConstant: false });
  }

  translate(): PixelShader {
    const { scope, buffers, variables } = this;
    while (scope.peek().kind !== "end") this.readDefinition();
    if (!scope.functions.has("main")) fail(scope.peek(), "there is no function named 'main'");

    // The source goes to the first sampler that is used, and the further textures of a call to those after it.
    const samplers = this.samplers.filter(({ binding }) => scope.used.has(binding));
    if (samplers.length > SAMPLER_REGISTERS)
      fail(scope.peek(), `there are more than ${SAMPLER_REGISTERS} samplers`);
    const textures = samplers.map(({ name }, i) => ({
      name,
      register: i === 0 ? SOURCE_REGISTER : i <= SOURCE_REGISTER ? i - 1 : i,
    }));
    const { code, type } = scope.use(scope.peek(), this.output);
    const padding = ["0.0", "0.0", "0.0", "1.0"].slice(shapeOf({ at: scope.peek(), type }).rows);
    const glsl = [
      HEADER,
      `uniform vec4 uConstants[${Math.max(1, this.constantCount / 4)}];`,
      `uniform sampler2D uTextures[${Math.max(1, textures.length)}];`,
      `uniform int uSamplers[${SAMPLER_REGISTERS}];`,
      ...textures.map(
        ({ name, register }, i) => `#define ${renamed(name)}_unit uTextures[${i}], uSamplers[${register}]`,
      ),
      ...scope.helpers,
      ...this.definitions,
      "void main() {",
      ...this.loads,
      `${renamed("main")}();`,
      `result = vec4(${[code, ...padding].join(", ")});`,
      "}",
    ].join("\n");
    return { glsl, constantCount: this.constantCount, buffers, variables, textures };
  }

  private readDefinition(): void {
    const { scope, definitions } = this;
    if (scope.accept("precision")) return scope.skipPast(";");
    const qualifiers = readQualifiers(scope);
    if (scope.accept(";")) return;
    if (qualifiers.words.has("uniform") && scope.at("{", 1)) return this.readBlock();
    const [specifier, struct] = readSpecifierOrStruct(scope);
    definitions.push(struct);
    if (scope.at("(", 1)) definitions.push(translateFunction(scope, specifier));
    else {
      for (const variable of readVariables(scope, specifier, qualifiers.words.has("const")))
        this.addGlobal(variable, qualifiers);
    }
  }

  /** The engine sets no uniform outside a block, so such a one is a plain variable. */
  private addGlobal(variable: Variable, { words, location }: Qualifiers): void {
    const { at, name, type, code, initial } = variable;
    if (type === SAMPLER) {
      const binding = { code: `${renamed(name)}_unit`, type, isConstant: false };
      this.scope.declare(name, binding);
      this.samplers.push({ name, binding });
      return;
    }
    // Only its value can give such an array a length.
    const keepsValue = initial?.isConstant || variable.length === 0;
    this.definitions.push(keepsValue ? definitionOf(variable) : `${code};`);
    if (initial && !keepsValue) this.loads.push(`${renamed(name)} = ${initial.code};`);
    if (words.has("out") && !location) this.output = name;
    if (words.has("in") || words.has("varying")) {
      const input = location === undefined ? INPUTS.find((known) => known.name === name) : INPUTS[location];
      if (!input)
        fail(at, `the engine has no input '${name}'; it has sxy, pos, uv and col, at locations 0 to 3`);
      this.loads.push(`${renamed(name)} = ${type}(${input.code});`);
    }
  }

  private readBlock(): void {
    const { scope, definitions } = this;
    const { text: block } = scope.name();
    scope.expect("{");
    const fields = readFields(scope);
    const instance = scope.at(";") ? undefined : scope.name().text;
    scope.expect(";");
    if (instance) {
      definitions.push(defineStruct(scope, block, fields), `${renamed(block)} ${renamed(instance)};`);
      scope.declare(instance, { code: renamed(instance), type: renamed(block), isConstant: false });
    }

    const offset = this.constantCount;
    for (const field of fields) {
      const { name, type, code } = field;
      if (instance) this.load(field, `${renamed(instance)}.${renamed(name)}`, `${block}.${name}`);
      else {
        definitions.push(`${code};`);
        scope.declare(name, { code: renamed(name), type, isConstant: false });
        this.load(field, renamed(name), name);
      }
    }
    this.align(4);
    const register = BLOCKS.includes(block) ? BLOCKS.indexOf(block) : BLOCKS.length;
    this.buffers.push({ register, offset, size: this.constantCount - offset });
  }

  /** Gives a member of a block its place by the rules of std140. */
  private load({ at, element, length }: Variable, target: string, name: string): void {
    const { scalar, rows, columns } = shapeOf({ at, type: element });
    const isPadded = columns > 1 || length !== undefined;
    const readColumn = (): string => {
      const start = this.align(isPadded || rows > 2 ? 4 : rows);
      this.constantCount += isPadded ? 4 : rows;
      if (this.constantCount > MAX_CONSTANTS) fail(at, `the blocks hold more than ${MAX_CONSTANTS} numbers`);
      if (!isPadded) this.variables.push({ name, offset: start, size: rows });
      const floats = `uConstants[${start >> 2}].${"xyzw".slice(start % 4, (start % 4) + rows)}`;
      // The engine writes floats, whatever the type.
      return scalar === "float" ? floats : `${vectorOf(scalar, rows)}(floatBitsToInt(${floats}))`;
    };
    for (let i = 0; i < (length ?? 1); i++) {
      const value = `${element}(${Array.from({ length: columns }, readColumn).join(", ")})`;
      this.loads.push(`${target}${length === undefined ? "" : `[${i}]`} = ${value};`);
    }
  }

  private align(floats: number): number {
    return (this.constantCount = Math.ceil(this.constantCount / floats) * floats);
  }
}
