import * as opentype from "opentype.js";

/**
 * A font whose one letter is a solid square, half an em a side, standing on the baseline. It advances 0.75 em.
 * The ascender is 0.75 em and a line is 1 em.
 */
export function squareFont(letter = "A") {
  const square = new opentype.Path();
  square.moveTo(0, 0);
  square.lineTo(512, 0);
  square.lineTo(512, 512);
  square.lineTo(0, 512);
  square.close();
  const glyphs = [
    new opentype.Glyph({ name: ".notdef", advanceWidth: 768, path: new opentype.Path() }),
    new opentype.Glyph({ name: letter, unicode: letter.charCodeAt(0), advanceWidth: 768, path: square }),
  ];
  const metrics = { unitsPerEm: 1024, ascender: 768, descender: -256 };
  const tables = { os2: { usWinAscent: 768, usWinDescent: 256 } };
  const font = new opentype.Font({ familyName: "Square", styleName: "Regular", ...metrics, glyphs, tables });
  return Buffer.from(font.toArrayBuffer());
}
