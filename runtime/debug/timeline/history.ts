import type { Moment } from "./moment";

/** The shares of the allowance for bulk data and for draw commands. The rest is for the logs of a long run. */
const BULK_SHARE = 0.7;
const COMMAND_SHARE = 0.2;
/** Generous guesses at what V8 takes. */
const BYTES_PER_COMMAND = 200;
const BYTES_PER_MOMENT = 1000;

interface Stored {
  moment: Moment;
  /** Where its bulk begins, as a count of all the bytes that went before. */
  start: number;
  commandBytes: number;
}

/** The frames that were made last, as many as fit in a fixed amount of memory. */
export class History {
  /** Written in a circle, so that storing a frame allocates next to nothing. */
  private readonly ring: Uint8Array;
  private readonly commandAllowance: number;
  /** Oldest first. */
  private readonly stored = new Map<number, Stored>();
  private written = 0;
  private commandBytes = 0;

  constructor(maxBytes: number) {
    this.ring = new Uint8Array(aligned(maxBytes * BULK_SHARE));
    this.commandAllowance = maxBytes * COMMAND_SHARE;
  }

  get(frame: number): Moment | undefined {
    return this.stored.get(frame)?.moment;
  }

  add(moment: Moment): void {
    const parts = Object.entries(moment.bulk);
    const size = parts.reduce((sum, [, bytes]) => sum + aligned(bytes.length), 0);
    if (size >= this.ring.length || this.stored.has(moment.frame)) return;

    const room = this.ring.length - (this.written % this.ring.length);
    const start = size > room ? this.written + room : this.written;
    const commandBytes =
      BYTES_PER_MOMENT + moment.drawList.commands.length * BYTES_PER_COMMAND + (moment.targets?.bytes ?? 0);
    this.written = start + size;
    this.commandBytes += commandBytes;
    this.evict();

    let offset = start % this.ring.length;
    const copies = parts.map(([name, bytes]) => {
      const copy = this.ring.subarray(offset, offset + bytes.length);
      copy.set(bytes);
      offset += aligned(bytes.length);
      return [name, copy];
    });
    this.stored.set(moment.frame, {
      moment: { ...moment, bulk: Object.fromEntries(copies) },
      start,
      commandBytes,
    });
  }

  forgetAfter(frame: number): void {
    for (const [key, entry] of this.stored) if (key > frame) this.remove(entry);
    if (this.stored.size === 0) this.written = 0;
  }

  private evict(): void {
    for (const entry of this.stored.values()) {
      if (entry.start >= this.written - this.ring.length && this.commandBytes <= this.commandAllowance)
        return;
      this.remove(entry);
    }
  }

  private remove({ moment, commandBytes }: Stored): void {
    this.stored.delete(moment.frame);
    this.commandBytes -= commandBytes;
  }
}

/** So that any kind of typed array can view a part. */
function aligned(bytes: number): number {
  return Math.ceil(bytes / 8) * 8;
}
