// Lua 5.4's `string.pack`, with the sizes of 64-bit Windows.

import { fromBytes, toBytes } from "../../../files/bytes";
import { ArgumentError } from "../../errors";
import type { LuaValue } from "../../values/values";
import { numberAt, stringAt } from "../arguments";
import { type Field, fieldsOf, paddingBefore } from "./packingFormats";

const TOO_SHORT = "data string too short";

/** The first argument is the format. */
export function pack(args: readonly LuaValue[]): string {
  let bytes = "";
  let position = 1;
  for (const field of fieldsOf(stringAt(1, args))) {
    bytes += "\0".repeat(paddingBefore(field, bytes.length));
    bytes += field.kind === "padding" ? "\0".repeat(field.size) : packField(field, ++position, args);
  }
  return bytes;
}

export function packedSize(format: string): number {
  return fieldsOf(format).reduce((size, field) => {
    if (field.kind === "counted" || field.kind === "terminated")
      throw new ArgumentError(1, "variable-length format");
    return size + paddingBefore(field, size) + field.size;
  }, 0);
}

export function unpack(format: string, bytes: string, start: number): LuaValue[] {
  let at = start > 0 ? start - 1 : start < 0 ? Math.max(bytes.length + start, 0) : 0;
  if (at > bytes.length) throw new ArgumentError(3, "initial position out of string");
  const take = (count: number): string => {
    if (count > bytes.length - at) throw new ArgumentError(2, TOO_SHORT);
    return bytes.slice(at, (at += count));
  };

  const values: LuaValue[] = [];
  for (const field of fieldsOf(format)) {
    take(paddingBefore(field, at));
    const piece = take(field.size);
    if (field.kind === "terminated") {
      const end = bytes.indexOf("\0", at);
      if (end < 0) throw new ArgumentError(2, "unfinished string for format 'z'");
      values.push(take(end + 1 - at).slice(0, -1));
    } else if (field.kind === "counted") values.push(take(unpackInteger(field, piece)));
    else if (field.kind === "fixed") values.push(piece);
    else if (field.kind === "float") values.push(unpackFloat(field, piece));
    else if (field.kind !== "padding") values.push(unpackInteger(field, piece));
  }
  return [...values, at + 1];
}

function packField(field: Field, position: number, args: readonly LuaValue[]): string {
  const { kind, size } = field;
  const require = (condition: boolean, complaint: string): void => {
    if (!condition) throw new ArgumentError(position, complaint);
  };
  if (kind === "float") return packFloat(field, numberAt(position, args));
  if (kind === "signed" || kind === "unsigned") {
    const number = numberAt(position, args);
    require(Number.isFinite(number), "number has no integer representation");
    const integer = BigInt(Math.trunc(number));
    const wrapped = (kind === "signed" ? BigInt.asIntN : BigInt.asUintN)(size * 8, integer);
    require(size >= 8 || wrapped === integer, kind === "signed" ? "integer overflow" : "unsigned overflow");
    return packInteger(field, integer);
  }
  const text = stringAt(position, args);
  if (kind === "fixed") {
    require(text.length <= size, "string longer than given size");
    return text.padEnd(size, "\0");
  }
  if (kind === "terminated") {
    require(!text.includes("\0"), "string contains zeros");
    return `${text}\0`;
  }
  require(size >= 4 || text.length < 1 << (size * 8), "string length does not fit in given size");
  return packInteger(field, BigInt(text.length)) + text;
}

function packInteger({ size, isLittleEndian }: Field, integer: bigint): string {
  const bytes = Uint8Array.from({ length: size }, (_, i) => Number((integer >> BigInt(i * 8)) & 255n));
  return fromBytes(isLittleEndian ? bytes : bytes.reverse());
}

function unpackInteger({ kind, size, isLittleEndian }: Field, piece: string): number {
  const bytes = isLittleEndian ? toBytes(piece).reverse() : toBytes(piece);
  const integer = bytes.reduce((total, byte) => (total << 8n) | BigInt(byte), 0n);
  return Number(kind === "signed" ? BigInt.asIntN(size * 8, integer) : integer);
}

function packFloat({ size, isLittleEndian }: Field, number: number): string {
  const view = new DataView(new ArrayBuffer(size));
  if (size === 4) view.setFloat32(0, number, isLittleEndian);
  else view.setFloat64(0, number, isLittleEndian);
  return fromBytes(new Uint8Array(view.buffer));
}

function unpackFloat({ size, isLittleEndian }: Field, piece: string): number {
  const view = new DataView(toBytes(piece).buffer);
  return size === 4 ? view.getFloat32(0, isLittleEndian) : view.getFloat64(0, isLittleEndian);
}
