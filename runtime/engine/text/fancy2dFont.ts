import { BadFile, CUT_SHORT } from "../../files/reader";
import { decodeText } from "../../files/text";
import { parseXml, type XmlElement } from "../../formats/xml";
import type { BitmapFontDefinition, BitmapGlyph } from "./bitmapFont";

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
