// Between Lua values and C memory, by the rules of LuaJIT's FFI.

import { toBytes } from "../../../files/bytes";
import { HostError } from "../../errors";
import { LuaFunction, LuaTable, type LuaValue, typeName } from "../../values/values";
import {
  type Address,
  type AddressSpace,
  allocate,
  bytesAt,
  checkBounds,
  CObject,
  copy,
  CTypeObject,
  fill,
  shifted,
  storePointer,
} from "./memory";
import { StringBuffer } from "./stringBuffer";
import { type ArrayType, type CType, sizeOf, type StructType } from "./types";

/** A struct or an array comes as a reference, a null pointer as nil, and only a huge integer as C data. */
export function read(space: AddressSpace, type: CType, address: Address): LuaValue {
  const { block, offset } = address;
  checkBounds(address, type.size ?? 0);
  let target: Address | undefined = address;
  if (type.kind === "number") {
    const value = type.read(block.view, offset);
    if (typeof value !== "bigint") return value;
    target = allocate(sizeOf(type));
    type.write(target.block.view, 0, value);
  } else if (type.kind === "pointer") {
    target = block.pointers?.get(offset) ?? space.at(block.view.getBigInt64(offset, true));
  }
  return target && new CObject(space.metatable, type, target.block, target.offset);
}

export function write(type: CType, address: Address, value: LuaValue): void {
  const { block, offset } = address;
  checkBounds(address, type.size ?? 0);
  if (type.kind === "number") {
    const number = scalarOf(value);
    if (number === undefined) throw cannotConvert(value, type.name);
    type.write(block.view, offset, number);
  } else if (type.kind === "pointer") {
    const isCallback = value instanceof LuaFunction && type.element.kind === "function";
    storePointer(
      address,
      value === undefined ? value : isCallback ? callbackFor(value) : addressOf(value, type.name),
    );
  } else if (value instanceof CObject && value.type.name === type.name) {
    copy(address, value, extentOf(type, address));
  } else if (value instanceof LuaTable && (type.kind === "array" || type.kind === "struct")) {
    fill(address, extentOf(type, address), 0);
    writeTable(type, address, value);
  } else if (typeof value === "string" && isByteArray(type)) {
    const bytes = toBytes(`${value}\0`.slice(0, extentOf(type, address)));
    bytesAt(address, bytes.length).set(bytes);
  } else {
    throw cannotConvert(value, type.name);
  }
}

/** Fills new memory from the arguments of `ffi.new`. */
export function initialize(type: CType, address: Address, values: readonly LuaValue[]): void {
  const [first] = values;
  const isAggregate = type.kind === "array" || type.kind === "struct";
  const isWhole =
    first instanceof LuaTable ||
    (typeof first === "string" && type.kind !== "struct") ||
    (first instanceof CObject && first.type.name === type.name);
  if (values.length === 1 && (isWhole || !isAggregate)) write(type, address, first);
  else if (values.length > (isAggregate ? writeList(type, address, values, true) : 0)) throw tooMany(type);
}

/** The value of a number or a boolean, whether of Lua or of C. */
export function scalarOf(value: LuaValue): number | bigint | undefined {
  const isCNumber = value instanceof CObject && value.type.kind === "number";
  const scalar = isCNumber ? value.type.read(value.block.view, value.offset) : value;
  if (typeof scalar === "boolean") return Number(scalar);
  return typeof scalar === "number" || typeof scalar === "bigint" ? scalar : undefined;
}

/** Where a pointer, array, struct or string buffer is, or a copy of a string. */
export function addressOf(value: LuaValue, wanted = "void *"): Address {
  if (value instanceof CObject && value.type.kind !== "number") return value;
  if (value instanceof StringBuffer) return value.front;
  if (typeof value !== "string") throw cannotConvert(value, wanted);
  const address = allocate(value.length + 1);
  bytesAt(address, value.length).set(toBytes(value));
  return address;
}

export function nameOf(value: LuaValue): string {
  return value instanceof CObject || value instanceof CTypeObject ? value.type.name : typeName(value);
}

function callbackFor(callback: LuaFunction): Address {
  const address = allocate(0);
  address.block.callback = callback;
  return address;
}

/** An array of open length reaches the end of its allocation. */
function extentOf(type: CType, { block, offset }: Address): number {
  return type.size ?? block.view.byteLength - offset;
}

function writeTable(type: ArrayType | StructType, address: Address, table: LuaTable): void {
  const items = [];
  for (let key = table.get(0) === undefined ? 1 : 0; table.get(key) !== undefined; key++)
    items.push(table.get(key));
  const written = writeList(type, address, items, type.size !== undefined);
  if (type.kind === "array" && written < items.length) throw tooMany(type);
  if (type.kind === "array" || items.length > 0) return;
  for (const [name, field] of type.fields) {
    if (table.get(name) !== undefined) write(field.type, shifted(address, field.offset), table.get(name));
  }
}

/** Tells how many of the values found room. */
function writeList(
  type: ArrayType | StructType,
  address: Address,
  values: readonly LuaValue[],
  repeatsOne: boolean,
): number {
  if (type.kind === "array") {
    const stride = sizeOf(type.element);
    const length = stride && Math.floor(extentOf(type, address) / stride);
    const count = repeatsOne && values.length === 1 ? length : Math.min(values.length, length);
    for (let i = 0; i < count; i++)
      write(type.element, shifted(address, i * stride), values[i % values.length]);
    return count;
  }
  let used = 0;
  for (const { name, type: inner, offset } of type.isUnion ? type.members.slice(0, 1) : type.members) {
    if (used === values.length) break;
    if (name === undefined && inner.kind === "struct")
      used += writeList(inner, shifted(address, offset), values.slice(used), false);
    else write(inner, shifted(address, offset), values[used++]);
  }
  return used;
}

function isByteArray(type: CType): boolean {
  return type.kind === "array" && type.element.kind === "number" && type.element.size === 1;
}

function cannotConvert(value: LuaValue, wanted: string): HostError {
  return new HostError(`cannot convert '${nameOf(value)}' to '${wanted}'`);
}

function tooMany(type: CType): HostError {
  return new HostError(`too many initializers for '${type.name}'`);
}
