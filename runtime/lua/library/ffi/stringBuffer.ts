import { fromBytes } from "../../../files/bytes";
import { ArgumentError, HostError } from "../../errors";
import { counted, countWork, MAX_STRING_LENGTH, STRING_TOO_LONG } from "../../values/budget";
import { toPiece } from "../../values/numbers";
import { type LuaTable, type LuaValue, typeName, Userdata } from "../../values/values";
import { type Address, Block, checkBounds } from "./memory";

const MIN_CAPACITY = 32;
/** Up to this many bytes are read one by one, which is quicker than making a view of them. */
const SHORT_LENGTH = 16;

/** The keys and metatables that are serialized as their positions in these lists. */
export interface Dictionaries {
  keys?: Dictionary;
  metatables?: Dictionary;
}

export interface Dictionary {
  list: LuaTable;
  /** From 0. */
  positions: Map<LuaValue, number>;
}

/** A queue of bytes. They lie in C memory, so that scripts can have pointers to them. */
export class StringBuffer extends Userdata {
  private block = new Block(0);
  private bytes = new Uint8Array(0);
  private start = 0;
  private end = 0;
  /** Whether the memory belongs to C data, or stands for a string, and so must be copied before a write. */
  private isBorrowed = false;

  constructor(
    metatable: LuaTable | undefined,
    readonly dictionaries: Dictionaries = {},
  ) {
    super(metatable);
  }

  get length(): number {
    return this.end - this.start;
  }

  get freeSpace(): number {
    return this.isBorrowed ? 0 : this.bytes.length - this.end;
  }

  get front(): Address {
    return { block: this.block, offset: this.start };
  }

  get back(): Address {
    return { block: this.block, offset: this.end };
  }

  reset(): this {
    if (this.isBorrowed) return this.free();
    this.start = this.end = 0;
    return this;
  }

  free(): this {
    this.use(new Block(0), 0, 0);
    return this;
  }

  borrow(address: Address, length: number): this {
    checkBounds(address, length);
    this.use(address.block, address.offset, length);
    this.isBorrowed = true;
    return this;
  }

  /** Makes room for `size` more bytes. The capacity doubles, as in LuaJIT. */
  reserve(size: number): void {
    if (size <= this.freeSpace) return;
    const { length, start, end, bytes } = this;
    if (length + size > MAX_STRING_LENGTH) throw new HostError(STRING_TOO_LONG);
    const capacity = this.isBorrowed ? length : bytes.length;
    // Moving the contents to the front must gain enough, or a nearly full queue would move at every write.
    if (!this.isBorrowed && length + size <= capacity && start >= capacity >> 3) {
      bytes.copyWithin(0, start, end);
      this.start = 0;
      this.end = length;
      return;
    }
    let larger = Math.max(capacity, MIN_CAPACITY);
    while (larger < Math.max(length + size, capacity + 1)) larger *= 2;
    this.use(new Block(larger), 0, length);
    this.bytes.set(bytes.subarray(start, end));
  }

  /** Appends bytes that were written to the free space. */
  commit(length: number): this {
    this.end += length;
    return this;
  }

  put(text: string): this {
    this.reserve(text.length);
    countWork(text.length);
    const { bytes, end } = this;
    for (let i = 0; i < text.length; i++) bytes[end + i] = text.charCodeAt(i);
    return this.commit(text.length);
  }

  putBytes(bytes: Uint8Array): this {
    const source = bytes.buffer === this.bytes.buffer ? bytes.slice() : bytes;
    this.reserve(source.length);
    countWork(source.length);
    this.bytes.set(source, this.end);
    return this.commit(source.length);
  }

  skip(length: number): this {
    if (length < this.length) this.start += length;
    else if (this.isBorrowed) this.start = this.end;
    else this.reset();
    return this;
  }

  /** Removes up to `length` bytes. */
  get(length: number): string {
    const text = this.textAt(this.start, Math.min(length, this.length));
    this.skip(length);
    return text;
  }

  /** @param offset in the block of `front` */
  textAt(offset: number, length: number): string {
    if (length > SHORT_LENGTH) return counted(fromBytes(this.bytes.subarray(offset, offset + length)));
    let text = "";
    for (let i = 0; i < length; i++) text += String.fromCharCode(this.bytes[offset + i]);
    return text;
  }

  override toString(): string {
    return this.textAt(this.start, this.length);
  }

  private use(block: Block, start: number, length: number): void {
    this.block = block;
    this.bytes = new Uint8Array(block.view.buffer as ArrayBuffer);
    this.start = start;
    this.end = start + length;
    this.isBorrowed = false;
  }
}

/** For the functions that take a buffer wherever they take a string or a number. */
export function textOf(value: LuaValue): string | undefined {
  return value instanceof StringBuffer ? value.toString() : toPiece(value);
}

export function checkText(position: number, value: LuaValue): string {
  const text = textOf(value);
  if (text === undefined) throw new ArgumentError(position, `string expected, got ${typeName(value)}`);
  return text;
}
