import type { FunctionSyntax } from "../hlsl/syntax";
import { type Field, FLOAT4 } from "../hlsl/types";
import { fail, type Place } from "../shaderError";
import type { Overload } from "./context";
import { convert } from "./conversions";
import { construct, fieldName, glslType, numeric } from "./values";

/** What the engine's vertex shader passes on. */
const INPUTS = new Map([
  ["SV_POSITION", "vec4(floor(vUV * uTarget.xy) + 0.5, 0.5, 1.0)"],
  ["TEXCOORD", "vec4(vUV, 0.0, 0.0)"],
  ["COLOR", "vec4(1.0)"],
  ["SV_ISFRONTFACE", "vec4(1.0)"],
]);

type Slot = Pick<Field, "name" | "type" | "semantic">;

/** The statements that call the shader's `main` and store its colour. */
export function callMain({ head, parameters }: FunctionSyntax, main: Overload): string[] {
  const { at } = head;
  const args = main.parameters.map(({ type, direction }, i) => ({
    ...parameters[i],
    type,
    direction,
    code: `arg${i}`,
  }));
  const outputs = [
    { ...head, type: main.result, code: "returned" },
    ...args.filter((arg) => arg.direction !== "in"),
  ];
  const [color] = outputs.flatMap((output) => colorsIn(at, output, output.code));
  if (!color) fail(at, "'main' gives no SV_Target");
  const receiver = main.result.kind === "void" ? "" : `${glslType(main.result)} returned = `;
  return [
    ...args.map(
      (arg) =>
        `${glslType(arg.type)} ${arg.code}${arg.direction === "out" ? "" : ` = ${input(arg.at, arg)}`};`,
    ),
    `${receiver}${main.glslName}(${args.map(({ code }) => code).join(", ")});`,
    `result = ${color};`,
  ];
}

function input(at: Place, { name, type, semantic }: Slot): string {
  if (type.kind === "struct")
    return construct(
      type,
      type.fields.map((field) => input(at, field)),
    );
  const code = INPUTS.get(withoutZero(semantic));
  if (!code) fail(at, `the input '${name}' must be SV_Position, TEXCOORD0 or COLOR0`);
  return convert({ at, type: FLOAT4, code }, type).code;
}

function colorsIn(at: Place, { type, semantic }: Slot, code: string): string[] {
  if (type.kind === "struct") {
    return type.fields.flatMap((field, i) => colorsIn(at, field, `${code}.${fieldName(i)}`));
  }
  if (withoutZero(semantic) !== "SV_TARGET") return [];
  const padding = ["0.0", "0.0", "1.0"].slice(numeric({ at, type, code }).type.columns - 1);
  return [construct(FLOAT4, [code, ...padding])];
}

function withoutZero(semantic = ""): string {
  return semantic.replace(/(?<=\D)0$/, "");
}
