import { ArgumentError } from "../../errors";
import { parseNumber } from "../../values/numbers";
import type { LuaValue } from "../../values/values";
import { BAD_DESCRIPTOR, type Stream, toResults } from "./files";

const NUMBER = /[ \t-\r]*([+-]?(?:0x[\da-f]*\.?[\da-f]*(?:p[+-]?\d+)?|\d*\.?\d*(?:e[+-]?\d+)?))/iy;

/** `file:read`. The first format is argument number `firstPosition`. */
export function read(stream: Stream, formats: readonly LuaValue[], firstPosition: number): LuaValue[] {
  if (!stream.fetch) return toResults(BAD_DESCRIPTOR);
  if (formats.length === 0) return [readLine(stream, false)];
  const results: LuaValue[] = [];
  for (const format of formats) {
    const value = readOne(stream, format, firstPosition + results.length);
    results.push(value);
    if (value === undefined) break;
  }
  return results;
}

function readOne(stream: Stream, format: LuaValue, position: number): LuaValue {
  if (typeof format === "number") return readBytes(stream, Math.trunc(format));
  if (typeof format !== "string") throw new ArgumentError(position, "invalid option");
  switch (format[format.startsWith("*") ? 1 : 0]) {
    case "n":
      return readNumber(stream);
    case "l":
      return readLine(stream, false);
    case "L":
      return readLine(stream, true);
    case "a":
      return readBytes(stream, Infinity) ?? "";
    default:
      throw new ArgumentError(position, "invalid format");
  }
}

function readBytes(stream: Stream, count: number): string | undefined {
  fetchUntil(stream, () => stream.contents.length - stream.position >= Math.max(count, 1));
  if (stream.position >= stream.contents.length) return undefined;
  const bytes = stream.contents.slice(stream.position, count < 0 ? undefined : stream.position + count);
  stream.position += bytes.length;
  return bytes;
}

function readLine(stream: Stream, keepsEnd: boolean): string | undefined {
  let end: number;
  while ((end = stream.contents.indexOf("\n", stream.position)) < 0)
    if (!stream.fetch?.()) return readBytes(stream, Infinity);
  const line = stream.contents.slice(stream.position, keepsEnd ? end + 1 : end);
  stream.position = end + 1;
  return line;
}

function readNumber(stream: Stream): number | undefined {
  const scan = (): string => {
    NUMBER.lastIndex = stream.position;
    return NUMBER.exec(stream.contents)?.[0] ?? "";
  };
  fetchUntil(stream, () => stream.position + scan().length < stream.contents.length);
  const text = scan();
  stream.position += text.length;
  return parseNumber(text);
}

function fetchUntil(stream: Stream, isEnough: () => boolean): void {
  while (!isEnough()) if (!stream.fetch?.()) return;
}
