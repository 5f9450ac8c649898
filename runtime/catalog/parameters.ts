import type { HostTypeName, LuaType, Meaning, Parameter } from "./types";

// Shorthands for writing catalog entries. Their exact types let the compiler check each implementation.

type Type = LuaType | HostTypeName;
type Maker<T extends Type> = (name: string, meaning?: Meaning) => Parameter<T, "required">;

export function ofType<T extends Type>(type: T): Maker<T> {
  return (name, meaning) => ({ name, type, presence: "required", meaning });
}

export const number = ofType("number");
export const integer = ofType("integer");
export const string = ofType("string");
export const boolean = ofType("boolean");
export const table = ofType("table");
export const callable = ofType("function");
export const thread = ofType("thread");
export const any = ofType("any");
export const value = ofType("value");

/** May be nil or left out, and then reaches the implementation as `undefined`. */
export function optional<T extends Type>(parameter: Parameter<T>): Parameter<T, "optional"> {
  return { ...parameter, presence: "optional" };
}

/** May be nil or left out, and then takes `fallback`. */
export function defaulted<T extends Type>(
  parameter: Parameter<T>,
  fallback: number | string | boolean,
): Parameter<T, "defaulted"> {
  return { ...parameter, presence: "defaulted", default: fallback };
}

/** A long list of names, written without quotes and commas. */
export function words(text: string): string[] {
  return text.trim().split(/\s+/);
}
