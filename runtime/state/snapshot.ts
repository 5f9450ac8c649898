import { Contents, isObject, type Layout, layoutOf } from "./layouts";

/** About what V8 takes, in bytes. A record also keeps its object alive, and that is counted as one more copy. */
const SIZE = { record: 112, value: 12, reference: 8 };
/** A shorter string is likely a constant of some script. */
const LONG_STRING = 256;

/** What one object held. Snapshots share a record for as long as its object does not change. */
class ObjectRecord {
  /** For `bytesBeyond` to mark it with. */
  pass = 0;

  constructor(
    readonly object: object,
    readonly layout: Layout<object>,
    readonly saved: readonly unknown[],
    readonly bytes: number,
  ) {}
}

let passCount = 0;

/** Of one snapshot that shares nothing. Taking it needs as much again, and a larger one could fill the heap. */
const MAX_BYTES = 512 * 2 ** 20;

/** The game is unharmed, and can still be replayed from the start. */
export class SnapshotTooLarge extends Error {}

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

/** What a `Snapshotter` knows of an object. */
class Node {
  /** The last pass that met it. */
  pass = 0;
  /** Those of the objects in its record, so that a walk need not look them up while it is unchanged. */
  children: Node[] | undefined = undefined;

  constructor(
    readonly object: object,
    readonly layout: Layout<object>,
    public record: ObjectRecord | undefined,
  ) {}
}

/** Takes snapshots. It keeps an index of the last one, as the next usually follows that. */
export class Snapshotter {
  private last: Snapshot | undefined;
  private readonly index = new Map<object, Node>();

  constructor(private readonly maxBytes = MAX_BYTES) {}

  /** @param previous a snapshot with which to share the records of unchanged objects */
  take(root: object, previous?: Snapshot): Snapshot {
    if (previous === undefined || previous !== this.last) {
      this.index.clear();
      for (const record of previous?.records ?? [])
        this.index.set(record.object, new Node(record.object, record.layout, record));
    }
    this.last = undefined;
    const pass = ++passCount;
    const snapshot = this.walk(root, pass);
    this.index.forEach((node, object, index) => node.pass === pass || index.delete(object));
    return (this.last = snapshot);
  }

  private walk(root: object, pass: number): Snapshot {
    const pending = [Object.assign(this.nodeOf(root), { pass })];
    const records: ObjectRecord[] = [];
    const now = new Contents();
    let bytes = 0;
    // Strings do not count here, since they are not copied.
    let room = this.maxBytes;
    for (let node; (node = pending.pop()) !== undefined;) {
      const { object, layout } = node;
      const earlier = node.record?.saved;
      now.count = 0;
      layout.read(object, now, earlier);
      if (node.record === undefined || !now.equals(node.record.saved)) {
        const saved = now.values.slice(0, now.count);
        const size = sizeOf(saved, earlier) + (layout.extraBytes?.(object) ?? 0);
        node.record = new ObjectRecord(object, layout, saved, size);
        node.children = undefined;
        bytes += size;
      }
      if ((room -= SIZE.record + 2 * now.count * SIZE.value) < 0) {
        this.index.clear();
        throw new SnapshotTooLarge("The game's state is too large for a snapshot.");
      }
      records.push(node.record);
      for (const child of (node.children ??= this.nodesIn(node.record.saved))) {
        if (child.pass === pass) continue;
        child.pass = pass;
        pending.push(child);
      }
    }
    return new Snapshot(records, bytes + records.length * SIZE.reference);
  }

  private nodesIn(values: readonly unknown[]): Node[] {
    const nodes = [];
    for (const value of values) if (isObject(value)) nodes.push(this.nodeOf(value));
    // Without the room to grow that pushing has made.
    return nodes.slice();
  }

  private nodeOf(object: object): Node {
    let node = this.index.get(object);
    if (node === undefined) this.index.set(object, (node = new Node(object, layoutOf(object), undefined)));
    return node;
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
