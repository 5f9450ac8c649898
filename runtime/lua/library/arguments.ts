// Argument checks for the functions whose signatures depend on their other arguments.

import { ArgumentError } from "../errors";
import { toNumber, toPiece } from "../values/numbers";
import { type LuaValue, typeName } from "../values/values";

export function wrongType(position: number, expected: string, args: readonly LuaValue[]): ArgumentError {
  const got = position > args.length ? "no value" : typeName(args[position - 1]);
  return new ArgumentError(position, `${expected} expected, got ${got}`);
}

export function numberAt(position: number, args: readonly LuaValue[]): number {
  const number = toNumber(args[position - 1]);
  if (number === undefined) throw wrongType(position, "number", args);
  return number;
}

export function stringAt(position: number, args: readonly LuaValue[]): string {
  const text = toPiece(args[position - 1]);
  if (text === undefined) throw wrongType(position, "string", args);
  return text;
}

export function invalidOption(position: number, option: string): ArgumentError {
  return new ArgumentError(position, `invalid option '${option}'`);
}

/** A cast to C's `int` on x64, where all that is out of range becomes the least value. */
export function toCInt(x: number): number {
  return x > -0x80000000 && x < 0x80000000 ? x | 0 : -0x80000000;
}
