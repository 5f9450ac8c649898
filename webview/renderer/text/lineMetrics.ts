/** In ems. */
export interface LineMetrics {
  /** From the top of a line to its baseline. */
  ascender: number;
  lineHeight: number;
}

const USE_TYPO_METRICS = 1 << 7;

/**
 * Reads from a TrueType or OpenType file what FreeType would. A canvas cannot tell: its metrics differ
 * between systems and leave out the line gap. Throws if the bytes are no such file.
 */
export function readLineMetrics(bytes: Uint8Array): LineMetrics {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const tagAt = (offset: number): string => String.fromCharCode(...bytes.subarray(offset, offset + 4));

  const firstFont = tagAt(0) === "ttcf" ? view.getUint32(12) : 0;
  const tables = new Map<string, number>();
  for (let i = 0; i < view.getUint16(firstFont + 4); i++) {
    const record = firstFont + 12 + i * 16;
    tables.set(tagAt(record), view.getUint32(record + 8));
  }
  const [head, hhea, os2] = ["head", "hhea", "OS/2"].map((tag) => tables.get(tag));
  if (head === undefined || hhea === undefined) throw new Error("not a font");

  const useTypo =
    os2 !== undefined && (view.getUint16(os2 + 62) & USE_TYPO_METRICS || !view.getUint32(hhea + 4));
  const start = useTypo ? os2 + 68 : hhea + 4;
  const [ascender, descender, lineGap] = [0, 2, 4].map((offset) => view.getInt16(start + offset));
  const unitsPerEm = view.getUint16(head + 18);
  return { ascender: ascender / unitsPerEm, lineHeight: (ascender - descender + lineGap) / unitsPerEm };
}
