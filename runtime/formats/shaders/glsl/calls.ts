import { sameType, typeName } from "../hlsl/types";
import { fail, type Place } from "../shaderError";
import type { Context, Overload, Parameter } from "./context";
import { conversionCost, convert, SHAPE_CHANGE } from "./conversions";
import { INTRINSICS } from "./intrinsics";
import { assignable } from "./operators";
import type { Value } from "./values";

/** The shader's own functions come before an intrinsic of the same name, where their shapes fit. */
export function call(context: Context, at: Place, name: string, args: Value[]): Value {
  const overloads = context.functions.get(name) ?? [];
  const costs = overloads.map((overload) => costOf(overload, args));
  const lowest = Math.min(...costs);
  const intrinsic = INTRINSICS.get(name);
  const prefersIntrinsic = intrinsic?.arity === args.length && lowest >= SHAPE_CHANGE;
  if (prefersIntrinsic) return { ...intrinsic.translate(args, context, name), at, assignable: false };
  if (lowest < Infinity) {
    const { glslName, parameters, result } = overloads[costs.indexOf(lowest)];
    const codes = parameters.map((parameter, i) => pass(args[i] ?? parameter.fallback, parameter));
    return { at, type: result, code: `${glslName}(${codes.join(", ")})` };
  }
  if (!intrinsic && overloads.length === 0) fail(at, `there is no function '${name}' that can be translated`);
  return fail(at, `'${name}' does not take (${args.map(({ type }) => typeName(type)).join(", ")})`);
}

function costOf({ parameters }: Overload, args: Value[]): number {
  if (args.length > parameters.length) return Infinity;
  const costs = parameters.map(({ type, fallback }, i) =>
    args[i] ? conversionCost(args[i].type, type) : fallback ? 0 : Infinity,
  );
  return costs.reduce((sum, cost) => sum + cost, 0);
}

function pass(argument: Value, { type, direction }: Parameter): string {
  if (direction === "in") return convert(argument, type).code;
  if (!sameType(argument.type, type)) {
    fail(argument.at, `this '${direction}' argument must be a ${typeName(type)} to be translated`);
  }
  return assignable(argument).code;
}
