// Paths of the author's machine show a user's name and private folders. No game can load one, so they are blanked.
// A file keeps its length and its lines.

import { homedir } from "node:os";
import { crc32 } from "../../runtime/formats/zip/encryption";

const NAME = /[^\\/"'<>|:*?\]\0\r\n]{1,255}/.source;
/** After a backslash, these may be an escape of Lua or JSON. */
const ESCAPED = /abfnrtuvxz\d\s"'\\/.source;
const OUTSIDE_QUOTES = /(?<=^(?:[^"'\n]|"[^"\n]*(?<!\\)"|'[^'\n]*(?<!\\)'){0,500}(?:--.*)?)/.source;
/** Folders that end in a file's name, or that have a backslash which can be no escape. */
const SURELY_PATH = `(?=(?:${NAME}\\\\)+(?:[^${ESCAPED}]|${NAME}\\.[A-Za-z]\\w{1,5}["']))`;
/** In `"A:\nB"`, the backslash is an escape. */
const FIRST_SEPARATOR = `\\\\\\\\|/(?!/)|\\\\(?:(?![${ESCAPED}])|${SURELY_PATH}|${OUTSIDE_QUOTES})`;
/** A single backslash before a quote stays, as it may escape that. */
const SEPARATOR = `(?:\\1(?!(?<!\\\\\\\\)["'])|/)`;
/** Without an extension, the name that ends a string is a folder's. */
const LAST_FOLDER = /(?<!:\\)[^\\/"'<>|:*?\]\0\r\n.%]{3,255}(?=["']|\]\])/.source;
/** Every machine has the same fonts, and `Z:/game` is where the engine says that the game is. */
const NOT_PRIVATE = /(?![Ww][Ii][Nn][Dd][Oo][Ww][Ss]\b|game\b)/.source;
/** The folders of a path on a drive, and a user's name even where it ends the path. */
const ON_DRIVE = `(?<![\\w%])[A-Za-z]:(${FIRST_SEPARATOR})${NOT_PRIVATE}(?:Users\\1${NAME}${SEPARATOR}?)?(?:${NAME}${SEPARATOR})*(?:${LAST_FOLDER})?`;
const SIGNS = [":\\Users\\", ":\\\\Users\\\\", ":/Users/"];
const TEXT_SAMPLE_BYTES = 4096;

export class MachinePaths {
  private readonly signs: string[];
  private readonly inText: RegExp;

  /** @param folders those of the game. Without a drive letter, only these tell a machine's path from a game's. */
  constructor(folders: readonly string[]) {
    const known = [...folders, homedir()]
      .filter((folder) => /[\\/].+[\\/]./.test(folder))
      .flatMap((folder) => [folder, folder.replaceAll("\\", "/"), folder.replaceAll("\\", "\\\\")])
      .map((folder) => Buffer.from(folder).toString("latin1"));
    this.signs = [...new Set([...known, ...SIGNS])];
    const homes = /(?<=["'\s=(]|file:\/\/)(?<!\.\.\s*["'])\/(?:Users|home)\/[\w.-]+\/(?=[\w.-]+\/)/.source;
    const literals = known.map(
      (folder) => `(?<![\\w.])${folder.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&")}(?!\\w)`,
    );
    this.inText = new RegExp([ON_DRIVE, ...literals, homes].join("|"), "gm");
  }

  /** Gives the same array if it has no such path. */
  blank(bytes: Uint8Array): Uint8Array {
    const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
    // Notepad calls it Unicode.
    const encoding = file[0] === 0xff && file[1] === 0xfe && file.length % 2 === 0 ? "utf16le" : "latin1";
    // Compressed data has short runs that look like paths.
    const isText = encoding === "utf16le" || !file.subarray(0, TEXT_SAMPLE_BYTES).includes(0);
    if (!isText && !this.signs.some((sign) => file.includes(sign, "latin1"))) return bytes;
    const before = file.toString(encoding);
    const after = before.replace(this.inText, (path) => {
      const isPrivate = isText ? !/^.:[\\/]+$/.test(path) : this.signs.some((sign) => path.includes(sign));
      return isPrivate ? "/".padEnd(path.length - 1, "_") + "/" : path;
    });
    if (after === before) return bytes;
    const blanked = Buffer.from(after, encoding);
    if (before.startsWith("\x89PNG")) fixPngChunks(blanked);
    if (before.startsWith("OggS")) fixOggPages(blanked, file);
    return blanked;
  }
}

function fixPngChunks(png: Buffer): void {
  for (let at = 8; at + 12 <= png.length;) {
    const end = at + 8 + png.readUInt32BE(at);
    if (end + 4 > png.length) return;
    png.writeUInt32BE(crc32(png.subarray(at + 4, end)) >>> 0, end);
    at = end + 4;
  }
}

const OGG = { checksum: 22, segmentCount: 26, polynomial: 0x04c11db7 };

/** A path may run on into the next page, so the headers are taken from the original. */
function fixOggPages(ogg: Buffer, original: Buffer): void {
  for (let at = 0; at + OGG.segmentCount < ogg.length;) {
    const segments = at + OGG.segmentCount + 1;
    const body = segments + original[at + OGG.segmentCount];
    const end = original.subarray(segments, body).reduce((sum, size) => sum + size, body);
    if (end > ogg.length) return;
    original.copy(ogg, at, at, body);
    ogg.writeInt32LE(0, at + OGG.checksum);
    let sum = 0;
    for (let i = at; i < end; i++) {
      sum ^= ogg[i] << 24;
      for (let bit = 0; bit < 8; bit++) sum = (sum << 1) ^ (sum < 0 ? OGG.polynomial : 0);
    }
    ogg.writeInt32LE(sum, at + OGG.checksum);
    at = end;
  }
}
