import { boolean, integer, number, ofType, optional, string } from "../parameters";
import { does, gives, onlyIn, PATH } from "../shorthands";

const stream = ofType("lstg.IO.Stream");
const SELF = [stream("self")] as const;
const READER = [ofType("lstg.IO.BinaryReader")("self")] as const;
const WRITER = ofType("lstg.IO.BinaryWriter")("self");
const DONE = boolean("done");

const READ = gives(
  optional(number("value")),
  READER,
  "Reads a little-endian number, or gives nil at the end of the stream.",
  "按小端序读取一个数，到达流末尾时返回 nil。",
);
const WRITE = gives(
  DONE,
  [WRITER, number("value")],
  "Writes a little-endian number.",
  "按小端序写入一个数。",
);
const LOCK = does(
  SELF,
  "Has no effect, as scripts run on one thread.",
  "脚本只在一个线程中运行，因此不起作用。",
);

export const STREAM_FUNCTIONS = onlyIn(["sub<0.19.202"], {
  "lstg.IO.FileStream": gives(
    optional(stream("stream")),
    [PATH],
    "A stream that reads a file, found through the packs and search paths, or nil.",
    "按资源包和搜索路径找到文件，返回其只读流；找不到则返回 nil。",
  ),
  "lstg.IO.MemoryStream": gives(
    optional(stream("stream")),
    [integer("length"), integer("writable"), integer("resizable")],
    "A stream of zero bytes. The last two arguments are 0 or 1.",
    "创建内容全为零的内存流。后两个参数取 0 或 1。",
  ),
  "lstg.IO.Stream:CanWrite": gives(boolean("writable"), SELF, "Whether it can be written.", "是否可写。"),
  "lstg.IO.Stream:CanResize": gives(
    boolean("resizable"),
    SELF,
    "Whether its length can change.",
    "长度是否可变。",
  ),
  "lstg.IO.Stream:GetLength": gives(integer("length"), SELF, "Its length in bytes.", "返回字节长度。"),
  "lstg.IO.Stream:SetLength": gives(
    DONE,
    [...SELF, integer("length")],
    "Cuts it, or adds zeros.",
    "截断或以零补足。",
  ),
  "lstg.IO.Stream:GetPosition": gives(
    integer("position"),
    SELF,
    "Where it is, from 0.",
    "返回当前位置，从 0 开始。",
  ),
  "lstg.IO.Stream:SetPosition": gives(
    DONE,
    [...SELF, string("origin", { is: "oneOf", values: ["set", "cur", "end"] }), integer("offset")],
    "Moves in it, no further than its ends.",
    "移动读写位置，不会越过两端。",
  ),
  "lstg.IO.Stream:ReadBytes": {
    parameters: [...SELF, integer("count")],
    results: [optional(string("bytes")), integer("count")],
    en: "Reads bytes, and gives those before the first zero, or nil if there were too few.",
    zh: "读取若干字节，返回第一个零字节之前的部分；字节不足时返回 nil。",
  },
  "lstg.IO.Stream:WriteBytes": {
    parameters: [...SELF, string("bytes")],
    results: [DONE, integer("count")],
    en: "Writes the bytes before the first zero.",
    zh: "写入第一个零字节之前的内容。",
  },
  "lstg.IO.Stream:Lock": LOCK,
  "lstg.IO.Stream:TryLock": { ...LOCK, results: [boolean("locked")] },
  "lstg.IO.Stream:Unlock": LOCK,
  "lstg.IO.BinaryReader": gives(
    READER[0],
    [stream("stream")],
    "Reads values from a stream.",
    "创建从流中读取数值的对象。",
  ),
  "lstg.IO.BinaryReader:ReadChar": gives(
    optional(string("byte")),
    READER,
    "Reads a byte as text.",
    "读取一个字符。",
  ),
  "lstg.IO.BinaryReader:ReadChars": gives(
    optional(string("bytes")),
    [...READER, integer("count")],
    "Reads bytes, and gives those before the first zero.",
    "读取若干字节，返回第一个零字节之前的部分。",
  ),
  "lstg.IO.BinaryReader:ReadByte": READ,
  "lstg.IO.BinaryReader:ReadInt16": READ,
  "lstg.IO.BinaryReader:ReadUInt16": READ,
  "lstg.IO.BinaryReader:ReadInt32": READ,
  "lstg.IO.BinaryReader:ReadFloat": READ,
  "lstg.IO.BinaryReader:ReadDouble": READ,
  "lstg.IO.BinaryWriter": gives(
    WRITER,
    [stream("stream")],
    "Writes values to a stream.",
    "创建向流中写入数值的对象。",
  ),
  "lstg.IO.BinaryWriter:WriteChar": gives(
    DONE,
    [WRITER, string("text")],
    "Writes its first byte.",
    "写入其第一个字节。",
  ),
  "lstg.IO.BinaryWriter:WriteChars": gives(
    DONE,
    [WRITER, string("bytes")],
    "Writes the bytes before the first zero.",
    "写入第一个零字节之前的内容。",
  ),
  "lstg.IO.BinaryWriter:WriteByte": WRITE,
  "lstg.IO.BinaryWriter:WriteInt16": WRITE,
  "lstg.IO.BinaryWriter:WriteUInt16": WRITE,
  "lstg.IO.BinaryWriter:WriteInt32": WRITE,
  "lstg.IO.BinaryWriter:WriteFloat": WRITE,
  "lstg.IO.BinaryWriter:WriteDouble": WRITE,
});
