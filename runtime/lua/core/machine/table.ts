import { LuaTable, type Userdata } from "../../values";
import { canBeField, FieldOrder, Fields } from "./fields";
import { HashPart } from "./hashPart";
import { first, one, results, type Returned, two } from "./results";
import type { Value } from "./value";

/** Hears of the changes that end a host object's short cut. */
export interface TableObserver {
  onSetField(table: Table, key: string): void;
  onSetMetatable(table: Table): void;
}

/** Shared by the tables without items, and never written to. */
export const NO_ITEMS: Value[] = [];

/**
 * A Lua table, in three parts: the items from 1, the fields, and a hash part for the other keys.
 * Traversal takes them in that order, and the last two in order of insertion.
 */
export class Table extends LuaTable {
  /** May have holes, but never ends in one. */
  $items: Value[];
  $fields: Fields | undefined;
  /** Whether a field can be read and added without regard to a metatable, host properties aside. */
  $isPlain = true;
  /** The host object whose properties generated code may use directly. */
  $native: Userdata | undefined = undefined;
  metatable: Table | undefined = undefined;
  observer: TableObserver | undefined = undefined;
  private hash: HashPart | undefined = undefined;
  private order: FieldOrder | undefined = undefined;

  constructor(items: Value[] = NO_ITEMS, fields?: Fields) {
    super();
    this.$items = items;
    this.$fields = fields;
    trimHoles(items);
  }

  /** Makes a table that keeps its string keys in `hash`, whose entries then serve as variables. */
  static pinnedTo(hash: HashPart): Table {
    const table = new Table();
    table.hash = hash;
    table.$isPlain = false;
    return table;
  }

  get(key: Value): Value {
    if (typeof key === "string") return this.$fields?.[key] ?? this.hash?.get(key);
    if (typeof key === "number" && key >= 1 && key <= this.$items.length && (key | 0) === key) {
      return this.$items[key - 1];
    }
    return this.hash?.get(key);
  }

  set(key: Value, value: Value): void {
    if (typeof key === "string") {
      this.setString(key, value);
    } else if (typeof key !== "number" || key < 1 || key > this.$items.length + 1 || (key | 0) !== key) {
      this.setInHash(key, value);
    } else if (key <= this.$items.length) {
      this.$items[key - 1] = value;
      if (value === undefined) trimHoles(this.$items);
    } else if (value !== undefined) {
      if (this.$items === NO_ITEMS) this.$items = [value];
      else this.$items.push(value);
      if (this.hash !== undefined) this.pullItemsFromHash();
    }
  }

  /**
   * Gives the keys from 1 these values, as the positional part of a constructor does.
   * @param written how many expressions gave them
   */
  setItems(items: Value[], written: number): this {
    const keyed = this.$items;
    const count = items.length;
    for (let key = 1; this.hash !== undefined && key <= count; key++) this.hash.forget(key);
    const length = items.includes(undefined) ? borderOf(items, written) : count;
    for (let i = length; i < count; i++) this.setInHash(i + 1, items[i]);
    items.length = length;
    this.$items = items;
    for (let i = count; i < keyed.length; i++) this.set(i + 1, keyed[i]);
    this.pullItemsFromHash();
    return this;
  }

  length(): number {
    return this.$items.length;
  }

  getMetatable(): Table | undefined {
    return this.metatable;
  }

  setMetatable(metatable: Table | undefined): void {
    if (metatable === this.metatable) return;
    this.observer?.onSetMetatable(this);
    this.metatable = metatable;
    this.$isPlain = metatable === undefined && this.hash?.isPinned !== true;
  }

  *entries(): Iterable<[Value, Value]> {
    for (
      let key = first(this.itemFrom(0));
      key !== undefined;
      key = first(this.next(key) ?? one(undefined))
    ) {
      yield [key, results.values[1]];
    }
  }

  /** Lua's `next`, or null for a key that is not in the table. */
  next(key: Value): Returned | null {
    if (key === undefined) return this.itemFrom(0);
    if (typeof key === "string" && this.$fields !== undefined) {
      const position = (this.order ??= new FieldOrder()).positionOf(this.$fields, key);
      if (position !== undefined) return this.fieldFrom(position + 1);
    }
    const isIndex = typeof key === "number" && key >= 1 && (key | 0) === key;
    if (isIndex && key <= this.$items.length) return this.itemFrom(key);
    const position = this.hash?.positionOf(key);
    if (position !== undefined) return this.entryFrom(position + 1);
    // An index past the end was the last item, until the loop cleared it.
    return isIndex && this.$items !== NO_ITEMS ? this.fieldFrom(0) : null;
  }

  private itemFrom(position: number): Returned {
    const items = this.$items;
    for (let i = position; i < items.length; i++) if (items[i] !== undefined) return two(i + 1, items[i]);
    return this.fieldFrom(0);
  }

  private fieldFrom(position: number): Returned {
    const fields = this.$fields;
    if (fields === undefined) return this.entryFrom(0);
    const key = (this.order ??= new FieldOrder()).keyFrom(fields, position);
    return key === undefined ? this.entryFrom(0) : two(key, fields[key]);
  }

  private entryFrom(position: number): Returned {
    const entry = this.hash?.entryFrom(position);
    return entry === undefined ? one(undefined) : two(entry.key, entry.value);
  }

  private setString(key: string, value: Value): void {
    this.observer?.onSetField(this, key);
    if (this.$fields?.[key] !== undefined) {
      this.$fields[key] = value;
      if (value === undefined) (this.order ??= new FieldOrder()).noteCleared();
    } else if (this.hash?.isPinned || !canBeField(key)) {
      this.setInHash(key, value);
    } else if (value !== undefined) {
      // Only now, as Lua allows no new keys during a traversal.
      if (this.$fields && this.order?.needsSweep) [this.$fields, this.order] = FieldOrder.sweep(this.$fields);
      (this.$fields ??= new Fields())[key] = value;
    }
  }

  private setInHash(key: Value, value: Value): void {
    if (this.hash !== undefined || value !== undefined) (this.hash ??= new HashPart(false)).set(key, value);
  }

  private pullItemsFromHash(): void {
    const { hash, $items: items } = this;
    if (hash === undefined) return;
    hash.forget(items.length);
    for (let value; (value = hash.get(items.length + 1)) !== undefined;) hash.forget(items.push(value));
  }
}

/** The length that LuaJIT finds for a new list with holes. It bisects, unless the last slot it made room for is full. */
function borderOf(items: Value[], written: number): number {
  const room = Math.max(written, 2);
  let high = items.length > room ? items.length + 1 : room;
  if (items[high - 1] !== undefined) return high;
  let low = 0;
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (items[middle - 1] === undefined) high = middle;
    else low = middle;
  }
  return low;
}

/** A constructor of positional items alone. */
export function listOf(items: Value[], written: number): Table {
  for (let i = items.length - 1; i >= 0; i--)
    if (items[i] === undefined) return new Table().setItems(items, written);
  return new Table(items);
}

function trimHoles(items: Value[]): void {
  while (items.length > 0 && items[items.length - 1] === undefined) items.pop();
}
