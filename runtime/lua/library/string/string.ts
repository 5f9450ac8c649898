import { STRING } from "../../../catalog/lua/string";
import { any, integer, string } from "../../../catalog/parameters";
import { fromBytes, toBytes } from "../../../files/bytes";
import source from "../../../scripts/library/string.lua";
import { ArgumentError, HostError } from "../../errors";
import { counted, countWork, MAX_STRING_LENGTH, STRING_TOO_LONG } from "../../values/budget";
import { substring } from "../../values/shortStrings";
import { LuaFunction, LuaTable, type LuaValue } from "../../values/values";
import { stringAt, toCInt } from "../arguments";
import { describe } from "../base";
import { type Helper, type Library, returningMany, returningOne, runLuaHalf } from "../library";
import { Matcher } from "./matcher";
import { format } from "./stringFormat";

const MAX_RESULTS = 8000;
const SPECIAL_CHARACTERS = /[\^$*+?.([%-]/;

export function openString({ script, binder }: Library): void {
  const matcher = new Matcher(() => script.checkWatchdog());
  binder.bind(STRING, {
    "string.byte": bytesOf,
    "string.char": fromCodes,
    "string.len": (text) => text.length,
    "string.sub": (text, first, last) => substring(text, startOf(text, first), endOf(text, last)),
    "string.rep": repeat,
    "string.reverse": (text) => counted(fromBytes(toBytes(text).reverse())),
    "string.lower": (text) => changeAscii(text, (part) => part.toLowerCase()),
    "string.upper": (text) => changeAscii(text, (part) => part.toUpperCase()),
    "string.find": (text, pattern, start, isPlain) => {
      if (isPlain || !SPECIAL_CHARACTERS.test(pattern)) {
        const index = text.indexOf(pattern, startOf(text, start));
        countWork((index < 0 ? text.length : index) - Math.min(startOf(text, start), text.length));
        return index < 0 ? [undefined] : [index + 1, index + pattern.length];
      }
      if (!matcher.search(text, pattern, Math.min(startOf(text, start), text.length))) return [undefined];
      return matcher.appendCaptures([matcher.start + 1, matcher.end]);
    },
    "string.match": (text, pattern, start) =>
      matcher.search(text, pattern, Math.min(startOf(text, start), text.length))
        ? matcher.appendResults([])
        : [undefined],
  });
  runLuaHalf(script, "string", source, {
    ...patternHelpers(matcher),
    describe: returningOne([any("value")], (value) => describe(script, value)),
    format: {
      parameters: [],
      rest: { expected: "value" },
      results: "one",
      call: (...args) => format(script, args),
    },
  });
}

function patternHelpers(matcher: Matcher): Record<string, Helper> {
  const [text, pattern, , limit] = STRING["string.gsub"].parameters;
  return {
    checkGmatch: returningMany([text, pattern], (text, pattern) => [
      text,
      pattern.startsWith("^") ? `%${pattern}` : pattern,
    ]),
    /** Gives the offsets of the next match, then its captures. */
    nextMatch: returningMany([text, pattern, integer("offset")], (text, pattern, offset) =>
      matcher.search(text, pattern, offset) ? matcher.appendResults([matcher.start, matcher.end]) : [],
    ),
    /** The same with only the first capture, which is all that a table is asked for. */
    nextKey: returningMany([text, pattern, integer("offset")], (text, pattern, offset) =>
      matcher.search(text, pattern, offset) ? [matcher.start, matcher.end, matcher.capture(0)] : [],
    ),
    /** Does all of `gsub` for a string. For a table or function it gives nil and the checked arguments. */
    substitute: returningMany(
      [text, pattern, any("replacement"), limit],
      (text, pattern, replacement, limit) => {
        const count = Math.min(toCInt(limit ?? text.length + 1), pattern.startsWith("^") ? 1 : Infinity);
        if (replacement instanceof LuaTable || replacement instanceof LuaFunction)
          return [undefined, count, text, pattern];
        if (typeof replacement !== "string" && typeof replacement !== "number") {
          throw new ArgumentError(3, "string/function/table expected");
        }
        return substitute(matcher, text, pattern, stringAt(1, [replacement]), count);
      },
    ),
    slice: returningOne([string("text"), integer("start"), integer("end")], (text, start, end) =>
      text.slice(start, end),
    ),
  };
}

function substitute(
  matcher: Matcher,
  text: string,
  pattern: string,
  template: string,
  limit: number,
): LuaValue[] {
  let result = "";
  let copied = 0;
  let count = 0;
  for (let offset = 0; count < limit && matcher.search(text, pattern, offset); count++) {
    result += text.slice(copied, matcher.start) + expand(matcher, text, template);
    copied = matcher.end;
    offset = Math.max(matcher.end, matcher.start + 1);
  }
  return [count === 0 ? text : counted(result + text.slice(copied)), count];
}

function expand(matcher: Matcher, text: string, template: string): string {
  if (!template.includes("%")) return template;
  return template.replace(/%([^]?)/g, (_, escaped: string) => {
    if (escaped === "0") return text.slice(matcher.start, matcher.end);
    return escaped >= "1" && escaped <= "9" ? String(matcher.capture(Number(escaped) - 1)) : escaped || "\0";
  });
}

/** The offset at which a range starts, from a Lua position. */
function startOf(text: string, position: number): number {
  const first = toCInt(position);
  return first > 0 ? first - 1 : first < 0 ? Math.max(text.length + first, 0) : 0;
}

function endOf(text: string, position: number): number {
  const last = toCInt(position);
  return last < 0 ? Math.max(text.length + last + 1, 0) : Math.min(last, text.length);
}

function bytesOf(text: string, first: number, last = first): number[] {
  const start = startOf(text, first);
  const end = endOf(text, last);
  if (end - start === 1) return [text.charCodeAt(start)];
  if (end - start > MAX_RESULTS) throw new HostError("string slice too long");
  const bytes = [];
  for (let i = start; i < end; i++) bytes.push(text.charCodeAt(i));
  return bytes;
}

/** JavaScript would take the other bytes for Latin-1 letters. */
function changeAscii(text: string, change: (part: string) => string): string {
  return counted(/[\x80-\xff]/.test(text) ? text.replace(/[a-z]+/gi, change) : change(text));
}

function fromCodes(...codes: number[]): string {
  for (let i = 0; i < codes.length; i++)
    if (codes[i] < 0 || codes[i] > 255) throw new ArgumentError(i + 1, "invalid value");
  return String.fromCharCode(...codes);
}

function repeat(text: string, times: number, separator: string): string {
  const count = toCInt(times);
  if (count <= 0) return "";
  if ((text.length + separator.length) * count > MAX_STRING_LENGTH) throw new HostError(STRING_TOO_LONG);
  return counted(text + (separator + text).repeat(count - 1));
}
