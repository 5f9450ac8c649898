import { countMemory, LARGE_SIZE } from "../values/budget";
import { LuaTable } from "../values/values";
import { canBeField, FieldOrder, Fields } from "./fields";
import { beforeNewItem } from "./growth";
import { HashPart } from "./hashPart";
import { first, one, results, type Returned, two } from "./results";
import { SparseItems } from "./sparseItems";
import type { Value } from "./value";

/** A type of host object, as its metatable knows it. */
export interface HostType {
  itemsOf(native: unknown): Value[];
  /** These two hear of changes to the metatable, and to its tables that have a `$native`. */
  onSetField(table: Table, key: string): void;
  onSetMetatable(table: Table): void;
}

/** What few tables need, kept apart so that the others are small. */
class TableExtras {
  /** The value at the key 0. */
  zero: Value = undefined;
  /** No key from 1 to this has a value, so a traversal can start after it. */
  emptyUpTo = 0;
  sparse: SparseItems | undefined = undefined;
  hash: HashPart | undefined = undefined;
  order: FieldOrder | undefined = undefined;
  hostType: HostType | undefined = undefined;
}

/** So that no table need count its fields, one store in this many counts for all. A prime, to fit no loop. */
const STORES_PER_SAMPLE = 1021;
let untilSample = STORES_PER_SAMPLE;

/** A traversal that skips fewer empty keys than this is not worth a `TableExtras`. */
const MANY_HOLES = 16;

/** Shared by the tables without items, and never written to. */
export const NO_ITEMS: Value[] = [];

/**
 * A Lua table. Traversal takes its parts in this order: the key 0, the items from 1, the sparse items, the fields,
 * and a hash part for the other keys. The last two go by insertion.
 *
 * So the integers from 0 come first and ascend. LuaJIT starts with its array part, which is the integers from 0 to
 * some size. Whatever that size is, the orders agree there, and no table need keep track of it.
 */
export class Table extends LuaTable {
  /** The host object whose properties generated code may use directly. It may be a number, and 0. */
  $native: unknown = undefined;
  $fields: Fields | undefined = undefined;
  /** May have holes, but never ends in one. Those of a host object are absent until they are needed. */
  $items: Value[] | undefined = NO_ITEMS;
  /** Whether a field can be read and added without regard to a metatable, host properties aside. */
  $isPlain = true;
  metatable: Table | undefined = undefined;
  private extras: TableExtras | undefined = undefined;

  /** @param items may not end in a hole */
  constructor(items: Value[] = NO_ITEMS, fields?: Fields) {
    super();
    this.$items = items;
    this.$fields = fields;
  }

  /** Makes a table that keeps its string keys in `hash`, whose entries then serve as variables. */
  static pinnedTo(hash: HashPart): Table {
    const table = new Table();
    table.ensureExtras().hash = hash;
    table.$isPlain = false;
    return table;
  }

  get items(): Value[] {
    return this.$items ?? this.makeItems();
  }

  get hash(): HashPart | undefined {
    return this.extras?.hash;
  }

  get sparse(): SparseItems | undefined {
    return this.extras?.sparse;
  }

  get hasKeyZero(): boolean {
    return this.extras?.zero !== undefined;
  }

  get(key: Value): Value {
    if (typeof key === "string") return this.$fields?.[key] ?? this.getFromHash(key);
    if (!isIndex(key)) return this.getFromHash(key);
    if (key === 0) return this.extras?.zero;
    // With brackets, V8 would turn each array of numbers that comes here into one of boxed values.
    return key <= this.items.length ? this.items.at(key - 1) : this.extras?.sparse?.get(key);
  }

  getFromHash(key: Value): Value {
    return this.extras?.hash?.get(key);
  }

  set(key: Value, value: Value): void {
    if (typeof key === "string") this.setString(key, value);
    else if (!isIndex(key)) this.setInHash(key, value);
    else if (key === 0) this.ensureExtras().zero = value;
    else this.setItem(key, value);
  }

  insertItem(position: number, value: Value): void {
    const { items } = this;
    beforeNewItem(items.length);
    this.noteFilled(position);
    if (position === 1) items.unshift(value);
    else items.splice(position - 1, 0, value);
    this.extras?.sparse?.continueList(items);
  }

  removeItem(position: number): Value {
    const { items } = this;
    if (position === items.length) return this.removeLast();
    this.noteFilled(position);
    return position === 1 ? items.shift() : items.splice(position - 1, 1).at(0);
  }

  private setItem(key: number, value: Value): void {
    if (value !== undefined) this.noteFilled(key);
    if (key > this.items.length + 1) this.setSparse(key, value);
    else if (key > this.items.length) this.append(value);
    else if (value === undefined && key === this.items.length) this.removeLast();
    else this.items[key - 1] = value;
  }

  private noteFilled(key: number): void {
    const { extras } = this;
    if (extras !== undefined && key <= extras.emptyUpTo) extras.emptyUpTo = key - 1;
  }

  private append(value: Value): void {
    if (value === undefined) return;
    const { items } = this;
    beforeNewItem(items.length);
    if (items !== NO_ITEMS) items.push(value);
    else if (typeof value !== "number") this.$items = [value];
    // All that one literal makes come to have the same kind of elements, and numbers should stay unboxed.
    else (this.$items = NO_ITEMS.slice()).push(value);
    this.extras?.sparse?.continueList(this.items);
  }

  /**
   * Gives the keys from 1 these values, as the positional part of a constructor does.
   * @param written how many expressions gave them
   */
  setItems(items: Value[], written: number): this {
    const keyed = this.items;
    const count = items.length;
    const { sparse } = this;
    for (let key = 1; sparse !== undefined && key <= count; key++) sparse.set(key, undefined);
    const length = items.includes(undefined) ? borderOf(items, written) : count;
    for (let i = length; i < count; i++) this.setSparse(i + 1, items[i]);
    items.length = length;
    this.$items = items;
    for (let i = count; i < keyed.length; i++) this.set(i + 1, keyed[i]);
    this.sparse?.continueList(items);
    return this;
  }

  length(): number {
    return this.items.length;
  }

  getMetatable(): Table | undefined {
    return this.metatable;
  }

  setMetatable(metatable: Table | undefined): void {
    if (metatable === this.metatable) return;
    if (this.$native !== undefined) this.metatable?.extras?.hostType?.onSetMetatable(this);
    this.metatable = metatable;
    this.$isPlain = metatable === undefined && !this.isPinned;
  }

  /** Whether its string keys are not fields. */
  get isPinned(): boolean {
    return this.extras?.hash?.isPinned === true;
  }

  /** Makes it an ordinary table with a metatable. */
  forgetNative(): void {
    this.$items = this.items;
    this.$native = undefined;
    this.$isPlain = false;
  }

  serveAsMetatableOf(hostType: HostType): void {
    this.ensureExtras().hostType = hostType;
  }

  *entries(): Iterable<[Value, Value]> {
    for (
      let key = first(this.firstPair());
      key !== undefined;
      key = first(this.next(key) ?? one(undefined))
    ) {
      yield [key, results.values[1]];
    }
  }

  forEachStringKey(visit: (key: string, value: Value) => void): void {
    const { $fields: fields, hash } = this;
    if (fields !== undefined)
      for (const key in fields) if (fields[key] !== undefined) visit(key, fields[key]);
    if (hash === undefined) return;
    for (const { key, value } of hash.contents.entries)
      if (typeof key === "string" && value !== undefined) visit(key, value);
  }

  /** Lua's `next`, or null for a key that is not in the table. */
  next(key: Value): Returned | null {
    if (key === undefined) return this.firstPair();
    if (typeof key === "string" && this.$fields !== undefined) {
      const position = this.fieldOrder().positionOf(this.$fields, key);
      if (position !== undefined) return this.fieldFrom(position + 1);
    }
    if (isIndex(key)) {
      // It need not be there any more, as the loop may have cleared it.
      const hasHadIndexes = this.items !== NO_ITEMS || (key === 0 ? this.extras : this.sparse) !== undefined;
      return hasHadIndexes ? this.itemAfter(key) : null;
    }
    const position = this.extras?.hash?.positionOf(key);
    return position === undefined ? null : this.entryFrom(position + 1);
  }

  private firstPair(): Returned {
    const zero = this.extras?.zero;
    if (zero !== undefined) return two(0, zero);
    // Else a loop that empties a table with `next(t)` would scan all that it has cleared, on every turn.
    const start = this.extras?.emptyUpTo ?? 0;
    const pair = this.itemAfter(start);
    const key = first(pair);
    if (isIndex(key) && key - start > MANY_HOLES) this.ensureExtras().emptyUpTo = key - 1;
    return pair;
  }

  private itemAfter(key: number): Returned {
    const items = this.items;
    for (let i = key; i < items.length; i++) if (items[i] !== undefined) return two(i + 1, items[i]);
    return this.extras?.sparse?.pairAfter(key) ?? this.fieldFrom(0);
  }

  private fieldFrom(position: number): Returned {
    const fields = this.$fields;
    if (fields === undefined) return this.entryFrom(0);
    return this.fieldOrder().pairFrom(fields, position) ?? this.entryFrom(0);
  }

  private entryFrom(position: number): Returned {
    const hash = this.extras?.hash;
    return hash === undefined ? one(undefined) : hash.pairFrom(position);
  }

  private setString(key: string, value: Value): void {
    const observed = this.$native === undefined ? this : this.metatable;
    observed?.extras?.hostType?.onSetField(this, key);
    if (this.isPinned || !canBeField(key)) this.setInHash(key, value);
    else if (value !== undefined) this.setField(key, value);
    else if (this.$fields?.[key] !== undefined) {
      this.$fields[key] = undefined;
      this.fieldOrder().noteCleared();
    }
  }

  private setField(key: string, value: Value): void {
    const { $fields: fields, extras } = this;
    // Only for a new key, as Lua allows none of those during a traversal.
    if (fields && extras?.order?.needsSweep && fields[key] === undefined)
      [this.$fields, extras.order] = FieldOrder.sweep(fields);
    else if (fields) extras?.order?.beforeStore(fields, key);
    if (--untilSample === 0) {
      untilSample = STORES_PER_SAMPLE;
      if (fields) this.fieldOrder().noteStores(fields, STORES_PER_SAMPLE);
    }
    if (key.length >= LARGE_SIZE) countMemory(key.length);
    (this.$fields ??= new Fields())[key] = value;
  }

  private setSparse(key: number, value: Value): void {
    if (value === undefined) this.extras?.sparse?.set(key, value);
    else (this.ensureExtras().sparse ??= new SparseItems()).set(key, value);
  }

  private setInHash(key: Value, value: Value): void {
    const hash = this.extras?.hash;
    if (hash !== undefined) hash.set(key, value);
    else if (value !== undefined) (this.ensureExtras().hash = new HashPart(false)).set(key, value);
  }

  private makeItems(): Value[] {
    return (this.$items = this.metatable?.extras?.hostType?.itemsOf(this.$native) ?? NO_ITEMS);
  }

  private removeLast(): Value {
    const items = this.items;
    const last = items.pop();
    while (items.length > 0 && items.at(-1) === undefined) items.pop();
    return last;
  }

  private ensureExtras(): TableExtras {
    return (this.extras ??= new TableExtras());
  }

  private fieldOrder(): FieldOrder {
    return (this.ensureExtras().order ??= new FieldOrder());
  }
}

/** Whether LuaJIT could keep the key in an array part. */
function isIndex(key: Value): key is number {
  return typeof key === "number" && (key | 0) === key && key >= 0;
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
  return items.includes(undefined) ? new Table().setItems(items, written) : new Table(items);
}

/** V8 notes how long the arrays of a literal live, and may put all later ones in the old space. Not so with these. */
export function arrayOf(...items: Value[]): Value[] {
  return items;
}
