import { MAX_KEYS } from "../values/budget";
import { beforeNewKey } from "./growth";
import { type Returned, two } from "./results";
import type { Value } from "./value";

/**
 * A table's string keys, as properties so that V8's inline caches apply. They inherit nothing, so that
 * `constructor` and `__proto__` are keys like any other. A cleared field stays, as `undefined`.
 */
export type Fields = Record<string, Value>;

export const FIELDS_PROTOTYPE: object = Object.freeze(Object.create(null));

// A constructor, since V8 makes a dictionary of an object that is created with no prototype.
export const Fields = function () {
  // It starts empty.
} as unknown as new () => Fields;
Fields.prototype = FIELDS_PROTOTYPE;

/** JavaScript lists keys that look like integers first, which would break the order of insertion. */
export function canBeField(key: string): boolean {
  const code = key.charCodeAt(0);
  return !(code >= 48 && code <= 57);
}

/** Makes a field an accessor, which every store goes through. It lasts until the table gets other `Fields`. */
export function watchField(fields: Fields, key: string, beforeStore: (value: Value) => void): void {
  if (!Object.getOwnPropertyDescriptor(fields, key)?.writable) return;
  let stored = fields[key];
  Object.defineProperty(fields, key, {
    get: () => stored,
    set(value: Value) {
      beforeStore(value);
      stored = value;
    },
  });
}

const MIN_SWEEP_SIZE = 32;
/** With fewer cleared fields than this, a traversal simply looks at each. */
const MANY_CLEARED = 16;

/** The keys that some compiled code stores straight into `Fields`, unseen by the table. It only grows. */
export const directlyStoredKeys = new Set<string>();

/** The first keys of a table, all of which were found to be cleared. */
interface ClearedPrefix {
  length: number;
  /** Those that may get a value again without `beforeStore`. */
  unseenKeys: string[];
  /** The size of `directlyStoredKeys` when they were chosen. */
  knownKeyCount: number;
}

/** What a table needs to traverse its fields and to be rid of cleared ones. Made on first need. */
export class FieldOrder {
  /** Fields are only ever appended, so these are always the first of the present keys. */
  private keys: string[] = [];
  private lastPosition = 0;
  private cleared = 0;
  private estimatedCount = 0;
  private recountAt = MAX_KEYS;
  private prefix: ClearedPrefix | undefined = undefined;

  constructor(private readonly sweepAt = MIN_SWEEP_SIZE) {}

  positionOf(fields: Fields, key: string): number | undefined {
    if (this.keys[this.lastPosition] === key) return this.lastPosition;
    if (!(key in fields)) return undefined;
    if (!this.keys.includes(key)) this.keys = Object.keys(fields);
    return this.keys.indexOf(key);
  }

  /** The first key with a value, at or after a position, and that value. */
  pairFrom(fields: Fields, position: number): Returned | null {
    const skips = position === 0 && this.cleared >= MANY_CLEARED;
    for (let i = skips ? this.skipCleared(fields) : position; ; i++) {
      if (i >= this.keys.length) {
        this.keys = Object.keys(fields);
        if (i >= this.keys.length) return null;
      }
      const value = fields[this.keys[i]];
      if (value !== undefined) {
        this.lastPosition = i;
        return two(this.keys[i], value);
      }
    }
  }

  beforeStore(fields: Fields, key: string): void {
    if (this.prefix !== undefined && fields[key] === undefined && key in fields) this.prefix = undefined;
  }

  /** Else a loop that empties a table with `next(t)` would look at all that it has cleared, on every turn. */
  private skipCleared(fields: Fields): number {
    const { keys } = this;
    const isStale =
      this.prefix?.knownKeyCount !== directlyStoredKeys.size ||
      this.prefix.unseenKeys.some((key) => fields[key] !== undefined);
    if (isStale) this.prefix = { length: 0, unseenKeys: [], knownKeyCount: directlyStoredKeys.size };
    const prefix = this.prefix as ClearedPrefix;
    for (; prefix.length < keys.length && fields[keys[prefix.length]] === undefined; prefix.length++)
      if (directlyStoredKeys.has(keys[prefix.length])) prefix.unseenKeys.push(keys[prefix.length]);
    return prefix.length;
  }

  /** Each may have added a key, so the keys are counted before the table is refused any more. */
  noteStores(fields: Fields, count: number): void {
    if ((this.estimatedCount += count) < this.recountAt) return;
    const actual = Object.keys(fields).length;
    beforeNewKey(actual);
    this.recountAt = this.estimatedCount + Math.max(MAX_KEYS - actual, MAX_KEYS / 8);
  }

  noteCleared(): void {
    this.cleared++;
  }

  get needsSweep(): boolean {
    return this.cleared >= this.sweepAt;
  }

  static sweep(fields: Fields): [Fields, FieldOrder] {
    const live = new Fields();
    const keys = Object.keys(fields).filter((key) => fields[key] !== undefined);
    for (const key of keys) live[key] = fields[key];
    return [live, new FieldOrder(Math.max(MIN_SWEEP_SIZE, keys.length))];
  }
}
