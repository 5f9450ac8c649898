import { BadFile, CUT_SHORT } from "../../files/reader";
import { encodingOf, decodeText } from "../../files/text";
import { parseXml, type XmlElement } from "../../formats/xml";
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

const ROOT = "f2dTexturedFont";

/** Reads the XML of a fancy2d font. Of two items for one character, the last counts. */
export function parseFancy2dFont(bytes: Uint8Array): BitmapFontDefinition {
  const all = parseXml(decodeText(bytes));
  const elements = (name: string): XmlElement[] => all.filter((element) => element.name === name);

  const root = elements(ROOT).at(0);
  if (!root) throw new BadFile(`it has no <${ROOT}>`);
  if (!root.isClosed) throw new BadFile(CUT_SHORT);
  const measure = elements("Measure").at(0);
  if (!measure) throw new BadFile("it has no <Measure>");
  const [ascender, descender, lineHeight] = ["Ascender", "Descender", "LineHeight"].map(
    (name) => parseFloat(measure.attributes[name] ?? "") || 0,
  );
  return { ascender, descender, lineHeight, glyphs: new Map(elements("Item").map(parseItem)) };
}

function parseItem({ attributes, line }: XmlElement): [string, BitmapGlyph] {
  const lacks = (name: string): BadFile => new BadFile(`its item on line ${line} has no valid ${name}`);
  const [character] = attributes.Char ?? "";
  if (!character) throw lacks("Char");
  const [[x, y], [width, height], [left, top], [advance]] = ["Pos", "Size", "BrushPos", "Advance"].map(
    (name) => {
      const pair = (attributes[name] ?? "").split(",", 2).map(parseFloat);
      if (pair.filter(Number.isFinite).length < 2) throw lacks(name);
      return pair;
    },
  );
  return [character, { x, y, width, height, left, top, advance }];
}
