// Lua 5.4's `utf8`. A lax reading also accepts surrogates and the old five- and six-byte sequences.

import { ArgumentError, HostError } from "../../errors";
import type { LuaValue } from "../../values/values";

/** The least code point that needs 2, 3 … 6 bytes, and the first that none can hold. */
const LIMITS = [0x80, 0x800, 0x10000, 0x200000, 0x4000000, 0x80000000];
const INVALID = "invalid UTF-8 code";

export function encode(codePoint: number, index: number): string {
  const extra = codePoint < 0 ? -1 : LIMITS.findIndex((limit) => codePoint < limit);
  if (extra < 0) throw new ArgumentError(index + 1, "value out of range");
  let text = String.fromCharCode(
    extra === 0 ? codePoint : ((0xff80 >> extra) & 0xff) | (codePoint >> (6 * extra)),
  );
  for (let i = extra - 1; i >= 0; i--) text += String.fromCharCode(0x80 | ((codePoint >> (6 * i)) & 0x3f));
  return text;
}

export function codePoints(text: string, first: number, last = first, isLax: boolean): number[] {
  const [start, end] = [absolute(text, first), absolute(text, last)];
  if (start < 1) throw new ArgumentError(2, "out of bounds");
  if (end > text.length) throw new ArgumentError(3, "out of bounds");
  const found = [];
  for (let at = start - 1; at < end; at += sizeAt(text, at)) {
    const codePoint = decode(text, at, isLax);
    if (codePoint === undefined) throw new HostError(INVALID);
    found.push(codePoint);
  }
  return found;
}

export function length(text: string, first: number, last: number, isLax: boolean): LuaValue[] {
  const [start, end] = [absolute(text, first), absolute(text, last)];
  if (start < 1 || start > text.length + 1) throw new ArgumentError(2, "initial position out of bounds");
  if (end > text.length) throw new ArgumentError(3, "final position out of bounds");
  let count = 0;
  for (let at = start - 1; at < end; at += sizeAt(text, at), count++) {
    if (decode(text, at, isLax) === undefined) return [undefined, at + 1];
  }
  return [count];
}

export function offset(text: string, n: number, start = n >= 0 ? 1 : text.length + 1): number | undefined {
  let at = absolute(text, start) - 1;
  if (at < 0 || at > text.length) throw new ArgumentError(3, "position out of bounds");
  if (n !== 0 && continuesAt(text, at)) throw new HostError("initial position is a continuation byte");
  while (at > 0 && continuesAt(text, at)) at--;
  for (let left = n > 0 ? n - 1 : -n; left > 0; left--) {
    if (at === (n > 0 ? text.length : 0)) return undefined;
    do at += Math.sign(n);
    while (at > 0 && continuesAt(text, at));
  }
  return at + 1;
}

/** The position and code point of the character after the one at `position`. */
export function next(text: string, position: number, isLax: boolean): LuaValue[] {
  let at = position;
  while (at > 0 && continuesAt(text, at)) at++;
  if (at < 0 || at >= text.length) return [];
  const codePoint = decode(text, at, isLax);
  if (codePoint === undefined || continuesAt(text, at + sizeAt(text, at))) throw new HostError(INVALID);
  return [at + 1, codePoint];
}

function decode(text: string, at: number, isLax: boolean): number | undefined {
  const lead = text.charCodeAt(at);
  if (lead < 0x80) return lead;
  const size = sizeAt(text, at);
  if (size < 2 || size > LIMITS.length) return undefined;
  let codePoint = lead & (0x7f >> size);
  for (let i = 1; i < size; i++) {
    if (!continuesAt(text, at + i)) return undefined;
    codePoint = (codePoint << 6) | (text.charCodeAt(at + i) & 0x3f);
  }
  const isUnicode = codePoint <= 0x10ffff && (codePoint < 0xd800 || codePoint > 0xdfff);
  return codePoint >= LIMITS[size - 2] && (isLax || isUnicode) ? codePoint : undefined;
}

/** The leading ones of a sequence's first byte count its bytes. */
function sizeAt(text: string, at: number): number {
  return Math.clz32(~(text.charCodeAt(at) << 24)) || 1;
}

function continuesAt(text: string, at: number): boolean {
  return (text.charCodeAt(at) & 0xc0) === 0x80;
}

function absolute(text: string, position: number): number {
  return position >= 0 ? position : Math.max(text.length + position + 1, 0);
}
