// Calls from scripts to the C functions that we provide, which are written in TypeScript.

import { opaque } from "../../../state/layouts";
import { HostError } from "../../errors";
import type { LuaValue } from "../../values/values";
import { addressOf, read, scalarOf, write } from "./conversions";
import {
  type Address,
  type AddressSpace,
  allocate,
  bytesAt,
  bytesUntilZero,
  CObject,
  NOWHERE,
  storePointer,
} from "./memory";
import { type CType, type FunctionType, sizeOf } from "./types";

/** A number or a pointer. False and undefined are 0, or null. */
export type CValue = number | bigint | boolean | Address | undefined;

export type NativeFunction = (...args: Argument[]) => CValue;
export type NativeFunctions = Readonly<Record<string, NativeFunction>>;
export type NativeLibrary = ReadonlyMap<string, NativeFunction>;

/**
 * What a script has passed. The function reads it as the type that it really takes, which need not be the one
 * that the script declared: handles, for one, are declared both as pointers and as integers.
 */
export class Argument {
  constructor(
    private readonly space: AddressSpace,
    private readonly value: number | bigint | Address,
  ) {}

  get number(): number {
    return typeof this.value === "object" ? this.space.numberOf(this.value) : Number(this.value);
  }

  get int(): number {
    return typeof this.value === "bigint" ? Number(BigInt.asIntN(32, this.value)) : this.number | 0;
  }

  get uint(): number {
    return this.int >>> 0;
  }

  get isNull(): boolean {
    return this.value === 0;
  }

  get address(): Address {
    if (typeof this.value === "object") return this.value;
    return this.space.at(this.value) ?? { block: NOWHERE, offset: 0 };
  }

  /** The memory that it points to. */
  bytes(size: number): Uint8Array {
    return bytesAt(this.address, size);
  }

  view(size: number): DataView {
    const { buffer, byteOffset } = this.bytes(size);
    return new DataView(buffer, byteOffset, size);
  }

  /** The string that it points to, without the closing zero. Wide characters have 2 bytes. */
  string(characterSize = 1): Uint8Array {
    return bytesUntilZero(this.address, characterSize);
  }

  /** Stores a result that the caller may have declined by passing null. */
  setUint32(value: number): void {
    if (!this.isNull) this.view(4).setUint32(0, value, true);
  }

  setInt64(value: number | bigint): void {
    if (!this.isNull) this.view(8).setBigInt64(0, BigInt(value), true);
  }

  setPointer(target: Address | undefined): void {
    if (!this.isNull) storePointer(this.address, target);
  }
}

export function libraryOf(...parts: NativeFunctions[]): NativeLibrary {
  return opaque(new Map(parts.flatMap((part) => Object.entries(part))));
}

export function callNative(
  space: AddressSpace,
  { name, call }: { name: string; call: NativeFunction },
  type: FunctionType,
  values: readonly LuaValue[],
): LuaValue[] {
  checkCount(type, values);
  const args = values.map((value, i) => {
    try {
      return new Argument(space, toArgument(type.parameters[i], value));
    } catch (error) {
      if (!(error instanceof HostError)) throw error;
      throw new HostError(`bad argument #${i + 1} to '${name}' (${error.message})`);
    }
  });
  while (args.length < call.length) args.push(new Argument(space, 0));
  return toResults(space, type.result, call(...args));
}

/** What a Lua function gets when a script calls it through a function pointer. */
export function callbackArguments(space: AddressSpace, type: FunctionType, values: LuaValue[]): LuaValue[] {
  checkCount(type, values);
  return type.parameters.map((parameter, i) => converted(space, parameter, values[i]));
}

export function converted(space: AddressSpace, type: CType, value: LuaValue): LuaValue {
  const address = allocate(sizeOf(type));
  write(type, address, value);
  return read(space, type, address);
}

function checkCount({ parameters, isVariadic }: FunctionType, { length }: readonly LuaValue[]): void {
  if (length < parameters.length || (length > parameters.length && !isVariadic))
    throw new HostError("wrong number of arguments for function call");
}

/** @param type absent for one of the variable arguments */
function toArgument(type: CType | undefined, value: LuaValue): number | bigint | Address {
  if (!type) return value === undefined ? 0 : (scalarOf(value) ?? addressOf(value));
  if (type.kind === "pointer") return value === undefined ? 0 : addressOf(value, type.name);
  const address = allocate(Math.max(sizeOf(type), 8));
  write(type, address, value);
  const { view } = address.block;
  // A small struct travels in a register.
  if (type.kind !== "number") return sizeOf(type) > 8 ? address : view.getBigInt64(0, true);
  const number = type.read(view, 0);
  return typeof number === "boolean" ? Number(number) : number;
}

function toResults(space: AddressSpace, type: CType, value: CValue = 0): LuaValue[] {
  if (type.size === undefined) return [];
  const scalar = typeof value === "boolean" ? Number(value) : value;
  if (type.kind === "pointer") {
    const target = typeof scalar === "object" ? scalar : space.at(scalar);
    if (!target) return [undefined];
    const { block, offset } = target;
    return [new CObject(space.metatable, type, block, offset)];
  }
  const address = allocate(type.size);
  if (type.kind === "number")
    type.write(address.block.view, 0, typeof scalar === "object" ? space.numberOf(scalar) : scalar);
  return [read(space, type, address)];
}
