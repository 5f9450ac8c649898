// C types, laid out as on 64-bit Windows, where LuaSTG runs.

import { HostError } from "../../errors";
import type { LuaTable } from "../../values";

interface Layout {
  /** As messages show it. No two types have one name. */
  name: string;
  /** Absent for `void`, functions, undefined structs and arrays of open length. */
  size: number | undefined;
  alignment: number;
}

export interface NumberType extends Layout {
  kind: "number";
  read(view: DataView, offset: number): number | boolean;
  write(view: DataView, offset: number, value: number): void;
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

export type CType = NumberType | PointerType | ArrayType | StructType | (Layout & { kind: "opaque" });

const POINTER_SIZE = 8;

function numberType(
  name: string,
  size: number,
  read: NumberType["read"],
  write: NumberType["write"],
): NumberType {
  return { kind: "number", name, size, alignment: size, read, write };
}

function integerTypes(signed: string, unsigned: string, bits: 8 | 16 | 32): NumberType[] {
  const write: NumberType["write"] = (view, offset, value) => view[`setInt${bits}`](offset, value, true);
  return [
    numberType(signed, bits / 8, (view, offset) => view[`getInt${bits}`](offset, true), write),
    numberType(unsigned, bits / 8, (view, offset) => view[`getUint${bits}`](offset, true), write),
  ];
}

function write64(view: DataView, offset: number, value: number): void {
  view.setBigInt64(offset, Number.isFinite(value) ? BigInt(Math.trunc(value)) : 0n, true);
}

export const BASIC_TYPES: ReadonlyMap<string, CType> = new Map(
  [
    opaqueType("void"),
    ...integerTypes("char", "unsigned char", 8),
    ...integerTypes("short", "unsigned short", 16),
    ...integerTypes("int", "unsigned int", 32),
    numberType("int64_t", 8, (view, offset) => Number(view.getBigInt64(offset, true)), write64),
    numberType("uint64_t", 8, (view, offset) => Number(view.getBigUint64(offset, true)), write64),
    numberType(
      "bool",
      1,
      (view, offset) => view.getUint8(offset) !== 0,
      (view, offset, value) => view.setUint8(offset, Number(value !== 0)),
    ),
    numberType(
      "float",
      4,
      (view, offset) => view.getFloat32(offset, true),
      (view, offset, value) => view.setFloat32(offset, value, true),
    ),
    numberType(
      "double",
      8,
      (view, offset) => view.getFloat64(offset, true),
      (view, offset, value) => view.setFloat64(offset, value, true),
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

export function opaqueType(name: string): CType {
  return { kind: "opaque", name, size: undefined, alignment: 1 };
}

export function pointerTo(element: CType): PointerType {
  const name =
    element.kind === "array"
      ? element.name.replace(" [", " (*)[")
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

export function undefinedStruct(name: string, isUnion: boolean): StructType {
  return { kind: "struct", name, size: undefined, alignment: 1, isUnion, members: [], fields: new Map() };
}

/** Places the members. Only the last may have an open length. */
export function defineStruct(
  struct: StructType,
  members: readonly Omit<Member, "offset">[],
  maxAlignment: number,
): void {
  let size = 0;
  for (const { name, type } of members) {
    const alignment = Math.min(type.alignment, maxAlignment);
    const member = { name, type, offset: struct.isUnion ? 0 : roundUp(size, alignment) };
    struct.members.push(member);
    if (name !== undefined) struct.fields.set(name, member);
    else if (type.kind === "struct") {
      for (const [key, field] of type.fields)
        struct.fields.set(key, { ...field, offset: member.offset + field.offset });
    }
    const isOpen =
      type.kind === "array" && type.length === undefined && struct.members.length === members.length;
    size = Math.max(size, member.offset + (isOpen ? 0 : sizeOf(type)));
    struct.alignment = Math.max(struct.alignment, alignment);
  }
  struct.size = roundUp(size, struct.alignment);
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
