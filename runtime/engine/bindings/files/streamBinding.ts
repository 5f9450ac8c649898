import { entriesIn } from "../../../catalog/lstg/history";
import { STREAM_FUNCTIONS } from "../../../catalog/modules/streams";
import { fromBytes, toBytes, toText } from "../../../files/bytes";
import { Binder } from "../../../lua/bind/bind";
import { instanceOf } from "../../../lua/bind/conversions";
import { HostError } from "../../../lua/errors";
import { MAX_STRING_LENGTH } from "../../../lua/values/budget";
import { type LuaTable, Userdata } from "../../../lua/values/values";
import type { BindingContext } from "../common/bindingContext";

/** Bytes in memory. What does not fit is read or written in part, and counts as a failure. */
export class Stream extends Userdata {
  position = 0;
  isWritable = false;
  isResizable = false;
  /** Of the file that it holds, as the script wrote it. */
  path: string | undefined;
  length: number;

  constructor(
    metatable: LuaTable,
    private bytes: Uint8Array,
  ) {
    super(metatable);
    this.length = bytes.length;
  }

  read(count: number): Uint8Array {
    const part = this.bytes.subarray(
      this.position,
      Math.min(this.position + Math.max(count, 0), this.length),
    );
    this.position += part.length;
    return part;
  }

  /** Gives how many were written. */
  write(bytes: Uint8Array): number {
    if (this.isResizable && this.position + bytes.length > this.length)
      this.resize(this.position + bytes.length);
    const part = bytes.subarray(0, this.length - this.position);
    this.bytes.set(part, this.position);
    this.position += part.length;
    return part.length;
  }

  resize(length: number): boolean {
    if (length < 0 || length > MAX_STRING_LENGTH) return false;
    this.bytes.fill(0, length, this.length);
    if (length > this.bytes.length) {
      const larger = new Uint8Array(Math.max(length, 2 * this.bytes.length));
      larger.set(this.bytes);
      this.bytes = larger;
    }
    this.length = length;
    this.position = Math.min(this.position, length);
    return true;
  }

  /** A move forward to the very end counts as a failure too. */
  seek(origin: string, offset: number): boolean {
    const target = (origin === "cur" ? this.position : origin === "end" ? this.length : 0) + offset;
    this.position = Math.min(Math.max(target, 0), this.length);
    return target >= 0 && (offset <= 0 || target < this.length);
  }
}

class StreamUser extends Userdata {
  constructor(
    metatable: LuaTable,
    readonly stream: Stream,
  ) {
    super(metatable);
  }
}
class Reader extends StreamUser {}
class Writer extends StreamUser {}

interface StreamTypes {
  "lstg.IO.Stream": Stream;
  "lstg.IO.BinaryReader": Reader;
  "lstg.IO.BinaryWriter": Writer;
}

const SIZES = { Uint8: 1, Int16: 2, Uint16: 2, Int32: 4, Float32: 4, Float64: 8 };

/** `lstg.IO` */
export function bindStreams({ script, world: { files, reporter, settings } }: BindingContext): void {
  const binder = new Binder<StreamTypes>(script, {
    hostTypes: {
      "lstg.IO.Stream": instanceOf(Stream),
      "lstg.IO.BinaryReader": instanceOf(Reader),
      "lstg.IO.BinaryWriter": instanceOf(Writer),
    },
    onInertCall: (name) => reporter.inertCall(name),
  });
  script.keep(binder);
  const open = (bytes: Uint8Array): Stream => new Stream(binder.metatableOf("lstg.IO.Stream"), bytes);

  binder.bind(entriesIn(settings.flavour, STREAM_FUNCTIONS), {
    "lstg.IO.FileStream"(path) {
      const file = files.find(toText(path));
      return file && Object.assign(open(files.read(file)), { path });
    },
    "lstg.IO.MemoryStream"(length, writable, resizable) {
      const stream = Object.assign(open(new Uint8Array(0)), {
        isWritable: writable !== 0,
        isResizable: resizable !== 0,
      });
      return stream.resize(length) ? stream : undefined;
    },
    "lstg.IO.Stream:CanWrite": (stream) => stream.isWritable,
    "lstg.IO.Stream:CanResize": (stream) => stream.isResizable,
    "lstg.IO.Stream:GetLength": (stream) => stream.length,
    "lstg.IO.Stream:SetLength"(stream, length) {
      if (!stream.isResizable) throw new HostError("Failed to resize stream. Resizing is not supported.");
      return stream.resize(length);
    },
    "lstg.IO.Stream:GetPosition": (stream) => stream.position,
    "lstg.IO.Stream:SetPosition": (stream, origin, offset) => stream.seek(origin, offset),
    "lstg.IO.Stream:ReadBytes"(stream, count) {
      const start = stream.position;
      return [readText(stream, count), stream.position - start];
    },
    "lstg.IO.Stream:WriteBytes"(stream, text) {
      const start = writable(stream).position;
      return [writeText(stream, text), stream.position - start];
    },
    "lstg.IO.Stream:Lock": () => undefined,
    "lstg.IO.Stream:TryLock": () => true,
    "lstg.IO.Stream:Unlock": () => undefined,
    "lstg.IO.BinaryReader": (stream) => new Reader(binder.metatableOf("lstg.IO.BinaryReader"), stream),
    "lstg.IO.BinaryReader:ReadChar": ({ stream }) => readText(stream, 1),
    "lstg.IO.BinaryReader:ReadChars": ({ stream }, count) => readText(stream, count),
    "lstg.IO.BinaryReader:ReadByte": reader("Uint8"),
    "lstg.IO.BinaryReader:ReadInt16": reader("Int16"),
    "lstg.IO.BinaryReader:ReadUInt16": reader("Uint16"),
    "lstg.IO.BinaryReader:ReadInt32": reader("Int32"),
    "lstg.IO.BinaryReader:ReadFloat": reader("Float32"),
    "lstg.IO.BinaryReader:ReadDouble": reader("Float64"),
    "lstg.IO.BinaryWriter": (stream) =>
      new Writer(binder.metatableOf("lstg.IO.BinaryWriter"), writable(stream)),
    "lstg.IO.BinaryWriter:WriteChar": ({ stream }, text) => stream.write(toBytes(text[0] ?? "\0")) === 1,
    "lstg.IO.BinaryWriter:WriteChars": ({ stream }, text) => writeText(stream, text),
    "lstg.IO.BinaryWriter:WriteByte": writer("Uint8"),
    "lstg.IO.BinaryWriter:WriteInt16": writer("Int16"),
    "lstg.IO.BinaryWriter:WriteUInt16": writer("Uint16"),
    "lstg.IO.BinaryWriter:WriteInt32": writer("Int32"),
    "lstg.IO.BinaryWriter:WriteFloat": writer("Float32"),
    "lstg.IO.BinaryWriter:WriteDouble": writer("Float64"),
  });
}

function writable(stream: Stream): Stream {
  if (!stream.isWritable) throw new HostError("Failed to write data. Writing data is not supported.");
  return stream;
}

// The real engine passes text as C strings, which end at the first zero.

function readText(stream: Stream, count: number): string | undefined {
  const bytes = stream.read(count);
  return bytes.length === count ? fromBytes(bytes).split("\0", 1)[0] : undefined;
}

function writeText(stream: Stream, text: string): boolean {
  const bytes = toBytes(text.split("\0", 1)[0]);
  return stream.write(bytes) === bytes.length;
}

function reader(type: keyof typeof SIZES): (self: Reader) => number | undefined {
  return ({ stream }) => {
    const { buffer, byteOffset, length } = stream.read(SIZES[type]);
    return length === SIZES[type] ? new DataView(buffer)[`get${type}`](byteOffset, true) : undefined;
  };
}

function writer(type: keyof typeof SIZES): (self: Writer, value: number) => boolean {
  return ({ stream }, value) => {
    const bytes = new Uint8Array(SIZES[type]);
    new DataView(bytes.buffer)[`set${type}`](0, value, true);
    return stream.write(bytes) === bytes.length;
  };
}
