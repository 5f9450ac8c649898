import { BYTES_PER_COMMAND } from "./assetSet";
import type { FrameRecord } from "./frameRecord";

/** The shares of the allowance for bulk data and for draw commands. The rest is for the logs of a long run. */
const BULK_SHARE = 0.7;
const COMMAND_SHARE = 0.2;
/** A generous guess at what V8 takes. */
const BYTES_PER_RECORD = 1000;
const ROOM_TO_GROW = 1.25;

interface Stored {
  frameRecord: FrameRecord;
  /** Where its bulk begins, as a count of all the bytes that went before. */
  start: number;
  commandBytes: number;
}

/** The frames that were made last, as many as fit in a fixed amount of memory. */
export class History {
  /** Written in a circle, so that storing a frame allocates next to nothing. */
  private readonly ring: Uint8Array<ArrayBuffer>;
  private readonly commandAllowance: number;
  /** Oldest first. */
  private readonly stored = new Map<number, Stored>();
  private written = 0;
  private lastSize = 0;
  private commandBytes = 0;

  constructor(maxBytes: number) {
    this.ring = new Uint8Array(aligned(maxBytes * BULK_SHARE));
    this.commandAllowance = maxBytes * COMMAND_SHARE;
  }

  get(frame: number): FrameRecord | undefined {
    return this.stored.get(frame)?.frameRecord;
  }

  /** Where a frame's bulk may be made, part after part, so that `add` need not copy it. It may prove too small. */
  roomFor(frame: number): Uint8Array<ArrayBuffer> | undefined {
    const size = aligned(this.lastSize * ROOM_TO_GROW);
    if (size >= this.ring.length / 4 || this.stored.has(frame)) return undefined;
    this.written = this.startFor(size);
    this.evict(this.written + size);
    const offset = this.written % this.ring.length;
    return this.ring.subarray(offset, offset + size);
  }

  add(frameRecord: FrameRecord): void {
    const { vertices, objects, laserNodes } = frameRecord.bulk;
    const size = aligned(vertices.length) + aligned(objects.length) + aligned(laserNodes.length);
    this.lastSize = size;
    if (size >= this.ring.length || this.stored.has(frameRecord.frame)) return;

    const start = this.startFor(size);
    const commandBytes =
      BYTES_PER_RECORD +
      frameRecord.drawList.commands.length * BYTES_PER_COMMAND +
      (frameRecord.targets?.bytes ?? 0);
    this.written = start + size;
    this.commandBytes += commandBytes;
    this.evict(this.written);

    const objectsStart = start + aligned(vertices.length);
    const bulk = {
      vertices: this.put(vertices, start),
      objects: this.put(objects, objectsStart),
      laserNodes: this.put(laserNodes, objectsStart + aligned(objects.length)),
    };
    this.stored.set(frameRecord.frame, {
      frameRecord: { ...frameRecord, bulk },
      start,
      commandBytes,
    });
  }

  forgetAfter(frame: number): void {
    for (const [key, entry] of this.stored) if (key > frame) this.remove(entry);
    if (this.stored.size === 0) this.written = 0;
  }

  private put(bytes: Uint8Array, start: number): Uint8Array {
    const { ring } = this;
    const offset = start % ring.length;
    if (bytes.buffer === ring.buffer && bytes.byteOffset === offset) return bytes;
    ring.set(bytes, offset);
    return ring.subarray(offset, offset + bytes.length);
  }

  /** A frame does not straddle the end of the ring. */
  private startFor(size: number): number {
    const left = this.ring.length - (this.written % this.ring.length);
    return size > left ? this.written + left : this.written;
  }

  private evict(end: number): void {
    for (const entry of this.stored.values()) {
      if (entry.start >= end - this.ring.length && this.commandBytes <= this.commandAllowance) return;
      this.remove(entry);
    }
  }

  private remove({ frameRecord, commandBytes }: Stored): void {
    this.stored.delete(frameRecord.frame);
    this.commandBytes -= commandBytes;
  }
}

/** So that any kind of typed array can view a part. */
function aligned(bytes: number): number {
  return Math.ceil(bytes / 8) * 8;
}
