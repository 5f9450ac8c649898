// A layout says what state an object holds. docs/internals/snapshots.md explains how the walks use it.

import { Hasher } from "./hasher";

/** The values that one object holds. A walk reuses one buffer for all objects. */
export class Contents {
  count = 0;
  readonly values: unknown[] = [undefined];

  add(value: unknown): void {
    this.values[this.count++] = value;
  }

  addAll(values: Iterable<unknown>): void {
    for (const value of values) this.add(value);
  }

  equals(saved: readonly unknown[]): boolean {
    const { values, count } = this;
    if (saved.length !== count) return false;
    for (let i = 0; i < count; i++) if (!Object.is(values[i], saved[i])) return false;
    return true;
  }
}

export interface Layout<Subject = never> {
  /**
   * Lists all that `write` needs. The walk goes on into the objects in the list.
   * @param saved an earlier list of the same object
   */
  read(object: Subject, out: Contents, saved?: readonly unknown[]): void;
  write(object: Subject, saved: readonly unknown[]): void;
  /** What the hash covers, if `read` also lists caches that can differ between equal games. */
  describe?(object: Subject, out: Contents): void;
  /** What it keeps alive, if that is less than `read` lists. Answers true if it must be swept. */
  hold?(object: Subject, out: Contents): boolean | undefined;
  /** Drops its weak references to the objects that are gone. */
  sweep?(object: Subject, isGone: (value: unknown) => boolean, finalised: ReadonlySet<unknown>): void;
  /** The bytes that it takes beside the values that it lists. */
  extraBytes?(object: Subject): number;
}

type Class<Instance> = abstract new (...args: never[]) => Instance;
type AnyFields = Record<string, unknown>;

const LAYOUT = Symbol("layout");
const opaqueObjects = new WeakSet<object>();

/** It applies to subclasses too. */
export function defineLayout<Subject extends object>(
  type: Class<Subject>,
  layout: Layout<NoInfer<Subject>>,
): void {
  Object.defineProperty(type.prototype, LAYOUT, { value: layout });
}

export interface SpecialFields {
  /** No walk enters these: they belong to the host, never change, or are caches that hold at any time. */
  skipped?: string[];
  /** Snapshots have these, but they can differ between equal games. */
  unhashed?: string[];
}

/** For a class with fields that are not plain state. */
export function defineFields(type: Class<object>, { skipped = [], unhashed = [] }: SpecialFields): void {
  defineLayout(type, { ...fieldsExcept(...skipped), describe: fieldsExcept(...skipped, ...unhashed).read });
}

/** Keeps the walks out of an object that never changes, or that belongs to the host. */
export function opaque<Subject extends object>(object: Subject): Subject {
  opaqueObjects.add(object);
  return object;
}

export function layoutOf(object: object): Layout<object> {
  const defined = (object as { [LAYOUT]?: Layout<object> })[LAYOUT];
  if (defined !== undefined) return defined;
  if (opaqueObjects.has(object)) return OPAQUE;
  if (Array.isArray(object)) return ARRAY;
  if (object instanceof Map) return MAP;
  if (object instanceof Set) return SET;
  return ArrayBuffer.isView(object) || object instanceof ArrayBuffer ? BYTES : FIELDS;
}

export function isObject(value: unknown): value is object {
  return typeof value === "object" && value !== null;
}

/** For a class of which no instance is entered. */
export const OPAQUE: Layout<object> = { read: () => undefined, write: () => undefined };

/** Lists the name and the value of each field. */
export function fieldsExcept(...excluded: string[]): Layout<object> {
  return {
    read(object, out) {
      for (const name in object) {
        if (excluded.length > 0 && excluded.includes(name)) continue;
        out.add(name);
        out.add((object as AnyFields)[name]);
      }
    },
    write(object, saved) {
      const names = Object.keys(object).filter((name) => !excluded.includes(name));
      const kept = names.findIndex((name, i) => name !== saved[2 * i]);
      if (kept >= 0) for (const name of names.slice(kept).reverse()) Reflect.deleteProperty(object, name);
      for (let i = 0; i < saved.length; i += 2) {
        const name = saved[i] as string;
        // V8 optimises code for a field that is never written again.
        if (!Object.hasOwn(object, name) || !Object.is((object as AnyFields)[name], saved[i + 1]))
          (object as AnyFields)[name] = saved[i + 1];
      }
    },
  };
}

export const FIELDS = fieldsExcept();

// With brackets, V8 would turn each array of numbers that comes here into one of boxed values.
const ARRAY: Layout<unknown[]> = {
  read(array, out) {
    for (let i = 0; i < array.length; i++) out.add(array.at(i));
  },
  write(array, saved) {
    array.length = 0;
    for (const value of saved) array.push(value);
  },
  hold(array, out) {
    for (let i = 0; i < array.length; i++) if (typeof array.at(i) !== "number") out.add(array.at(i));
    return false;
  },
};

export const MAP: Layout<Map<unknown, unknown>> = {
  read(map, out) {
    map.forEach((value, key) => {
      out.add(key);
      out.add(value);
    });
  },
  write(map, saved) {
    map.clear();
    for (let i = 0; i < saved.length; i += 2) map.set(saved[i], saved[i + 1]);
  },
};

const SET: Layout<Set<unknown>> = {
  read: (set, out) => out.addAll(set),
  write(set, saved) {
    set.clear();
    for (const value of saved) set.add(value);
  },
};

const PAGE_BYTES = 8192;

/** A copy of part of a typed array. Snapshots share the pages that have not changed. */
class Page {
  private readonly copy: DataView;

  constructor(bytes: Uint8Array) {
    this.copy = new DataView(bytes.slice().buffer);
  }

  get bytes(): Uint8Array {
    return new Uint8Array(this.copy.buffer);
  }

  matches(memory: DataView, start: number): boolean {
    const { copy } = this;
    const length = copy.byteLength;
    let i = 0;
    for (; i + 4 <= length; i += 4)
      if (copy.getInt32(i, true) !== memory.getInt32(start + i, true)) return false;
    for (; i < length; i++) if (copy.getUint8(i) !== memory.getUint8(start + i)) return false;
    return true;
  }
}

defineLayout(Page, { ...OPAQUE, extraBytes: (page) => page.bytes.length });

type Memory = ArrayBufferView | ArrayBuffer;

const BYTES: Layout<Memory> = {
  read(memory, out, saved) {
    const bytes = bytesOf(memory);
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    for (let start = 0; start < bytes.length; start += PAGE_BYTES) {
      const page = saved?.[start / PAGE_BYTES] as Page | undefined;
      out.add(page?.matches(view, start) ? page : new Page(bytes.subarray(start, start + PAGE_BYTES)));
    }
  },
  write(memory, saved) {
    const bytes = bytesOf(memory);
    saved.forEach((page, i) => bytes.set((page as Page).bytes, i * PAGE_BYTES));
  },
  describe(memory, out) {
    const hasher = new Hasher();
    // The bits of a NaN may vary.
    if (memory instanceof Float64Array || memory instanceof Float32Array)
      memory.forEach((n) => hasher.number(n));
    else hashWords(hasher, memory instanceof Int32Array ? memory : new Int32Array(bytesOf(memory)));
    out.add(hasher.toString());
  },
  hold: () => false,
};

function bytesOf(memory: Memory): Uint8Array {
  return ArrayBuffer.isView(memory)
    ? new Uint8Array(memory.buffer, memory.byteOffset, memory.byteLength)
    : new Uint8Array(memory);
}

/** Most of the engine's large arrays are zeros, which this passes quickly. */
function hashWords(hasher: Hasher, words: Int32Array): void {
  for (let i = 0; i < words.length; i++) if (words[i] !== 0) hasher.word(i).word(words[i]);
  hasher.word(words.length);
}
