// Conversions between numbers and strings, as LuaJIT does them.

import { ldexp } from "../math";
import type { LuaValue } from "./values";

const SIGNIFICANT_DIGITS = 14;

/** What `tostring` gives: C's `%.14g`, but with a tie rounded away from zero. */
export function formatNumber(value: number): string {
  if (Number.isInteger(value) && Math.abs(value) < 1e14) return Object.is(value, -0) ? "-0" : String(value);
  if (Number.isNaN(value)) return "nan";
  if (!Number.isFinite(value)) return value > 0 ? "inf" : "-inf";
  const size = Math.abs(value);
  if (size >= 1e-4 && size < 1e13) return withoutTrailingZeros(value.toPrecision(SIGNIFICANT_DIGITS));
  const [mantissa, exponentText] = value.toExponential(SIGNIFICANT_DIGITS - 1).split("e");
  const exponent = Number(exponentText);
  if (exponent >= -4 && exponent < SIGNIFICANT_DIGITS) return String(Number(`${mantissa}e${exponent}`));
  return `${Number(mantissa)}e${exponent < 0 ? "-" : "+"}${String(Math.abs(exponent)).padStart(2, "0")}`;
}

/** For the messages that stay in English: "1 byte", "2 bytes". */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : plural}`;
}

function withoutTrailingZeros(fraction: string): string {
  if (!fraction.includes(".")) return fraction;
  let end = fraction.length;
  while (fraction[end - 1] === "0") end--;
  return fraction.slice(0, fraction[end - 1] === "." ? end - 1 : end);
}

const PLAIN = /^-?\d+(\.\d+)?$/;
const MAX_EXACT_DIGITS = 15;
const MAX_EXPONENT = 1 << 20;
const PADDED = /^[ \t-\r]*([+-]?)([\w.+-]+)[ \t-\r]*$/;
const DECIMAL = /^(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/;
const HEXADECIMAL = /^0x(?=\.?[\da-f])([\da-f]*)(?:\.([\da-f]*))?(?:p([+-]?\d+))?$/;
const BINARY = /^0b[01]+$/;

/** What `tonumber` gives for a string. */
export function parseNumber(text: string): number | undefined {
  return parseShortInteger(text) ?? parseAnyNumber(text);
}

function parseShortInteger(text: string): number | undefined {
  const start = text.startsWith("-") ? 1 : 0;
  if (text.length === start || text.length > MAX_EXACT_DIGITS) return undefined;
  let size = 0;
  for (let i = start; i < text.length; i++) {
    const digit = text.charCodeAt(i) - 48;
    if (digit < 0 || digit > 9) return undefined;
    size = size * 10 + digit;
  }
  return start === 1 ? -size : size;
}

function parseAnyNumber(text: string): number | undefined {
  if (PLAIN.test(text)) return Number(text);
  const match = PADDED.exec(text);
  const magnitude = match ? parseMagnitude(match[2].toLowerCase()) : undefined;
  return magnitude !== undefined && match?.[1] === "-" ? -magnitude : magnitude;
}

function parseMagnitude(text: string): number | undefined {
  if (Number(/[ep][+-]?(\d+)$/.exec(text.replace(/^0x[\da-f.]*/, ""))?.[1]) >= MAX_EXPONENT) return undefined;
  if (DECIMAL.test(text) || BINARY.test(text)) return Number(text);
  if (text === "inf" || text === "infinity") return Infinity;
  if (text === "nan") return NaN;
  const match = HEXADECIMAL.exec(text);
  if (!match) return undefined;
  const [, whole, fraction = "", exponent = "0"] = match;
  return ldexp(Number(`0x${whole}${fraction}`), Number(exponent) - 4 * fraction.length);
}

// Lua takes a string for a number, and a number for a string. Both give nothing for any other value.

export function toNumber(value: LuaValue): number | undefined {
  if (typeof value === "number") return value;
  return typeof value === "string" ? parseNumber(value) : undefined;
}

export function toPiece(value: LuaValue): string | undefined {
  if (typeof value === "string") return value;
  return typeof value === "number" ? formatNumber(value) : undefined;
}
