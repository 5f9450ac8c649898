import { BadFile } from "../../files/reader";
import { encodingOf } from "../../files/text";
import type { BitmapFontDefinition, BitmapGlyph } from "./bitmapFont";

const HEADER = "[HGEFONT]";
const BITMAP = "Bitmap=";
/** The quotes may hold a quote or a comma, so they end at the last one. */
const GLYPH_LINE = /^Char=(?:[^"]*"(.+)"[^,"]*|([^,"]+)),([^"]+)$/su;
const MAX_CODE_POINT = 0x10ffff;

interface HgeFont extends BitmapFontDefinition {
  bitmap: string;
  /** The numbers of the lines that were skipped. */
  badLines: number[];
}

/** Reads an HGE `.fnt` file. Of two lines for one character, the first counts. */
export function parseHgeFont(bytes: Uint8Array): HgeFont {
  const lines = new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes).split(/\r?\n|\r$/);
  if (encodingOf(bytes) !== "utf-8" || lines[0].startsWith("\ufeff"))
    throw new BadFile(
      "it starts with a byte order mark, which LuaSTG cannot read; save it as UTF-8 without one",
    );
  if (lines.find(Boolean) !== HEADER) throw new BadFile(`its first line is not ${HEADER}`);

  const glyphs = new Map<string, BitmapGlyph>();
  const badLines: number[] = [];
  let bitmap = "";
  let ascender = 0;
  for (const [index, line] of lines.entries()) {
    if (line === "" || line.startsWith(HEADER)) continue;
    const [character, glyph] = parseGlyph(line) ?? [];
    if (line.startsWith(BITMAP)) bitmap = line.slice(BITMAP.length);
    else if (!character || !glyph) badLines.push(index + 1);
    else if (!glyphs.has(character)) {
      glyphs.set(character, glyph);
      ascender = Math.max(ascender, glyph.height);
    }
  }
  if (!bitmap) throw new BadFile("it names no Bitmap");
  return { bitmap, glyphs, badLines, ascender, descender: 0, lineHeight: ascender + 1 };
}

function parseGlyph(line: string): [string, BitmapGlyph] | undefined {
  const match = GLYPH_LINE.exec(line);
  if (!match) return undefined;
  const [, quoted, hexadecimal, fields] = match;
  const code = quoted?.codePointAt(0) ?? parseInt(hexadecimal, 16);
  const numbers = fields.split(",", 6).map(parseFloat);
  if (!(code >= 0 && code <= MAX_CODE_POINT) || numbers.filter(Number.isFinite).length < 6) return undefined;
  const [x, y, width, height, left, right] = numbers;
  return [
    String.fromCodePoint(code),
    { x, y, width, height, left, top: height, advance: left + width + right },
  ];
}
