import type { LuaType, Parameter } from "../../catalog/types";
import { type HostParameter, MISMATCH } from "../scriptEngine";
import { toNumber, toPiece } from "../values/numbers";
import { isTruthy, LuaFunction, LuaTable, LuaThread, type LuaValue } from "../values/values";

/** Recognises each host type by name: gives the host object, or `MISMATCH`, or throws a `HostError`. */
export type HostConversions = Readonly<Record<string, (value: LuaValue) => unknown>>;

/** The argument check that a catalog parameter stands for. */
export function toHostParameter(parameter: Parameter, hostTypes: HostConversions): HostParameter {
  const { type, presence, default: fallback } = parameter;
  const check = type in LUA_TYPES ? LUA_TYPES[type as LuaType] : { expected: type, convert: hostTypes[type] };
  if (!(type in LUA_TYPES) && !check.convert) throw new Error(`No conversion for the host type ${type}.`);
  if (presence === "required") return check;
  const { convert = (value: LuaValue): unknown => value } = check;
  return {
    ...check,
    mustBePresent: false,
    convert: (value) => (value === undefined ? fallback : convert(value)),
  };
}

/** The conversion of a host type that is a class of userdata. */
export function instanceOf(type: abstract new (...args: never[]) => object): (value: LuaValue) => unknown {
  return (value) => (value instanceof type ? value : MISMATCH);
}

const LUA_TYPES: Record<LuaType, HostParameter> = {
  number: { expected: "number", passes: "number", convert: (value) => toNumber(value) ?? MISMATCH },
  integer: { expected: "number", convert: toInteger },
  string: { expected: "string", passes: "string", convert: (value) => toPiece(value) ?? MISMATCH },
  boolean: { expected: "boolean", passes: "boolean", convert: isTruthy },
  table: { expected: "table", convert: (value) => (value instanceof LuaTable ? value : MISMATCH) },
  function: { expected: "function", convert: (value) => (value instanceof LuaFunction ? value : MISMATCH) },
  thread: { expected: "coroutine", convert: (value) => (value instanceof LuaThread ? value : MISMATCH) },
  any: { expected: "value" },
  value: { expected: "value", mustBePresent: true },
};

function toInteger(value: LuaValue): number | typeof MISMATCH {
  const number = toNumber(value);
  // `|| 0` because a C integer is never NaN or a negative zero.
  return number === undefined ? MISMATCH : Math.trunc(number) || 0;
}
