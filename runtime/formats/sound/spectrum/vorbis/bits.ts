import { BadFile } from "../../../../files/reader";
import { DAMAGED } from "../samples";

/** An audio packet may end early on purpose. */
export class EndOfPacket extends BadFile {}

/** Lowest bit first. */
export class Bits {
  constructor(
    private readonly bytes: Uint8Array,
    private position = 0,
  ) {}

  flag(): boolean {
    const byte = this.bytes[this.position >>> 3];
    if (byte === undefined) throw new EndOfPacket(DAMAGED);
    return ((byte >> (this.position++ & 7)) & 1) === 1;
  }

  read(count: number): number {
    let value = 0;
    for (let i = 0; i < count; i++) if (this.flag()) value |= 1 << i;
    return value >>> 0;
  }

  /** Reads an index, and gives the item there. */
  pick<T>(items: readonly T[], count = 8): T {
    return itemOf(items, this.read(count));
  }
}

export function itemOf<T>(items: readonly T[], index: number): T {
  if (index >= items.length) throw new BadFile(DAMAGED);
  return items[index];
}

/** How many bits a number takes. */
export function widthOf(value: number): number {
  return 32 - Math.clz32(value);
}
