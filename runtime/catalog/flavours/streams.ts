// ExPlus's `lstg.IO`: streams in memory, and readers and writers of little-endian values.

import { boolean, integer, number, ofType, optional, string } from "../parameters";
import { does, gives, onlyIn, PATH } from "../shorthands";
import type { Description, Parameter } from "../types";

export const STREAM = ofType("lstg.IO.Stream")("stream");
const READER = ofType("lstg.IO.BinaryReader")("reader");
const WRITER = ofType("lstg.IO.BinaryWriter")("writer");
const DONE = boolean("done");

type Method<List extends readonly Parameter[]> = Description & {
  parameters: List;
  results: readonly [Parameter];
};

function reads(en: string, zh: string): Method<readonly [typeof READER]> {
  return gives(
    optional(number("value")),
    [READER],
    `Reads ${en}, or gives nil at the end.`,
    `读取${zh}，到末尾则返回 nil。`,
  );
}

function writes(en: string, zh: string): Method<readonly [typeof WRITER, Parameter<"number", "required">]> {
  return gives(DONE, [WRITER, number("value")], `Writes ${en}.`, `写入${zh}。`);
}

export const STREAM_FUNCTIONS = onlyIn(["explus"], {
  "lstg.IO.FileStream": gives(
    optional(STREAM),
    [PATH],
    "Copies a file, packed or not, into a stream. Writing does not change the file.",
    "把文件（可位于压缩包内）复制到一个流中。写入不会改变文件。",
  ),
  "lstg.IO.MemoryStream": gives(
    optional(STREAM),
    [integer("length"), integer("writable"), integer("resizable")],
    "Makes a stream of zeros. The two flags are 0 or 1.",
    "创建内容全为零的流。两个标志取 0 或 1。",
  ),
  "lstg.IO.BinaryReader": gives(READER, [STREAM], "Makes a reader of a stream.", "创建流的读取器。"),
  "lstg.IO.BinaryWriter": gives(WRITER, [STREAM], "Makes a writer to a stream.", "创建流的写入器。"),

  "lstg.IO.Stream:CanWrite": gives(
    boolean("can"),
    [STREAM],
    "Whether it can be written to.",
    "判断是否可写。",
  ),
  "lstg.IO.Stream:CanResize": gives(
    boolean("can"),
    [STREAM],
    "Whether its length can change.",
    "判断长度是否可变。",
  ),
  "lstg.IO.Stream:GetLength": gives(integer("bytes"), [STREAM], "Its length.", "返回长度。"),
  "lstg.IO.Stream:SetLength": gives(
    DONE,
    [STREAM, integer("bytes")],
    "Cuts it, or adds zeros.",
    "截断流，或在末尾补零。",
  ),
  "lstg.IO.Stream:GetPosition": gives(
    integer("position"),
    [STREAM],
    "The position, from 0.",
    "返回当前位置，从 0 开始。",
  ),
  "lstg.IO.Stream:SetPosition": gives(
    DONE,
    [STREAM, string("origin", { is: "oneOf", values: ["set", "cur", "end"] }), integer("offset")],
    "Moves the position. It gives false for a move forward to the end, or past either end.",
    "移动当前位置。向前移动到末尾或越过任一端时返回 false。",
  ),
  "lstg.IO.Stream:ReadBytes": {
    parameters: [STREAM, integer("count")],
    results: [optional(string("bytes")), integer("count")],
    en: "Reads bytes, and gives those before the first zero. It gives nil if there are too few.",
    zh: "读取若干字节，返回第一个零之前的部分。字节不足时返回 nil。",
  },
  "lstg.IO.Stream:WriteBytes": {
    parameters: [STREAM, string("bytes")],
    results: [DONE, integer("count")],
    en: "Writes the bytes before the first zero.",
    zh: "写入第一个零之前的字节。",
  },
  "lstg.IO.Stream:Lock": does(
    [STREAM],
    "Keeps other threads out. Scripts have only one.",
    "阻止其他线程访问。脚本只有一个线程。",
  ),
  "lstg.IO.Stream:TryLock": gives(
    DONE,
    [STREAM],
    "As `Lock`, and tells whether it could.",
    "同 `Lock`，并返回是否成功。",
  ),
  "lstg.IO.Stream:Unlock": does([STREAM], "Undoes `Lock`.", "解除 `Lock`。"),

  "lstg.IO.BinaryReader:ReadChar": gives(
    optional(string("character")),
    [READER],
    "Reads one byte as a string.",
    "读取一个字节，以字符串返回。",
  ),
  "lstg.IO.BinaryReader:ReadChars": gives(
    optional(string("bytes")),
    [READER, integer("count")],
    "Reads bytes, and gives those before the first zero.",
    "读取若干字节，返回第一个零之前的部分。",
  ),
  "lstg.IO.BinaryReader:ReadByte": reads("an unsigned byte", "一个无符号字节"),
  "lstg.IO.BinaryReader:ReadInt16": reads("a 16-bit integer", "一个 16 位整数"),
  "lstg.IO.BinaryReader:ReadUInt16": reads("an unsigned 16-bit integer", "一个 16 位无符号整数"),
  "lstg.IO.BinaryReader:ReadInt32": reads("a 32-bit integer", "一个 32 位整数"),
  "lstg.IO.BinaryReader:ReadFloat": reads("a number in single precision", "一个单精度浮点数"),
  "lstg.IO.BinaryReader:ReadDouble": reads("a number in double precision", "一个双精度浮点数"),

  "lstg.IO.BinaryWriter:WriteChar": gives(
    DONE,
    [WRITER, string("character")],
    "Writes a string's first byte.",
    "写入字符串的第一个字节。",
  ),
  "lstg.IO.BinaryWriter:WriteChars": gives(
    DONE,
    [WRITER, string("bytes")],
    "Writes the bytes before the first zero.",
    "写入第一个零之前的字节。",
  ),
  "lstg.IO.BinaryWriter:WriteByte": writes("an unsigned byte", "一个无符号字节"),
  "lstg.IO.BinaryWriter:WriteInt16": writes("a 16-bit integer", "一个 16 位整数"),
  "lstg.IO.BinaryWriter:WriteUInt16": writes("an unsigned 16-bit integer", "一个 16 位无符号整数"),
  "lstg.IO.BinaryWriter:WriteInt32": writes("a 32-bit integer", "一个 32 位整数"),
  "lstg.IO.BinaryWriter:WriteFloat": writes("a number in single precision", "一个单精度浮点数"),
  "lstg.IO.BinaryWriter:WriteDouble": writes("a number in double precision", "一个双精度浮点数"),
});
