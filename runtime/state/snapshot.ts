import { Contents, isObject, type Layout, layoutOf } from "./layouts";

/** About what V8 takes, in bytes. A record also keeps its object alive, and that is counted as one more copy. */
const SIZE = { record: 112, value: 12, reference: 8 };
/** A shorter string is likely a constant of some script. */
const LONG_STRING = 256;

/** What one object held. Snapshots share a record for as long as its object does not change. */
class ObjectRecord {
  /** The last pass that met it. */
  pass = 0;

  constructor(
    readonly object: object,
    readonly layout: Layout<object>,
    readonly saved: readonly unknown[],
    readonly bytes: number,
  ) {}
}

let passCount = 0;

/** The state of all objects that could be reached from a root, at one time. It never changes. */
export class Snapshot {
  /** @param bytes about how much memory it added to the previous snapshot */
  constructor(
    readonly records: readonly ObjectRecord[],
    readonly bytes: number,
  ) {}

  /** Writes the state back into the same objects. They may be in an earlier or a later state. */
  restore(root: object): void {
    if (root !== this.records[0].object) throw new Error("The snapshot is of another game.");
    const now = new Contents();
    for (const { object, layout, saved } of this.records) {
      now.count = 0;
      layout.read(object, now, saved);
      if (!now.equals(saved)) layout.write(object, saved);
    }
  }

  /** What `bytes` would be if it shared nothing. */
  get totalBytes(): number {
    return this.bytesBeyond(undefined);
  }

  /** What `bytes` would be, had it followed another snapshot. Use it when the one between them is dropped. */
  bytesBeyond(other: Snapshot | undefined): number {
    const pass = ++passCount;
    for (const record of other?.records ?? []) record.pass = pass;
    let bytes = this.records.length * SIZE.reference;
    for (const record of this.records) if (record.pass !== pass) bytes += record.bytes;
    return bytes;
  }

  *objects(): Generator<object> {
    for (const { object } of this.records) yield object;
  }
}

/** Takes snapshots. It keeps an index of the last one, as the next usually follows that. */
export class Snapshotter {
  private last: Snapshot | undefined;
  private readonly index = new Map<object, ObjectRecord>();

  /** @param previous a snapshot with which to share the records of unchanged objects */
  take(root: object, previous?: Snapshot): Snapshot {
    const { index } = this;
    if (previous === undefined || previous !== this.last) {
      index.clear();
      for (const record of previous?.records ?? []) index.set(record.object, record);
    }
    this.last = undefined;
    const pass = ++passCount;
    const snapshot = this.walk([root], pass);
    for (const { object, pass: lastPass } of previous?.records ?? [])
      if (lastPass !== pass && index.get(object)?.pass !== pass) index.delete(object);
    return (this.last = snapshot);
  }

  private walk(pending: object[], pass: number): Snapshot {
    const { index } = this;
    const records: ObjectRecord[] = [];
    const now = new Contents();
    let bytes = 0;
    for (let object; (object = pending.pop()) !== undefined;) {
      let record = index.get(object);
      if (record?.pass === pass) continue;
      const layout = record?.layout ?? layoutOf(object);
      now.count = 0;
      layout.read(object, now, record?.saved);
      if (record === undefined || !now.equals(record.saved)) {
        const saved = now.values.slice(0, now.count);
        const size = sizeOf(saved, record?.saved) + (layout.extraBytes?.(object) ?? 0);
        index.set(object, (record = new ObjectRecord(object, layout, saved, size)));
        bytes += size;
      }
      record.pass = pass;
      records.push(record);
      for (const value of record.saved) if (isObject(value)) pending.push(value);
    }
    return new Snapshot(records, bytes + records.length * SIZE.reference);
  }
}

function sizeOf(saved: readonly unknown[], earlier: readonly unknown[] | undefined): number {
  let bytes = SIZE.record + saved.length * SIZE.value * (earlier ? 1 : 2);
  for (let i = 0; i < saved.length; i++) {
    const value = saved[i];
    if (typeof value === "string" && value.length >= LONG_STRING && value !== earlier?.[i])
      bytes += value.length;
  }
  return bytes;
}
