import { HostError } from "../../errors";
import { countMemory, LARGE_SIZE } from "../../meter";
import { CData, type LuaTable } from "../../values";
import type { CType } from "./types";

/** One allocation. Addresses are not numbers here, so the pointers in it are kept beside its bytes. */
export class Block {
  readonly view: DataView;
  pointers: Map<number, Address | undefined> | undefined = undefined;

  constructor(size: number) {
    if (size >= LARGE_SIZE) countMemory(size);
    this.view = new DataView(new ArrayBuffer(size));
  }
}

export interface Address {
  readonly block: Block;
  readonly offset: number;
}

/** A value of a C type: it lies at its address, or if it is a pointer, points there. */
export class CObject extends CData implements Address {
  constructor(
    metatable: LuaTable,
    readonly type: CType,
    readonly block: Block,
    readonly offset: number,
  ) {
    super(metatable);
  }

  override toNumber(): number | undefined {
    return this.type.kind === "number" ? Number(this.type.read(this.block.view, this.offset)) : undefined;
  }
}

/** What `ffi.typeof` gives. */
export class CTypeObject extends CData {
  constructor(
    metatable: LuaTable,
    readonly type: CType,
  ) {
    super(metatable);
  }
}

export function checkBounds({ block, offset }: Address, size: number): void {
  const { byteLength } = block.view;
  if (offset >= 0 && size >= 0 && offset + size <= byteLength) return;
  throw new HostError(`out of bounds: ${size} bytes at offset ${offset} of an allocation of ${byteLength}`);
}

export function bytesAt(address: Address, size: number): Uint8Array {
  checkBounds(address, size);
  return new Uint8Array(address.block.view.buffer, address.offset, size);
}

export function fill(address: Address, size: number, byte: number): void {
  bytesAt(address, size).fill(byte);
  for (const [offset] of pointersWithin(address, size)) address.block.pointers?.delete(offset);
}

export function copy(to: Address, from: Address, size: number): void {
  const pointers = pointersWithin(from, size);
  bytesAt(to, size).set(bytesAt(from, size));
  for (const [offset] of pointersWithin(to, size)) to.block.pointers?.delete(offset);
  for (const [offset, target] of pointers)
    (to.block.pointers ??= new Map()).set(offset - from.offset + to.offset, target);
}

function pointersWithin({ block, offset }: Address, size: number): [number, Address | undefined][] {
  return [...(block.pointers ?? [])].filter(([at]) => at >= offset && at < offset + size);
}
