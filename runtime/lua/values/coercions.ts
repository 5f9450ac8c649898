import { formatNumber, parseNumber } from "./numbers";
import type { LuaValue } from "./values";

// Lua takes a string for a number, and a number for a string. Both give nothing for any other value.

export function toNumber(value: LuaValue): number | undefined {
  if (typeof value === "number") return value;
  return typeof value === "string" ? parseNumber(value) : undefined;
}

export function toPiece(value: LuaValue): string | undefined {
  if (typeof value === "string") return value;
  return typeof value === "number" ? formatNumber(value) : undefined;
}
