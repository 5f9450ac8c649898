// What operators do with C values, before a script's metamethods are asked. See scripts/library/ffi.lua.

import { any, string } from "../../../catalog/parameters";
import type { ScriptEngine } from "../../scriptEngine";
import { LuaFunction, type LuaValue } from "../../values/values";
import { type Helper, returningMany, returningOne } from "../library";
import { callbackArguments, callNative, converted, type NativeFunction } from "./calls";
import { nameOf, read, scalarOf, write } from "./conversions";
import { type Address, type AddressSpace, allocate, CObject, CTypeObject, NOWHERE, shifted } from "./memory";
import {
  BASIC_TYPES,
  type CType,
  type FunctionType,
  type NumberType,
  pointerTo,
  sizeOf,
  type StructType,
  toBigInt,
} from "./types";

const INT64 = BASIC_TYPES.get("int64_t") as NumberType;
const UINT64 = BASIC_TYPES.get("uint64_t") as NumberType;
/** What LuaJIT gives for a division by zero. */
const UNDEFINED_RESULT = -(2n ** 63n);

const OPERATORS = new Map<string, (a: bigint, b: bigint) => bigint | boolean>([
  ["__add", (a, b) => a + b],
  ["__sub", (a, b) => a - b],
  ["__mul", (a, b) => a * b],
  ["__div", (a, b) => (b ? a / b : UNDEFINED_RESULT)],
  ["__mod", (a, b) => (b ? a % b : UNDEFINED_RESULT)],
  ["__pow", power],
  ["__unm", (a) => -a],
  ["__eq", (a, b) => a === b],
  ["__lt", (a, b) => a < b],
  ["__le", (a, b) => a <= b],
]);

export function operationHelpers(script: ScriptEngine, space: AddressSpace): Record<string, Helper> {
  const rest = { expected: "value" };
  return {
    /** Gives whether the key names a member, and its value. */
    get: returningMany([any("object"), any("key")], (object, key) => {
      const member = memberOf(object, key);
      return member ? [true, read(space, ...member)] : [false];
    }),
    set: returningOne([any("object"), any("key"), any("value")], (object, key, value) => {
      const member = memberOf(object, key);
      if (member) write(...member, value);
      return member !== undefined;
    }),
    metamethod: returningOne([any("object"), string("event")], (object, event) =>
      structOf(object)?.metatable?.get(event),
    ),
    isType: returningOne([any("object")], (object) => object instanceof CTypeObject),
    nameOf: returningOne([any("value")], nameOf),
    describe: returningOne([any("object")], (object) => describe(script, object)),
    calculate: returningOne([string("event"), any("a"), any("b")], (event, a, b) =>
      calculate(space, event, a, b),
    ),
    isNative: returningOne(
      [any("object")],
      (object) => !!signatureOf(object) && !!(object as CObject).block.native,
    ),
    callNative: {
      ...returningMany([], (...args: LuaValue[]) => {
        const [object, ...values] = args as [CObject, ...LuaValue[]];
        const native = object.block.native as { name: string; call: NativeFunction };
        return callNative(space, native, signatureOf(object) as FunctionType, values);
      }),
      rest,
    },
    callbackOf: returningOne(
      [any("object")],
      (object) => signatureOf(object) && (object as CObject).block.callback,
    ),
    setCallback: returningOne([any("object"), any("callback")], (object, callback) => {
      if (object instanceof CObject && object.block.callback)
        object.block.callback = callback instanceof LuaFunction ? callback : undefined;
      return undefined;
    }),
    callbackArguments: {
      ...returningMany([], (...args: LuaValue[]) =>
        callbackArguments(space, signatureOf(args[0]) as FunctionType, args.slice(1)),
      ),
      rest,
    },
    callbackResults: returningMany([any("object"), any("value")], (object, value) => {
      const { result } = signatureOf(object) as FunctionType;
      return result.size === undefined ? [] : [converted(space, result, value)];
    }),
    move: returningOne([any("pointer"), any("count")], (pointer, count) => {
      const element = elementOf(pointer);
      if (!element || typeof count !== "number" || !Number.isFinite(count)) return undefined;
      const { block, offset } = shifted(pointer as CObject, Math.trunc(count) * sizeOf(element));
      return new CObject(space.metatable, pointerTo(element), block, offset);
    }),
    /** How many elements lie between two pointers into one allocation. */
    distance: returningOne([any("a"), any("b")], (a, b) => {
      const element = elementOf(a);
      if (!element || !elementOf(b) || (a as CObject).block !== (b as CObject).block) return undefined;
      return ((a as CObject).offset - (b as CObject).offset) / (element.size ?? 1);
    }),
    isSame: returningOne(
      [any("a"), any("b")],
      (a, b) => a instanceof CObject && b instanceof CObject && a.block === b.block && a.offset === b.offset,
    ),
  };
}

function describe(script: ScriptEngine, object: LuaValue): string {
  if (!(object instanceof CObject)) return `ctype<${nameOf(object)}>`;
  const { type, block, offset } = object;
  if (type === INT64 || type === UINT64) return `${scalarOf(object)}${type === INT64 ? "LL" : "ULL"}`;
  if (block !== NOWHERE) return `cdata<${type.name}>: ${script.addressOf(block)}`;
  return `cdata<${type.name}>: 0x${BigInt.asUintN(64, BigInt(offset)).toString(16).padStart(8, "0")}`;
}

/** As soon as one operand is C data, both count as 64-bit integers. Absent if either is no number. */
function calculate(space: AddressSpace, event: string, a: LuaValue, b: LuaValue): LuaValue {
  const [x, y] = [a, b].map((operand) => (typeof operand === "boolean" ? undefined : scalarOf(operand)));
  const operator = OPERATORS.get(event);
  if (x === undefined || y === undefined || !operator) return undefined;
  const isUnsigned = [a, b].some((operand) => operand instanceof CObject && operand.type === UINT64);
  const wrap = isUnsigned ? BigInt.asUintN : BigInt.asIntN;
  const result = operator(wrap(64, toBigInt(x)), wrap(64, toBigInt(y)));
  if (typeof result === "boolean") return result;
  const address = allocate(8);
  address.block.view.setBigInt64(0, result, true);
  return read(space, isUnsigned ? UINT64 : INT64, address);
}

function power(base: bigint, exponent: bigint): bigint {
  if (exponent < 0n)
    return base === 0n ? ~UNDEFINED_RESULT : base * base === 1n ? power(base, -exponent) : 0n;
  if (exponent === 0n) return 1n;
  const half = power(base, exponent / 2n);
  return BigInt.asIntN(64, half * half * (exponent % 2n ? base : 1n));
}

/** Of a function, or of the one that a pointer points to. */
function signatureOf(value: LuaValue): FunctionType | undefined {
  const type = elementOf(value) ?? (value instanceof CObject ? value.type : undefined);
  return type?.kind === "function" ? type : undefined;
}

function memberOf(object: LuaValue, key: LuaValue): [CType, Address] | undefined {
  if (!(object instanceof CObject)) return undefined;
  if (typeof key === "string") {
    const field = structOf(object)?.fields.get(key);
    return field && [field.type, shifted(object, field.offset)];
  }
  const element = elementOf(object);
  const index = key instanceof CObject ? key.toNumber() : key;
  return element && typeof index === "number"
    ? [element, shifted(object, Math.trunc(index) * sizeOf(element))]
    : undefined;
}

function elementOf(value: LuaValue): CType | undefined {
  return value instanceof CObject && "element" in value.type ? value.type.element : undefined;
}

/** The struct that a value is, or points to. */
export function structOf(value: LuaValue): StructType | undefined {
  if (!(value instanceof CObject || value instanceof CTypeObject)) return undefined;
  const type = value.type.kind === "pointer" ? value.type.element : value.type;
  return type.kind === "struct" ? type : undefined;
}
