import { MAX_FILE_MEGABYTES, MEGABYTE } from "../../files/limits";
import { countMemory } from "../../lua/values/budget";
import { type LuaTable, Userdata } from "../../lua/values/values";

export const MAX_STREAM_LENGTH = MAX_FILE_MEGABYTES * MEGABYTE;

export class Stream extends Userdata {
  position = 0;
  length: number;
  /** The file that it is a copy of, as a Lua string. */
  path: string | undefined = undefined;

  /** @param memory it may come to be longer than the stream, and is zero past its end */
  constructor(
    metatable: LuaTable,
    private memory: Uint8Array,
    readonly canWrite: boolean,
    readonly canResize: boolean,
  ) {
    super(metatable);
    this.length = memory.length;
    countMemory(memory.length);
  }

  resize(length: number): boolean {
    if (!this.canResize || length < 0 || length > MAX_STREAM_LENGTH) return false;
    if (length > this.memory.length) {
      const old = this.memory;
      this.memory = new Uint8Array(Math.max(length, 2 * old.length));
      this.memory.set(old);
      countMemory(this.memory.length);
    }
    this.memory.fill(0, length, this.length);
    this.length = length;
    this.position = Math.min(this.position, length);
    return true;
  }

  /** The bytes that there are, which may be fewer. */
  read(count: number): Uint8Array {
    const start = this.position;
    this.position = Math.min(start + Math.max(count, 0), this.length);
    return this.memory.subarray(start, this.position);
  }

  /** Gives how many found room. */
  write(bytes: Uint8Array): number {
    if (!this.canWrite) return 0;
    if (this.position + bytes.length > this.length) this.resize(this.position + bytes.length);
    const place = this.read(bytes.length);
    place.set(bytes.subarray(0, place.length));
    return place.length;
  }
}

export class BinaryReader extends Userdata {
  constructor(
    metatable: LuaTable,
    readonly stream: Stream,
  ) {
    super(metatable);
  }
}

export class BinaryWriter extends Userdata {
  constructor(
    metatable: LuaTable,
    readonly stream: Stream,
  ) {
    super(metatable);
  }
}
