export const HGE_FONT = [
  "",
  "[HGEFONT]",
  "Bitmap=letters.png",
  'Char="A",0,0,8,16,1,3',
  'Char="A",9,9,9,9,9,9',
  "Char=4E2D,16,0,16,8,0,0",
  'Char=""",32,0,4,4,0,0',
  'Char=",",36,0,4,4,0,0',
  'Char=" ",40,0,6,1,0,0',
].join("\r\n");

export const FANCY2D_FONT = `\ufeff<?xml version="1.0"?>
<f2dTexturedFont>
  <Measure LineHeight="20" Ascender="14" Descender="-6" />
  <CharList>
    <!-- <Item Char="" /> -->
    <Item Char="&lt;" Pos="16,8" Size="8,16" BrushPos="2,12" Advance="10,0" />
    <Item Char='>' Pos="0,0" Size="4,4" BrushPos="0,4" Advance="5,0"/>
  </CharList>
</f2dTexturedFont>`;

/** A `.ttc` file, in which the offsets of tables count from the start of the whole. */
export function fontCollection(fonts: Buffer[]) {
  const header = Buffer.alloc(12 + 4 * fonts.length);
  header.write("ttcf\0\x01");
  header.writeUInt32BE(fonts.length, 8);
  let start = header.length;
  const moved = fonts.map((original, index) => {
    const font = Buffer.from(original);
    header.writeUInt32BE(start, 12 + 4 * index);
    for (let table = 0; table < font.readUInt16BE(4); table++) {
      font.writeUInt32BE(font.readUInt32BE(20 + 16 * table) + start, 20 + 16 * table);
    }
    start += font.length;
    return font;
  });
  return Buffer.concat([header, ...moved]);
}
