import { fromText } from "../../files/bytes";
import { parseNumber } from "../values/numbers";
import type { NumberExpression } from "./ast";

/** Whether a source, and so each string read from it, holds one byte a character or real text. */
export type Encoding = "bytes" | "text";

const PLAIN_DECIMAL = /^\d+\.?\d*$/;
const WIDE_INTEGER = /^(\d+|0x[\da-f]+|0b[01]+)(ll|ull|llu)$/i;

export function readNumber(text: string): Pick<NumberExpression, "value" | "suffix"> | undefined {
  if (PLAIN_DECIMAL.test(text)) return { value: Number(text) };
  const wide = WIDE_INTEGER.exec(text);
  if (wide) {
    const bits = BigInt(wide[1]);
    if (bits >> 64n) return undefined;
    if (wide[2].length === 3) return { value: Number(bits), suffix: "ULL" };
    return { value: Number(BigInt.asIntN(64, bits)), suffix: "LL" };
  }
  const isImaginary = /i$/i.test(text);
  const value = parseNumber(isImaginary ? text.slice(0, -1) : text);
  if (value === undefined) return undefined;
  return isImaginary ? { value, suffix: "i" } : { value };
}

const ESCAPE =
  /\\(?:x([\da-fA-F]{2})|u\{([\da-fA-F]+)\}|(\d{1,3})|(\r\n?|\n\r?)|z[ \t-\r]*|([abfnrtv\\"'])|$)/y;
const CONTROL_CHARACTERS: Record<string, string> = {
  a: "\x07",
  b: "\b",
  f: "\f",
  n: "\n",
  r: "\r",
  t: "\t",
  v: "\v",
};

/** Reads the escape sequence whose backslash is at `start`, if it is a valid one. */
export function readEscape(
  source: string,
  start: number,
  encoding: Encoding,
): { value: string; end: number } | undefined {
  ESCAPE.lastIndex = start;
  const match = ESCAPE.exec(source);
  if (!match) return undefined;
  const end = ESCAPE.lastIndex;
  const [, hexadecimal, unicode, decimal, lineBreak, letter] = match;
  if (hexadecimal) return { value: String.fromCharCode(parseInt(hexadecimal, 16)), end };
  if (decimal)
    return Number(decimal) > 255 ? undefined : { value: String.fromCharCode(Number(decimal)), end };
  if (letter) return { value: CONTROL_CHARACTERS[letter] ?? letter, end };
  if (!unicode) return { value: lineBreak ? "\n" : "", end };
  const codePoint = parseInt(unicode, 16);
  if (codePoint > 0x10ffff || (codePoint >= 0xd800 && codePoint < 0xe000)) return undefined;
  const text = String.fromCodePoint(codePoint);
  return { value: encoding === "bytes" ? fromText(text) : text, end };
}

/** The value of what stands between long brackets. */
export function readLongString(body: string): string {
  return body.replace(/\r\n?|\n\r?/g, "\n").replace(/^\n/, "");
}
