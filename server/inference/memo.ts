/** Bounds the recursion of inference, as a source can nest and refer to itself without limit. */
const MAX_DEPTH = 120;

/** The answers that hold until the project next changes. */
export class Memos {
  private readonly tables: Map<unknown, unknown>[] = [];
  private depth = 0;

  /** Remembers `compute`. A question that depends on itself, or lies too deep, is answered with `fallback`. */
  of<Key, Value>(fallback: Value, compute: (key: Key) => Value): (key: Key) => Value {
    const table = this.table<Key, Value>();
    return (key) => {
      const known = table.get(key);
      if (known !== undefined || table.has(key)) return known as Value;
      if (this.depth >= MAX_DEPTH) return fallback;
      table.set(key, fallback);
      const value = this.nested(fallback, compute, key);
      table.set(key, value);
      return value;
    };
  }

  /** As `of`, for a value of the whole project. */
  single<Value>(fallback: Value, compute: () => Value): () => Value {
    const answer = this.of(fallback, compute);
    return () => answer(undefined);
  }

  /** A map that is emptied with the rest. */
  table<Key, Value>(): Map<Key, Value> {
    const table = new Map<Key, Value>();
    this.tables.push(table);
    return table;
  }

  /** One step of a recursion that is not remembered. */
  nested<Key, Value>(fallback: Value, compute: (key: Key) => Value, key: Key): Value {
    if (this.depth >= MAX_DEPTH) return fallback;
    this.depth++;
    try {
      return compute(key);
    } finally {
      this.depth--;
    }
  }

  clear(): void {
    for (const table of this.tables) table.clear();
  }
}
