import { pow } from "../math";
import { countMemory, countWork, LARGE_SIZE, MAX_STRING_LENGTH, STRING_TOO_LONG } from "../values/budget";
import { toNumber, toPiece } from "../values/numbers";
import { CData, isTruthy, typeName, Userdata } from "../values/values";
import type { CallFrame } from "./callFrame";
import { callHandler } from "./calls";
import { type Continuation, type Outcome, suspend } from "./driver";
import { metamethod } from "./machine";
import { operandError, runtimeError } from "./raise";
import { first, one, type Returned } from "./results";
import { Table } from "./table";
import type { Value } from "./value";

// The operators in full. Generated code comes here for operands that are not the usual ones.

/** A shorter string may be being built piece by piece, with no step kept. In LuaJIT a longer one would take minutes. */
const MAX_BUILT_LENGTH = 1 << 20;

const ARITHMETIC = {
  __add: (a: number, b: number) => a + b,
  __sub: (a: number, b: number) => a - b,
  __mul: (a: number, b: number) => a * b,
  __div: (a: number, b: number) => a / b,
  __mod: (a: number, b: number) => a - Math.floor(a / b) * b,
  __pow: pow,
  __unm: (a: number) => -a,
};

export type ArithmeticEvent = keyof typeof ARITHMETIC;

export function arithmetic(
  frame: CallFrame,
  site: number,
  event: ArithmeticEvent,
  a: Value,
  b: Value,
): Value | Outcome {
  frame.site = site;
  const x = toNumber(a);
  const y = toNumber(b);
  if (x !== undefined && y !== undefined) return ARITHMETIC[event](x, y);
  const handler = metamethod(frame, a, event) ?? metamethod(frame, b, event);
  if (handler !== undefined) return callHandler(frame, handler, a, b);
  throw operandError(frame, "perform arithmetic on", x === undefined ? a : b, x === undefined ? 0 : 1);
}

export function concatenate(frame: CallFrame, site: number, a: Value, b: Value): Value | Outcome {
  const left = toPiece(a);
  const right = toPiece(b);
  frame.site = site;
  if (left !== undefined && right !== undefined) return join(frame, left, right);
  const handler = metamethod(frame, a, "__concat") ?? metamethod(frame, b, "__concat");
  if (handler !== undefined) return callHandler(frame, handler, a, b);
  throw operandError(frame, "concatenate", left === undefined ? a : b, left === undefined ? 0 : 1);
}

function join(frame: CallFrame, left: string, right: string): string {
  const length = left.length + right.length;
  if (length > MAX_STRING_LENGTH) throw runtimeError(frame, STRING_TOO_LONG);
  // Joining is free, but whatever next reads the string copies it.
  if (length >= MAX_BUILT_LENGTH) countMemory(length);
  else if (length >= LARGE_SIZE) countWork(length);
  return left + right;
}

export function lengthOf(frame: CallFrame, site: number, value: Value): Value | Outcome {
  if (typeof value === "string") return value.length;
  if (value instanceof Table) return value.length();
  frame.site = site;
  const handler = metamethod(frame, value, "__len");
  if (handler === undefined) throw operandError(frame, "get length of", value, 0);
  return callHandler(frame, handler, value, undefined);
}

/** For two different objects. */
export function equals(frame: CallFrame, site: number, a: Value, b: Value): boolean | null {
  const handler = sharedHandler(frame, a, b, "__eq");
  if (handler === undefined || !(a instanceof Table || a instanceof Userdata)) return false;
  frame.site = site;
  return verdict(callHandler(frame, handler, a, b), true);
}

/** For any two values, of which one may be C data that equals a number. */
export function equalsCData(frame: CallFrame, site: number, a: Value, b: Value): boolean | null {
  if (a === b) return true;
  if (typeof a === "object" && typeof b === "object") return equals(frame, site, a, b);
  const data = typeof a === "number" ? b : typeof b === "number" ? a : undefined;
  const handler = data instanceof CData ? metamethod(frame, data, "__eq") : undefined;
  if (handler === undefined) return false;
  frame.site = site;
  return verdict(callHandler(frame, handler, a, b), true);
}

export function lessThan(frame: CallFrame, site: number, a: Value, b: Value): boolean | null {
  if (typeof a === "string" && typeof b === "string") return a < b;
  frame.site = site;
  const handler = sharedHandler(frame, a, b, "__lt");
  if (handler === undefined) throw comparisonError(frame, a, b);
  return verdict(callHandler(frame, handler, a, b), true);
}

export function lessOrEqual(frame: CallFrame, site: number, a: Value, b: Value): boolean | null {
  if (typeof a === "string" && typeof b === "string") return a <= b;
  frame.site = site;
  const handler = sharedHandler(frame, a, b, "__le");
  if (handler !== undefined) return verdict(callHandler(frame, handler, a, b), true);
  const reversed = sharedHandler(frame, a, b, "__lt");
  if (reversed === undefined) throw comparisonError(frame, a, b);
  return verdict(callHandler(frame, reversed, b, a), false);
}

/** Checks one of the three values of a numeric `for`. */
export function loopNumber(frame: CallFrame, site: number, role: string, value: Value): number {
  const number = toNumber(value);
  if (number !== undefined) return number;
  frame.site = site;
  throw runtimeError(frame, `'for' ${role} must be a number`);
}

/** A comparison needs operands of one type with the very same metamethod, unless one is C data. */
function sharedHandler(frame: CallFrame, a: Value, b: Value, event: string): Value {
  if (a instanceof CData || b instanceof CData) return metamethod(frame, a instanceof CData ? a : b, event);
  const handler = metamethod(frame, a, event);
  if (handler === undefined || typeName(a) !== typeName(b)) return undefined;
  return handler === metamethod(frame, b, event) ? handler : undefined;
}

function verdict(outcome: Outcome, expected: boolean): boolean | null {
  return outcome === null ? suspend(new Comparison(expected)) : isTruthy(first(outcome)) === expected;
}

/** Waits for the metamethod of a comparison. */
class Comparison implements Continuation {
  below: Continuation | undefined = undefined;

  constructor(private readonly expected: boolean) {}

  resume(input: Returned): Returned {
    return one(isTruthy(first(input)) === this.expected);
  }
}

function comparisonError(frame: CallFrame, a: Value, b: Value): unknown {
  const [left, right] = [typeName(a), typeName(b)];
  return runtimeError(
    frame,
    `attempt to compare ${left === right ? `two ${left} values` : `${left} with ${right}`}`,
  );
}

export function refuseLiteral(frame: CallFrame, site: number): never {
  frame.site = site;
  throw runtimeError(frame, "64-bit and imaginary literals are not supported");
}
