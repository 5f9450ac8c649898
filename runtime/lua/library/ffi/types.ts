// C types, laid out as on 64-bit Windows, where LuaSTG runs.

import { HostError } from "../../errors";
import type { LuaTable } from "../../values/values";

interface Layout {
  /** As messages show it. No two types have one name. */
  name: string;
  /** Absent for `void`, functions, undefined structs and arrays of open length. */
  size: number | undefined;
  alignment: number;
}

export interface NumberType extends Layout {
  kind: "number";
  /** Gives a `bigint` only for what a double cannot hold. */
  read(view: DataView, offset: number): number | bigint | boolean;
  write(view: DataView, offset: number, value: number | bigint): void;
}

export interface PointerType extends Layout {
  kind: "pointer";
  element: CType;
}

export interface ArrayType extends Layout {
  kind: "array";
  element: CType;
  length: number | undefined;
}

export interface StructType extends Layout {
  kind: "struct";
  isUnion: boolean;
  /** In order of declaration. A member without a name is a nested struct, whose fields count as this one's. */
  members: Member[];
  fields: Map<string, Member>;
  metatable?: LuaTable;
}

export interface Member {
  name: string | undefined;
  type: CType;
  offset: number;
}

export interface FunctionType extends Layout {
  kind: "function";
  result: CType;
  parameters: readonly CType[];
  isVariadic: boolean;
}

export type CType =
  | NumberType
  | PointerType
  | ArrayType
  | StructType
  | FunctionType
  | (Layout & { kind: "opaque" });

/** A member as it is declared. */
export interface DeclaredMember extends Omit<Member, "offset"> {
  /** Of a bit field. */
  width?: number;
}

export const POINTER_SIZE = 8;

function numberType(
  name: string,
  size: number,
  read: NumberType["read"],
  write: NumberType["write"],
): NumberType {
  return { kind: "number", name, size, alignment: size, read, write };
}

function integerTypes(signed: string, unsigned: string, bits: 8 | 16 | 32): NumberType[] {
  const write: NumberType["write"] = (view, offset, value) =>
    view[`setInt${bits}`](offset, typeof value === "bigint" ? Number(BigInt.asIntN(32, value)) : value, true);
  return [
    numberType(signed, bits / 8, (view, offset) => view[`getInt${bits}`](offset, true), write),
    numberType(unsigned, bits / 8, (view, offset) => view[`getUint${bits}`](offset, true), write),
  ];
}

function write64(view: DataView, offset: number, value: number | bigint): void {
  view.setBigInt64(offset, toBigInt(value), true);
}

export function toBigInt(value: number | bigint): bigint {
  return typeof value === "bigint" ? value : Number.isFinite(value) ? BigInt(Math.trunc(value)) : 0n;
}

function narrowed(value: bigint): number | bigint {
  return Number.isSafeInteger(Number(value)) ? Number(value) : value;
}

export const BASIC_TYPES: ReadonlyMap<string, CType> = new Map(
  [
    opaqueType("void"),
    ...integerTypes("char", "unsigned char", 8),
    ...integerTypes("short", "unsigned short", 16),
    ...integerTypes("int", "unsigned int", 32),
    numberType("int64_t", 8, (view, offset) => narrowed(view.getBigInt64(offset, true)), write64),
    numberType("uint64_t", 8, (view, offset) => narrowed(view.getBigUint64(offset, true)), write64),
    numberType(
      "bool",
      1,
      (view, offset) => view.getUint8(offset) !== 0,
      (view, offset, value) => view.setUint8(offset, Number(Number(value) !== 0)),
    ),
    numberType(
      "float",
      4,
      (view, offset) => view.getFloat32(offset, true),
      (view, offset, value) => view.setFloat32(offset, Number(value), true),
    ),
    numberType(
      "double",
      8,
      (view, offset) => view.getFloat64(offset, true),
      (view, offset, value) => view.setFloat64(offset, Number(value), true),
    ),
  ].map((type) => [type.name, type]),
);

/** The names that need no declaration, and what they stand for. */
export const PREDEFINED_NAMES = {
  int8_t: "char",
  uint8_t: "unsigned char",
  int16_t: "short",
  uint16_t: "unsigned short",
  wchar_t: "unsigned short",
  int32_t: "int",
  uint32_t: "unsigned int",
  _Bool: "bool",
  ptrdiff_t: "int64_t",
  intptr_t: "int64_t",
  ssize_t: "int64_t",
  size_t: "uint64_t",
  uintptr_t: "uint64_t",
  va_list: "uint64_t",
};

function opaqueType(name: string): CType {
  return { kind: "opaque", name, size: undefined, alignment: 1 };
}

export function pointerTo(element: CType): PointerType {
  const name =
    element.kind === "array"
      ? element.name.replace(" [", " (*)[")
      : element.kind === "function"
        ? element.name.replace(" (", " (*)(")
        : `${element.name}${element.kind === "pointer" ? "" : " "}*`;
  return { kind: "pointer", name, size: POINTER_SIZE, alignment: POINTER_SIZE, element };
}

export function arrayOf(element: CType, length: number | undefined): ArrayType {
  const name = element.name.replace(
    / ?(?=\[)|$/,
    `${element.kind === "pointer" ? "" : " "}[${length ?? "?"}]`,
  );
  const size = length === undefined ? undefined : sizeOf(element) * length;
  return { kind: "array", name, size, alignment: element.alignment, element, length };
}

export function functionOf(result: CType, parameters: readonly CType[], isVariadic: boolean): FunctionType {
  const name = `${result.name} (${[...parameters.map(({ name }) => name), ...(isVariadic ? ["..."] : [])].join(", ")})`;
  return { kind: "function", name, size: undefined, alignment: 1, result, parameters, isVariadic };
}

/** The type of a member that starts `shift` bits into its first byte. */
function bitField(base: CType, shift: number, width: number): NumberType {
  const size = Math.ceil((shift + width) / 8);
  const bytes = (view: DataView, offset: number): Uint8Array => new Uint8Array(view.buffer, offset, size);
  const whole = (view: DataView, offset: number): bigint =>
    bytes(view, offset).reduceRight((sum, byte) => (sum << 8n) | BigInt(byte), 0n);
  const extend = base.name.startsWith("u") ? BigInt.asUintN : BigInt.asIntN;
  const mask = ((1n << BigInt(width)) - 1n) << BigInt(shift);
  return numberType(
    base.name,
    size,
    (view, offset) => {
      const value = Number(extend(width, whole(view, offset) >> BigInt(shift)));
      return base.name === "bool" ? value !== 0 : value;
    },
    (view, offset, value) => {
      const bits = (whole(view, offset) & ~mask) | ((toBigInt(value) << BigInt(shift)) & mask);
      for (let i = 0; i < size; i++) view.setUint8(offset + i, Number((bits >> BigInt(8 * i)) & 255n));
    },
  );
}

export function undefinedStruct(name: string, isUnion: boolean): StructType {
  return { kind: "struct", name, size: undefined, alignment: 1, isUnion, members: [], fields: new Map() };
}

/** Places the members. Only the last may have an open length. */
export function defineStruct(
  struct: StructType,
  members: readonly DeclaredMember[],
  maxAlignment: number,
): void {
  let bits = 0;
  for (const [i, { name, type, width }] of members.entries()) {
    const alignment = Math.min(type.alignment, maxAlignment);
    const free = struct.isUnion ? 0 : bits;
    struct.alignment = Math.max(struct.alignment, alignment);
    if (width !== undefined) {
      const fits = width > 0 && (free % (8 * alignment)) + width <= 8 * sizeOf(type);
      const start = fits ? free : roundUp(free, 8 * alignment);
      const field = { name, type: bitField(type, start % 8, width), offset: Math.floor(start / 8) };
      if (name !== undefined) struct.members.push(field);
      if (name !== undefined) struct.fields.set(name, field);
      bits = Math.max(bits, start + width);
      continue;
    }
    const member = { name, type, offset: roundUp(free / 8, alignment) };
    struct.members.push(member);
    if (name !== undefined) struct.fields.set(name, member);
    else if (type.kind === "struct") {
      for (const [key, field] of type.fields)
        struct.fields.set(key, { ...field, offset: member.offset + field.offset });
    }
    const isOpen = type.kind === "array" && type.length === undefined && i === members.length - 1;
    bits = Math.max(bits, 8 * (member.offset + (isOpen ? 0 : sizeOf(type))));
  }
  struct.size = roundUp(bits / 8, struct.alignment);
}

/** The array of open length that a type is, or ends in. */
export function openArrayOf(type: CType): ArrayType | undefined {
  const last = type.kind === "struct" ? type.members.at(-1)?.type : type;
  return last?.kind === "array" && last.length === undefined ? last : undefined;
}

export function sizeOf({ size }: CType): number {
  if (size === undefined) throw new HostError("size of C type is unknown or too large");
  return size;
}

function roundUp(offset: number, alignment: number): number {
  return Math.ceil(offset / alignment) * alignment;
}
