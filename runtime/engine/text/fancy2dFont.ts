import { BadFile, CUT_SHORT } from "../../files/reader";
import { decodeText } from "../../files/text";
import type { BitmapFontDefinition, BitmapGlyph } from "./bitmapFont";

// These files are a flat list of empty elements, so they need no XML parser.
const TAG = /<!--.*?(?:-->|$)|<(\/?\w+)((?:\s+[\w:]+\s*=\s*(?:"[^"]*"|'[^']*'))*)\s*\/?>/gs;
const ATTRIBUTE = /([\w:]+)\s*=\s*(["'])(.*?)\2/gs;
const ENTITY = /&(?:#x([\da-f]{1,5})|#(\d{1,6})|(\w+));/gi;
const ENTITIES = new Map(Object.entries({ lt: "<", gt: ">", amp: "&", quot: '"', apos: "'" }));
const ROOT = "f2dTexturedFont";

type Attributes = Map<string, string>;

/** Reads the XML of a fancy2d font. Of two items for one character, the last counts. */
export function parseFancy2dFont(bytes: Uint8Array): BitmapFontDefinition {
  const tags = [...decodeText(bytes).matchAll(TAG)];
  const elements = (name: string): Attributes[] =>
    tags.filter((tag) => tag[1] === name).map((tag) => parseAttributes(tag[2]));

  if (elements(ROOT).length === 0) throw new BadFile(`it has no <${ROOT}>`);
  if (elements(`/${ROOT}`).length === 0) throw new BadFile(CUT_SHORT);
  const measure = elements("Measure").at(0);
  if (!measure) throw new BadFile("it has no <Measure>");
  const [ascender, descender, lineHeight] = ["Ascender", "Descender", "LineHeight"].map(
    (name) => parseFloat(measure.get(name) ?? "") || 0,
  );
  return { ascender, descender, lineHeight, glyphs: new Map(elements("Item").map(parseItem)) };
}

function parseItem(item: Attributes, index: number): [string, BitmapGlyph] {
  const lacks = (name: string): BadFile => new BadFile(`its item ${index + 1} has no valid ${name}`);
  const [character] = item.get("Char") ?? "";
  if (!character) throw lacks("Char");
  const [[x, y], [width, height], [left, top], [advance]] = ["Pos", "Size", "BrushPos", "Advance"].map(
    (name) => {
      const pair = (item.get(name) ?? "").split(",", 2).map(parseFloat);
      if (pair.filter(Number.isFinite).length < 2) throw lacks(name);
      return pair;
    },
  );
  return [character, { x, y, width, height, left, top, advance }];
}

function parseAttributes(text: string): Attributes {
  return new Map([...text.matchAll(ATTRIBUTE)].map(([, name, , value]) => [name, unescape(value)]));
}

function unescape(text: string): string {
  return text.replace(ENTITY, (entity, hexadecimal?: string, decimal?: string, name?: string) => {
    if (name) return ENTITIES.get(name) ?? entity;
    return String.fromCodePoint(hexadecimal ? parseInt(hexadecimal, 16) : Number(decimal));
  });
}
