// LuaJIT's serialization format, as its manual specifies it under "String Buffer Library".

import { HostError } from "../../errors";
import type { ScriptEngine } from "../../scriptEngine";
import { LightUserdata, LuaTable, type LuaValue, typeName } from "../../values/values";
import { Block, bytesAt, CObject } from "../ffi/memory";
import type { Dictionary, StringBuffer } from "../ffi/stringBuffer";
import { BASIC_TYPES, type CType } from "../ffi/types";

const TAG = {
  nil: 0x00,
  false: 0x01,
  true: 0x02,
  nullPointer: 0x03,
  pointer32: 0x04,
  pointer64: 0x05,
  integer: 0x06,
  number: 0x07,
  /** Plus the flags below. */
  table: 0x08,
  metatableIndex: 0x0e,
  keyIndex: 0x0f,
  int64: 0x10,
  uint64: 0x11,
  /** Plus the length. */
  string: 0x20,
};
const HAS_PAIRS = 1;
const ITEMS_FROM_0 = 2;
const ITEMS_FROM_1 = 4;

/** A count takes one byte below the first of these, two below the second, and otherwise five. */
const ONE_BYTE_LIMIT = 0xe0;
const TWO_BYTE_LIMIT = 0x1fe0;
const FIVE_BYTE_PREFIX = 0xff;

const MAX_DEPTH = 100;
const TABLES_PER_CHECK = 1 << 16;
/** The bytes of `0/0` on x64. JavaScript does not say which NaN it writes. */
const NAN = "\0\0\0\0\0\0\xf8\xff";

export class Encoder {
  private tableCount = 0;

  constructor(
    private readonly script: ScriptEngine,
    private readonly buffer: StringBuffer,
  ) {}

  write(value: LuaValue, depth = 0): void {
    if (typeof value === "string") this.writeCount(TAG.string + value.length).put(value);
    else if (typeof value === "number") this.writeNumber(value);
    else if (typeof value === "boolean") this.writeCount(value ? TAG.true : TAG.false);
    else if (value === undefined) this.writeCount(TAG.nil);
    else if (value instanceof LuaTable) this.writeTable(value, depth);
    else if (value instanceof LightUserdata) this.writePointer(value.address);
    else if (value instanceof CObject && /^u?int64_t$/.test(value.type.name))
      this.writeCount(value.type.name === "int64_t" ? TAG.int64 : TAG.uint64).putBytes(bytesAt(value, 8));
    else throw new HostError(`cannot serialize '${typeName(value)}'`);
  }

  private writeTable(table: LuaTable, depth: number): void {
    if (depth >= MAX_DEPTH) throw new HostError("too deep to serialize");
    // Tables that share their parts can take for ever to write out.
    if (++this.tableCount % TABLES_PER_CHECK === 0) this.script.checkWatchdog();
    const { keys, metatables } = this.buffer.dictionaries;
    this.writeIndex(TAG.metatableIndex, metatables, table.getMetatable());

    const first = table.get(0) === undefined ? 1 : 0;
    const last = table.length();
    const isItem = (key: LuaValue): boolean =>
      Number.isInteger(key) && Number(key) >= 0 && Number(key) <= last;
    const pairs = [...table.entries()].filter(([key]) => !isItem(key));
    const itemsFlag = last < first ? 0 : first === 0 ? ITEMS_FROM_0 : ITEMS_FROM_1;
    this.writeCount(TAG.table + itemsFlag + (pairs.length > 0 ? HAS_PAIRS : 0));
    if (itemsFlag) this.writeCount(last + 1);
    if (pairs.length > 0) this.writeCount(pairs.length);
    for (let key = first; key <= last; key++) this.write(table.get(key), depth + 1);
    for (const [key, value] of pairs) {
      if (!this.writeIndex(TAG.keyIndex, keys, key)) this.write(key, depth + 1);
      this.write(value, depth + 1);
    }
  }

  /** Tells whether the dictionary has the value. */
  private writeIndex(tag: number, dictionary: Dictionary | undefined, value: LuaValue): boolean {
    const position = dictionary?.positions.get(value);
    if (position === undefined) return false;
    this.writeCount(tag);
    this.writeCount(position);
    return true;
  }

  private writeNumber(value: number): void {
    this.writeCount(TAG.number);
    if (Number.isNaN(value)) this.buffer.put(NAN);
    else this.append(8, (view, offset) => view.setFloat64(offset, value, true));
  }

  private writePointer(address: bigint): void {
    if (address === 0n) this.writeCount(TAG.nullPointer);
    else if (address >> 32n === 0n) {
      this.writeCount(TAG.pointer32);
      this.append(4, (view, offset) => view.setUint32(offset, Number(address), true));
    } else {
      this.writeCount(TAG.pointer64);
      this.append(8, (view, offset) => view.setBigUint64(offset, address, true));
    }
  }

  private writeCount(count: number): StringBuffer {
    if (count < ONE_BYTE_LIMIT) return this.buffer.put(String.fromCharCode(count));
    if (count < TWO_BYTE_LIMIT)
      return this.append(2, (view, offset) =>
        view.setUint16(offset, (ONE_BYTE_LIMIT << 8) + count - ONE_BYTE_LIMIT),
      );
    this.buffer.put(String.fromCharCode(FIVE_BYTE_PREFIX));
    return this.append(4, (view, offset) => view.setUint32(offset, count, true));
  }

  private append(size: number, write: (view: DataView, offset: number) => void): StringBuffer {
    this.buffer.reserve(size);
    const { block, offset } = this.buffer.back;
    write(block.view, offset);
    return this.buffer.commit(size);
  }
}

/** Reads from the front of a buffer, which it leaves as it was. */
export class Decoder {
  private readonly view: DataView;
  private readonly start: number;
  private offset: number;

  constructor(
    private readonly script: ScriptEngine,
    private readonly buffer: StringBuffer,
    private readonly cDataMetatable: () => LuaTable,
  ) {
    this.view = buffer.front.block.view;
    this.start = this.offset = buffer.front.offset;
  }

  get bytesRead(): number {
    return this.offset - this.start;
  }

  read(depth = 0): LuaValue {
    const { view, buffer, script } = this;
    const tag = this.readCount();
    if (tag >= TAG.string) return buffer.textAt(this.advance(tag - TAG.string), tag - TAG.string);
    switch (tag) {
      case TAG.nil:
        return undefined;
      case TAG.false:
      case TAG.true:
        return tag === TAG.true;
      case TAG.nullPointer:
        return script.lightUserdataAt(0n);
      case TAG.pointer32:
        return script.lightUserdataAt(BigInt(view.getUint32(this.advance(4), true)));
      case TAG.pointer64:
        return script.lightUserdataAt(view.getBigUint64(this.advance(8), true));
      case TAG.integer:
        return view.getInt32(this.advance(4), true);
      case TAG.number:
        return view.getFloat64(this.advance(8), true);
      case TAG.int64:
      case TAG.uint64:
        return this.readInteger64(BASIC_TYPES.get(tag === TAG.int64 ? "int64_t" : "uint64_t") as CType);
      case TAG.keyIndex:
        return this.readIndex(buffer.dictionaries.keys, "string");
      case TAG.metatableIndex: {
        const metatable = this.readIndex(buffer.dictionaries.metatables, "table") as LuaTable;
        const table = this.readTable(this.readCount(), depth);
        table.setMetatable(metatable);
        return table;
      }
      default:
        return this.readTable(tag, depth);
    }
  }

  private readTable(tag: number, depth: number): LuaTable {
    if (tag < TAG.table || tag >= TAG.metatableIndex)
      throw new HostError(`cannot deserialize tag 0x${tag.toString(16).padStart(2, "0")}`);
    if (depth >= MAX_DEPTH) throw new HostError("too deep to serialize");
    const itemsEnd = tag & (ITEMS_FROM_0 | ITEMS_FROM_1) ? this.readCount() : 0;
    const pairCount = tag & HAS_PAIRS ? this.readCount() : 0;
    const itemAtZero = tag & ITEMS_FROM_0 && itemsEnd > 0 ? this.read(depth + 1) : undefined;
    const items: LuaValue[] = [];
    for (let key = 1; key < itemsEnd; key++) items.push(this.read(depth + 1));
    const table = this.script.createTable(items);
    table.set(0, itemAtZero);
    for (let i = 0; i < pairCount; i++) {
      const key = this.read(depth + 1);
      if (key === undefined) throw new HostError("table index is nil");
      if (Number.isNaN(key)) throw new HostError("table index is NaN");
      if (table.get(key) !== undefined) throw new HostError("duplicate table key");
      table.set(key, this.read(depth + 1));
    }
    return table;
  }

  private readIndex(dictionary: Dictionary | undefined, type: string): LuaValue {
    const index = this.readCount() + 1;
    const value = dictionary?.list.get(index);
    if (typeName(value) !== type) throw new HostError(`cannot deserialize dictionary index ${index}`);
    return value;
  }

  private readInteger64(type: CType): CObject {
    const block = new Block(8);
    block.view.setBigUint64(0, this.view.getBigUint64(this.advance(8)));
    return new CObject(this.cDataMetatable(), type, block, 0);
  }

  private readCount(): number {
    const first = this.view.getUint8(this.advance(1));
    if (first < ONE_BYTE_LIMIT) return first;
    if (first === FIVE_BYTE_PREFIX) return this.view.getUint32(this.advance(4), true);
    return ((first - ONE_BYTE_LIMIT) << 8) + this.view.getUint8(this.advance(1)) + ONE_BYTE_LIMIT;
  }

  /** Passes over some bytes, and gives their offset. */
  private advance(size: number): number {
    if (this.bytesRead + size > this.buffer.length) throw new HostError("unexpected end of buffer");
    this.offset += size;
    return this.offset - size;
  }
}
