import { STREAM_FUNCTIONS } from "../../../catalog/flavours/streams";
import { fromBytes, toBytes, toText } from "../../../files/bytes";
import { HostError } from "../../../lua/errors";
import type { BindingContext } from "../../bindings/common/bindingContext";
import { BinaryReader, BinaryWriter, MAX_STREAM_LENGTH, Stream } from "../../files/streams";

type NumberFormat = "Uint8" | "Int16" | "Uint16" | "Int32" | "Float32" | "Float64";

export function bindStreams({ binder, world: { files } }: BindingContext): void {
  binder.bind(STREAM_FUNCTIONS, {
    "lstg.IO.FileStream"(path) {
      const file = files.find(toText(path));
      return (
        file && Object.assign(new Stream(streams, Uint8Array.from(files.read(file)), true, false), { path })
      );
    },
    "lstg.IO.MemoryStream": (length, writable, resizable) =>
      length >= 0 && length <= MAX_STREAM_LENGTH
        ? new Stream(streams, new Uint8Array(length), writable !== 0, resizable !== 0)
        : undefined,
    "lstg.IO.BinaryReader": (stream) => new BinaryReader(readers, stream),
    "lstg.IO.BinaryWriter": (stream) => new BinaryWriter(writers, stream),

    "lstg.IO.Stream:CanWrite": (stream) => stream.canWrite,
    "lstg.IO.Stream:CanResize": (stream) => stream.canResize,
    "lstg.IO.Stream:GetLength": (stream) => stream.length,
    "lstg.IO.Stream:SetLength"(stream, length) {
      if (!stream.canResize) throw new HostError("Failed to resize stream. Resizing is not supported.");
      return stream.resize(length);
    },
    "lstg.IO.Stream:GetPosition": (stream) => stream.position,
    "lstg.IO.Stream:SetPosition"(stream, origin, offset) {
      const target = offset + (origin === "cur" ? stream.position : origin === "end" ? stream.length : 0);
      stream.position = Math.min(Math.max(target, 0), stream.length);
      return target >= 0 && (offset <= 0 || target < stream.length);
    },
    "lstg.IO.Stream:ReadBytes"(stream, count) {
      const bytes = stream.read(count);
      return [bytes.length === count ? untilZero(fromBytes(bytes)) : undefined, bytes.length];
    },
    "lstg.IO.Stream:WriteBytes"(stream, text) {
      if (!stream.canWrite) throw new HostError("Failed to write data. Writing data is not supported.");
      const count = stream.write(toBytes(untilZero(text)));
      return [count === untilZero(text).length, count];
    },
    "lstg.IO.Stream:Lock": () => undefined,
    "lstg.IO.Stream:TryLock": () => true,
    "lstg.IO.Stream:Unlock": () => undefined,

    "lstg.IO.BinaryReader:ReadChar": (reader) => readText(reader, 1),
    "lstg.IO.BinaryReader:ReadChars": readText,
    "lstg.IO.BinaryReader:ReadByte": numberReader("Uint8", 1),
    "lstg.IO.BinaryReader:ReadInt16": numberReader("Int16", 2),
    "lstg.IO.BinaryReader:ReadUInt16": numberReader("Uint16", 2),
    "lstg.IO.BinaryReader:ReadInt32": numberReader("Int32", 4),
    "lstg.IO.BinaryReader:ReadFloat": numberReader("Float32", 4),
    "lstg.IO.BinaryReader:ReadDouble": numberReader("Float64", 8),

    "lstg.IO.BinaryWriter:WriteChar": (writer, text) => writeAll(writer, toBytes(text[0] ?? "\0")),
    "lstg.IO.BinaryWriter:WriteChars": (writer, text) => writeAll(writer, toBytes(untilZero(text))),
    "lstg.IO.BinaryWriter:WriteByte": numberWriter("Uint8", 1),
    "lstg.IO.BinaryWriter:WriteInt16": numberWriter("Int16", 2),
    "lstg.IO.BinaryWriter:WriteUInt16": numberWriter("Uint16", 2),
    "lstg.IO.BinaryWriter:WriteInt32": numberWriter("Int32", 4),
    "lstg.IO.BinaryWriter:WriteFloat": numberWriter("Float32", 4),
    "lstg.IO.BinaryWriter:WriteDouble": numberWriter("Float64", 8),
  });
  const streams = binder.metatableOf("lstg.IO.Stream");
  const readers = binder.metatableOf("lstg.IO.BinaryReader");
  const writers = binder.metatableOf("lstg.IO.BinaryWriter");
}

/** The engine passes these strings as C's. */
function untilZero(text: string): string {
  return text.split("\0", 1)[0];
}

function readText({ stream }: BinaryReader, count: number): string | undefined {
  const bytes = stream.read(count);
  return bytes.length === count ? untilZero(fromBytes(bytes)) : undefined;
}

function writeAll({ stream }: BinaryWriter, bytes: Uint8Array): boolean {
  return stream.write(bytes) === bytes.length;
}

function numberReader(format: NumberFormat, size: number): (reader: BinaryReader) => number | undefined {
  return ({ stream }) => {
    const { buffer, byteOffset, length } = stream.read(size);
    return length === size ? new DataView(buffer)[`get${format}`](byteOffset, true) : undefined;
  };
}

function numberWriter(format: NumberFormat, size: number): (writer: BinaryWriter, value: number) => boolean {
  return (writer, value) => {
    const bytes = new Uint8Array(size);
    new DataView(bytes.buffer)[`set${format}`](0, value, true);
    return writeAll(writer, bytes);
  };
}
