import { createMultibyteDecoder, createMultibyteEncoder } from "@exodus/bytes/multi-byte.js";
import { createSinglebyteDecoder, createSinglebyteEncoder } from "@exodus/bytes/single-byte.js";
import { UNDECODED } from "../../files/text";
import type { Argument, NativeFunctions } from "../../lua/library/ffi/calls";
import type { Process } from "./process";

const CP_UTF8 = 65001;
/** `CP_ACP`, `CP_OEMCP`, `CP_MACCP` and `CP_THREAD_ACP`. */
const LAST_SYSTEM_CODE_PAGE = 3;
const MB_ERR_INVALID_CHARS = 0x8;
const WC_ERR_INVALID_CHARS = 0x80;
const LONE_SURROGATE = /\p{Surrogate}/u;

interface CodePage {
  /** Puts `UNDECODED` for bytes that mean nothing. */
  decode(bytes: Uint8Array): string;
  /** Throws for a character that it lacks. */
  encode(text: string): Uint8Array;
}

const MULTIBYTE = new Map([
  [932, "shift_jis"],
  [936, "gbk"],
  [949, "euc-kr"],
  [950, "big5"],
  [54936, "gb18030"],
]);
const SINGLE_BYTE = new Map([
  [866, "ibm866"],
  [874, "windows-874"],
  ...Array.from({ length: 9 }, (_, i) => [1250 + i, `windows-${1250 + i}`] as const),
  [28591, "iso-8859-1"],
]);

const UTF8: CodePage = {
  decode: (bytes) => new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes),
  encode: (text) => new TextEncoder().encode(text),
};

/** How a function takes and gives text: its name ends in A for the system's code page, and in W for UTF-16. */
export class Charset {
  constructor(
    readonly suffix: "A" | "W",
    /** In bytes. Lengths count these units. */
    readonly unit: 1 | 2,
    readonly decode: (bytes: Uint8Array) => string,
    readonly encode: (text: string) => Uint8Array,
  ) {}

  /** Null reads as empty. */
  read(text: Argument): string {
    return text.isNull ? "" : this.decode(text.string(this.unit));
  }

  /** Gives the length written, or if there is no room, the length needed with the closing zero. */
  write(buffer: Argument, capacity: number, text: string): number {
    const bytes = this.encode(`${text}\0`);
    const needed = bytes.length / this.unit;
    if (needed > capacity) return needed;
    buffer.bytes(bytes.length).set(bytes);
    return needed - 1;
  }
}

/**
 * The system's code page is UTF-8, as `io` and `lfs` take paths in that, and no name is then lost. But what is
 * not UTF-8 is read as GBK, since the data of these games was written on Chinese Windows.
 */
export const ANSI = new Charset(
  "A",
  1,
  (bytes) => {
    const text = UTF8.decode(bytes);
    return isLossless(UTF8, text, bytes) ? text : createMultibyteDecoder("gbk", true)(bytes);
  },
  UTF8.encode,
);

export const WIDE = new Charset(
  "W",
  2,
  (bytes) => Array.from(new Uint16Array(bytes.slice().buffer), (unit) => String.fromCharCode(unit)).join(""),
  (text) => new Uint8Array(Uint16Array.from({ length: text.length }, (_, i) => text.charCodeAt(i)).buffer),
);

/** Each function under both of its names. */
export function inBothForms(functionsFor: (charset: Charset) => NativeFunctions): NativeFunctions {
  return Object.fromEntries(
    [ANSI, WIDE].flatMap((charset) =>
      Object.entries(functionsFor(charset)).map(([name, call]) => [name + charset.suffix, call]),
    ),
  );
}

export function codePageFunctions(process: Process): NativeFunctions {
  /** With a capacity of 0, the caller only asks for the length. */
  const deliver = (bytes: Uint8Array, unit: number, buffer: Argument, capacity: number): number => {
    const length = bytes.length / unit;
    if (capacity === 0) return length;
    if (capacity < 0 || buffer.isNull) return process.fail("INVALID_PARAMETER");
    buffer.bytes(Math.min(length, capacity) * unit).set(bytes.subarray(0, capacity * unit));
    return length > capacity ? process.fail("INSUFFICIENT_BUFFER") : length;
  };
  return {
    GetACP: () => CP_UTF8,
    GetOEMCP: () => CP_UTF8,
    IsValidCodePage: (id) => id.uint > LAST_SYSTEM_CODE_PAGE && codePageOf(id.uint) !== undefined,
    MultiByteToWideChar(id, flags, source, length, buffer, capacity) {
      const codePage = codePageOf(id.uint);
      const bytes = sourceBytes(source, length.int, 1);
      if (!codePage || !bytes) return process.fail("INVALID_PARAMETER");
      const text = codePage.decode(bytes);
      if (flags.uint & MB_ERR_INVALID_CHARS && !isLossless(codePage, text, bytes))
        return process.fail("NO_UNICODE_TRANSLATION");
      return deliver(WIDE.encode(text), 2, buffer, capacity.int);
    },
    WideCharToMultiByte(id, flags, source, length, buffer, capacity, defaultCharacter, usedDefault) {
      const codePage = codePageOf(id.uint);
      const bytes = sourceBytes(source, length.int, 2);
      if (!codePage || !bytes || (codePage === UTF8 && !(defaultCharacter.isNull && usedDefault.isNull)))
        return process.fail("INVALID_PARAMETER");
      const text = WIDE.decode(bytes);
      if (flags.uint & WC_ERR_INVALID_CHARS && LONE_SURROGATE.test(text))
        return process.fail("NO_UNICODE_TRANSLATION");
      const pieces = Array.from(text, (character) => tryToEncode(codePage, character));
      usedDefault.setUint32(Number(pieces.includes(undefined)));
      const substitute = defaultCharacter.isNull ? UTF8.encode("?") : defaultCharacter.bytes(1);
      const encoded = Uint8Array.from(pieces.flatMap((piece) => [...(piece ?? substitute)]));
      return deliver(encoded, 1, buffer, capacity.int);
    },
    ...inBothForms(({ unit }) => ({
      lstrlen: (text) => (text.isNull ? 0 : text.string(unit).length / unit),
    })),
  };
}

function codePageOf(id: number): CodePage | undefined {
  if (id <= LAST_SYSTEM_CODE_PAGE) return ANSI;
  const [multibyte, singleByte] = [MULTIBYTE.get(id), SINGLE_BYTE.get(id)];
  if (multibyte)
    return { decode: createMultibyteDecoder(multibyte, true), encode: createMultibyteEncoder(multibyte) };
  if (singleByte)
    return { decode: createSinglebyteDecoder(singleByte, true), encode: createSinglebyteEncoder(singleByte) };
  return id === CP_UTF8 ? UTF8 : undefined;
}

/** A negative length means up to the closing zero, and with it. */
function sourceBytes(source: Argument, length: number, unit: number): Uint8Array | undefined {
  if (source.isNull || length === 0) return undefined;
  return source.bytes(length < 0 ? source.string(unit).length + unit : length * unit);
}

/** Whether any `UNDECODED` in the text was really in the bytes. */
function isLossless(codePage: CodePage, text: string, bytes: Uint8Array): boolean {
  return !text.includes(UNDECODED) || tryToEncode(codePage, text)?.join() === bytes.join();
}

function tryToEncode(codePage: CodePage, text: string): Uint8Array | undefined {
  try {
    return codePage.encode(text);
  } catch {
    return undefined;
  }
}
