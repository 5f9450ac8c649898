import { HostError } from "../../errors";
import { countMemory, LARGE_SIZE } from "../../values/budget";
import { counted } from "../../values/numbers";
import { CData, type LuaFunction, type LuaTable } from "../../values/values";
import { type CType, POINTER_SIZE } from "./types";

export const MAX_SIZE = 0x7fffffff;
/** Above every handle, and low enough for the scripts of 32-bit engines, which keep pointers in an `int`. */
const FIRST_ADDRESS = 0x10000000;

/** One allocation. It has no address until a script asks for one, so the pointers in it are kept beside its bytes. */
export class Block {
  readonly view: DataView;
  pointers: Map<number, Address> | undefined = undefined;
  base: number | undefined = undefined;
  /** What calling a pointer to it runs: one of our C functions, or a script's callback. */
  native: { name: string; call: (...args: never[]) => unknown } | undefined = undefined;
  callback: LuaFunction | undefined = undefined;

  constructor(size: number) {
    if (size >= LARGE_SIZE) countMemory(size);
    this.view = new DataView(new ArrayBuffer(size));
  }
}

/** What a pointer made from a mere number points into, such as a handle. The offset is the number. */
export const NOWHERE = Object.assign(new Block(0), { base: 0 });

export interface Address {
  readonly block: Block;
  readonly offset: number;
}

/** Turns pointers into numbers and back, the same way in every run. */
export class AddressSpace {
  /** In order of address. They stay for good, as the number may come back at any time. */
  private readonly blocks: Block[] = [];
  private next = FIRST_ADDRESS;

  /** @param metatable of all C data */
  constructor(readonly metatable: LuaTable) {}

  numberOf({ block, offset }: Address): number {
    if (block.base === undefined) {
      block.base = this.next;
      this.next += 16 * (Math.ceil(block.view.byteLength / 16) + 1);
      this.blocks.push(block);
    }
    return block.base + offset;
  }

  /** Absent for null. */
  at(given: number | bigint): Address | undefined {
    const number = typeof given === "bigint" ? Number(BigInt.asIntN(64, given)) : Math.trunc(given);
    if (!number) return undefined;
    const isAllocated = number >= FIRST_ADDRESS && number < this.next;
    const block = (isAllocated && this.blocks.findLast(({ base = 0 }) => base <= number)) || NOWHERE;
    return { block, offset: number - (block.base ?? 0) };
  }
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

export function allocate(size: number): Address {
  return { block: new Block(size), offset: 0 };
}

export function shifted({ block, offset }: Address, distance: number): Address {
  return { block, offset: offset + distance };
}

export function checkBounds({ block, offset }: Address, size: number): void {
  const { byteLength } = block.view;
  if (offset >= 0 && size >= 0 && offset + size <= byteLength) return;
  if (block === NOWHERE) throw new HostError(`out of bounds: nothing is allocated at address ${offset}`);
  throw new HostError(
    `out of bounds: ${counted(size, "byte")} at offset ${offset} of an allocation of ${byteLength}`,
  );
}

export function bytesAt(address: Address, size: number): Uint8Array {
  checkBounds(address, size);
  return new Uint8Array(address.block.view.buffer, address.offset, size);
}

/** A C string, without the character that ends it. */
export function bytesUntilZero(address: Address, characterSize = 1): Uint8Array {
  const rest = bytesAt(address, Math.max(0, address.block.view.byteLength - address.offset));
  let end = 0;
  while (end < rest.length && (rest[end] || rest[end + characterSize - 1])) end += characterSize;
  checkBounds(address, end + characterSize);
  return rest.subarray(0, end);
}

export function storePointer(address: Address, target: Address | undefined): void {
  const { block, offset } = address;
  checkBounds(address, POINTER_SIZE);
  block.view.setBigInt64(offset, BigInt(target?.block === NOWHERE ? target.offset : 0), true);
  if (target && target.block !== NOWHERE) (block.pointers ??= new Map()).set(offset, target);
  else block.pointers?.delete(offset);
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

function pointersWithin({ block, offset }: Address, size: number): [number, Address][] {
  return [...(block.pointers ?? [])].filter(([at]) => at >= offset && at < offset + size);
}
